"""ROS 2 glue: message conversions, proxies for the core protocols, and the scripting client."""
