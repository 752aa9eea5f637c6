"""A skill plugin. After `pip install examples/skill`, say "shake the red block by 30 degrees"."""

import math
from dataclasses import dataclass

from robomp2_core.errors import Infeasible
from robomp2_core.moves import Move
from robomp2_core.scene import SceneGraph
from robomp2_core.skill import Skill, Thing


@dataclass
class Shake(Skill):
    """Twist an object to and fro where it stands."""

    thing: Thing
    degrees: float = 45.0

    verbs = ("shake", "wiggle")

    def check(self, graph: SceneGraph) -> None:
        if graph.support(graph[self.thing]):
            raise Infeasible(f"{graph[self.thing]} must stand on the table to be shaken")

    def effect(self, graph: SceneGraph) -> list[Move]:
        turn, spot = math.radians(self.degrees), graph[self.thing].xy
        return [Move(self.thing, spot, turn), Move(self.thing, spot, -turn)]
