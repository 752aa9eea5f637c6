SceneGraph graph
View view
sensor_msgs/Image labels  # 16UC1: each pixel's object id, or 0
