string name                         # what {name} stands for; a repeated name is another camera's view
sensor_msgs/Image image
sensor_msgs/Image[<=1] depth        # aligned to the image
sensor_msgs/CameraInfo[<=1] camera
geometry_msgs/Pose[<=1] pose        # of the camera's optical frame, in base_link
