"""An episode on paper, and the draft in which a task lays one out."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from shapely import Polygon

from robomp2_core.geometry import XY
from robomp2_sim_bridge.scene import Body, Marking, Scene
from robomp2_sim_bridge.suite.goals import At, Goal, Swept
from robomp2_sim_bridge.suite.layout import FIELD, Layout
from robomp2_sim_bridge.suite.stock import Piece, Stock

PUSHES_PER_CUBE = 3

T = TypeVar("T")


@dataclass(frozen=True)
class Puzzle:
    prompt: str
    pictures: dict[str, Scene]
    scene: Scene
    stages: Sequence[Sequence[Goal]]  # in order; a goal stands until its object gets another
    blockers: Sequence[At] = ()  # objects that are in the way, each with a free place for it
    direct: bool = False  # every step must complete a stage

    @property
    def oracle_steps(self) -> int:
        goals = [*self.blockers, *(goal for stage in self.stages for goal in stage)]
        return sum(PUSHES_PER_CUBE * g.count if isinstance(g, Swept) else 1 for g in goals)


@dataclass
class Draft:
    level: str
    chance: random.Random
    fixed: random.Random  # starts alike in every draft, so that redrawing favours no easy case
    bodies: list[Body] = field(default_factory=list)
    markings: list[Marking] = field(default_factory=list)
    blockers: list[At] = field(default_factory=list)
    pictures: dict[str, Scene] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.stock, self.layout = Stock(self.level, self.chance), Layout(self.chance)

    def put(
        self, piece: Piece, xy: XY | None = None, z: float = 0.0, yaw: float | None = None
    ) -> Body:
        """Stand a piece on the table, in a free place unless given one."""
        name = f"the {piece.finish} {piece.shape}"
        if twins := sum(body.name.startswith(name) for body in self.bodies):
            name += f" no. {twins + 1}"
        body = self.pose(piece, xy or self.spot(piece), z, name)
        self.bodies.append(body if yaw is None else replace(body, yaw=yaw))
        return self.bodies[-1]

    def spot(self, *pieces: Piece, within: Polygon = FIELD) -> XY:
        """Keep a place free that would do for any of the pieces."""
        radius = max(piece.solid.radius for piece in pieces)
        return self.layout.claim(radius, max(piece.height for piece in pieces), within)

    def pose(self, piece: Piece, xy: XY | None = None, z: float = 0.0, name: str = "") -> Body:
        """A piece at a random yaw, and by default anywhere, that is not added to the table."""
        xy = xy or next(self.layout.spots(piece.solid.radius))
        return Body(name, piece.solid, piece.finish.paint, (*xy, z), self.layout.yaw())

    def show(self, *shown: Piece | Body | Marking) -> str:
        """Add a picture, and give its placeholder. Call it in the order of the prompt."""
        posed = [self.pose(each) if isinstance(each, Piece) else each for each in shown]
        name = f"picture{len(self.pictures) + 1}"
        self.pictures[name] = Scene(
            [each for each in posed if isinstance(each, Body)],
            [each for each in posed if isinstance(each, Marking)],
        )
        return f"{{{name}}}"

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.chance.sample(items, len(items))

    def ask(
        self, prompt: str, *stages: Sequence[Goal], direct: bool = False, tool: str = "cup"
    ) -> Puzzle:
        scene = Scene(self.bodies, self.markings, tool)
        return Puzzle(prompt, self.pictures, scene, stages, self.blockers, direct)
