"""The maker's model of the UR5, and the tools that it can be fitted with."""

import xml.etree.ElementTree as ET
from dataclasses import replace
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np

from robomp2_core.ports import Capabilities
from robomp2_sim_bridge import obj

LENGTH = 0.14  # of either tool
BLADE_THICKNESS = 0.005
CUP = Capabilities(reach=0.86, cup_radius=0.005, tool_length=LENGTH, wrist_radius=0.045)
SPATULA = replace(CUP, cup_radius=0.0, blade_width=0.05)

_SHARE = Path(str(distribution("example-robot-data").locate_file("cmeel.prefix/share")))
_URDF = _SHARE / "example-robot-data/robots/ur_description/urdf/ur5_robot.urdf"
_TOOL = """
<parts>
  <link name="tool">
    <inertial>
      <mass value="0.3"/><inertia ixx="1e-3" iyy="1e-3" izz="1e-3" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0 -0.115"/><geometry><cylinder radius="0.016" length="0.05"/></geometry>
      <material name="tool"><color rgba="0.25 0.27 0.3 1"/></material>
    </visual>
    <visual>
      <origin xyz="0 0 -0.045"/><geometry>{tool.visual}</geometry><material name="tool"/>
    </visual>
    <collision><origin xyz="0 0 -0.07"/><geometry>{tool.collision}</geometry></collision>
  </link>
  <joint name="tool_joint" type="fixed">
    <parent link="tool0"/><child link="tool"/><origin xyz="0 0 {tool.capabilities.tool_length}"/>
  </joint>
</parts>
"""


class Tool(NamedTuple):
    capabilities: Capabilities
    visual: str
    collision: str


TOOLS = {
    "cup": Tool(
        CUP,
        f'<cylinder radius="{CUP.cup_radius}" length="0.09"/>',
        f'<cylinder radius="{CUP.cup_radius}" length="0.138"/>',  # Bullet pads a cylinder
    ),
    "spatula": Tool(
        SPATULA,
        f'<box size="{SPATULA.blade_width} {BLADE_THICKNESS} 0.09"/>',
        f'<box size="{SPATULA.blade_width} {BLADE_THICKNESS} {LENGTH}"/>',
    ),
}


def write_model(folder: Path, tool: str) -> Path:
    """Write the model, with a tool fitted, as a URDF file.

    Links are drawn with their collision meshes: the visual ones take ten times as long to load.
    """
    robot = ET.fromstring(_URDF.read_text().replace("package:/", str(_SHARE)))
    for link in robot.iterfind("link"):
        drawn, solid = (link.find(f"{kind}/geometry/mesh") for kind in ("visual", "collision"))
        if drawn is not None and solid is not None:
            mesh = folder / f"{link.get('name')}.obj"
            mesh.write_text(_as_obj(solid.attrib["filename"]))
            drawn.set("filename", str(mesh))
    robot.extend(ET.fromstring(_TOOL.format(tool=TOOLS[tool])))
    path = folder / "ur5.urdf"
    ET.ElementTree(robot).write(path)
    return path


@cache
def _as_obj(stl: str) -> str:
    """Bullet draws an STL file black."""
    facet = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])
    return obj.surface(np.fromfile(stl, facet, offset=84)["corners"])
