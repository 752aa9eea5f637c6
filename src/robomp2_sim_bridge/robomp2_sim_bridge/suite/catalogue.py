"""Which tasks each level has, and the drawing of an episode from its seed."""

import random
from collections.abc import Callable
from contextlib import suppress

from robomp2_sim_bridge.suite import putting
from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.layout import Crowded

Task = Callable[[Draft], Puzzle]


def tasks_of(level: str) -> dict[str, Task]:
    tasks = [putting.same_texture if level == "L4" else putting.visual_manipulation]
    return {task.__name__: task for task in tasks}


def draw(level: str, task: str, seed: int) -> Puzzle:
    chance = random.Random(f"{level}/{task}/{seed}")
    while True:
        with suppress(Crowded):
            return tasks_of(level)[task](Draft(level, chance))
