"""What a simulated world offers. Only `capture` and `arm` are ever handed to the agent."""

from pathlib import Path
from typing import Any, Protocol

import numpy as np

from robomp2_core.errors import BadInput
from robomp2_core.files import suggestion
from robomp2_core.ports import Arm, Sensor
from robomp2_core.settings import Settings

JOINTS = tuple(
    f"{name}_joint"
    for name in ("shoulder_pan", "shoulder_lift", "elbow", "wrist_1", "wrist_2", "wrist_3")
)
WORLDS = ("tabletop", "vimabench")


class World(Sensor, Protocol):
    @property
    def arm(self) -> Arm: ...

    def joint_positions(self) -> np.ndarray:
        """In the order of `JOINTS`."""

    def truth(self) -> dict[str, Any]:
        """The true state, for reports and judges."""

    def close(self) -> None: ...


def open_world(
    name: str, settings: Settings, *, scene: Path | None, task: str, seed: int, paced: bool
) -> World:
    """Start a world by name. `task` is VIMABench's `LEVEL/NAME`."""
    if name == "tabletop":
        from robomp2_sim_bridge.scene_file import load_scene
        from robomp2_sim_bridge.tabletop import Tabletop

        return Tabletop(load_scene(scene, settings), settings, seed=seed, paced=paced)
    if name == "vimabench":
        from robomp2_sim_bridge.vimabench import VimaBench

        level, _, task_name = task.rpartition("/")
        world = VimaBench(level or "L1", task_name)
        world.reset(seed)
        return world
    raise BadInput(f'unknown world "{name}": {suggestion(name, WORLDS)}')
