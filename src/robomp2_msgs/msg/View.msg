string name                         # for a picture: what {name} in the instruction stands for
sensor_msgs/Image image
sensor_msgs/CameraInfo[<=1] camera
geometry_msgs/Pose[<=1] pose        # of the camera's optical frame, in base_link
