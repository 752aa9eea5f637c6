"""Which tasks each level has, and the drawing of an episode from its seed."""

import random
from collections.abc import Callable
from contextlib import suppress

from robomp2_sim_bridge.suite import arranging, putting, sweeping, teaching
from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.layout import Crowded

Task = Callable[[Draft], Puzzle]

FAMILIAR: tuple[Task, ...] = (
    putting.visual_manipulation,
    putting.scene_understanding,
    arranging.rotate,
    arranging.rearrange,
    arranging.rearrange_then_restore,
    teaching.novel_adj,
    teaching.novel_noun,
    teaching.twist,
    arranging.follow_order,
    sweeping.sweep_without_exceeding,
    putting.same_shape,
    putting.manipulate_old_neighbor,
    putting.pick_in_order_then_restore,
)
NOVEL: tuple[Task, ...] = (
    teaching.novel_adj_and_noun,
    arranging.follow_motion,
    sweeping.sweep_without_touching,
    putting.same_texture,
)


def tasks_of(level: str) -> dict[str, Task]:
    """L3 is about other shapes, and a sweep has only cubes."""
    tasks = NOVEL if level == "L4" else FAMILIAR
    return {t.__name__: t for t in tasks if level != "L3" or t != sweeping.sweep_without_exceeding}


def draw(level: str, task: str, seed: int) -> Puzzle:
    key = f"{level}/{task}/{seed}"
    chance = random.Random(key)
    while True:
        with suppress(Crowded):
            return tasks_of(level)[task](Draft(level, chance, random.Random(f"{key}/fixed")))
