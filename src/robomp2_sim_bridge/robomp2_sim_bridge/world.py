"""What a simulated world offers. Only `capture` and `arm` are ever handed to the agent."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from robomp2_core.errors import BadInput
from robomp2_core.files import suggestion
from robomp2_core.ports import Arm, Instruction, Sensor
from robomp2_core.settings import Settings
from robomp2_sim_bridge.scene_file import load_scene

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

    def spectate(self) -> np.ndarray:
        """A picture for people, never for the agent."""

    def watch(self, watcher: Callable[[float], None]) -> None:
        """Have `watcher` called with the world's time, whenever there is something new to see."""

    def task(self) -> Instruction:
        """What the world asks of the robot. It is empty if the world sets no task."""

    def truth(self) -> dict[str, Any]:
        """The true state, for reports and judges."""

    def close(self) -> None: ...


def check_world(name: str, settings: Settings, scene: Path | None) -> None:
    """Raise what is wrong with these options, without starting anything."""
    if name not in WORLDS:
        raise BadInput(f'unknown world "{name}": {suggestion(name, WORLDS)}')
    if name == "tabletop":
        load_scene(scene, settings)
    elif scene:
        raise BadInput("VIMABench makes its own scenes, so it takes no scene file")


def open_world(
    name: str, settings: Settings, *, scene: Path | None, task: str, seed: int, paced: bool
) -> World:
    """Start a world by name. `task` is VIMABench's `LEVEL/NAME`."""
    if name == "tabletop":
        from robomp2_sim_bridge.tabletop import Tabletop

        return Tabletop(load_scene(scene, settings), settings, seed=seed, paced=paced)
    check_world(name, settings, scene)
    from robomp2_sim_bridge.vimabench import VimaBench

    level, _, task_name = task.rpartition("/")
    return VimaBench(level or "L1", task_name, seed)
