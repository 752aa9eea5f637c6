<?xml version="1.0"?>
<package format="3">
  <name>robomp2_core</name>
  <version>0.1.0</version>
  <description>Data types, geometry, language and the protocols of RoboMP2.</description>
  <maintainer email="maintainers@users.noreply.robomp2.example">RoboMP2 maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-opencv</exec_depend>
  <exec_depend>python3-shapely</exec_depend>
  <exec_depend>python3-pydantic</exec_depend>
  <exec_depend>python3-yaml</exec_depend>
  <exec_depend>python3-pil</exec_depend>
  <exec_depend>python3-lark-parser</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
