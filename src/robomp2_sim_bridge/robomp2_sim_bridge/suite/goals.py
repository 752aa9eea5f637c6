"""What a task asks for, as checks on the true state. Each says why it is not met, or nothing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from shapely import Point, Polygon

from robomp2_core.geometry import XY, carry
from robomp2_sim_bridge.scene import Body, Marking

State = Mapping[str, Body]

NEAR, ALIGNED = 0.02, math.radians(8)
UPRIGHT, RESTING = math.radians(5), 0.003
THE_TABLE = "the table"


@dataclass(frozen=True)
class At:
    """An object stands at a place, turned a certain way, on the table or on another object."""

    name: str
    xy: XY
    yaw: float | None
    on: str = THE_TABLE

    def unmet(self, state: State) -> str:
        body = state[self.name]
        if (off := math.dist(body.xy, self.xy)) > NEAR:
            return f"{self.name} is {100 * off:.0f} cm from its place"
        if support(body, state) != self.on:
            return f"{self.name} does not stand upright on {self.on}"
        if self.yaw is not None and (off := abs(turn_to(body, self.yaw))) > ALIGNED:
            return f"{self.name} is turned {math.degrees(off):.0f} degrees off"
        return ""


@dataclass(frozen=True)
class Inside:
    """An object stands wholly within a container, on its floor or on something else in it."""

    name: str
    container: str

    def unmet(self, state: State) -> str:
        body = state[self.name]
        if not state[self.container].footprint.contains(body.footprint):
            return f"{self.name} is not in {self.container}"
        while (below := support(body, state)) != self.container:
            if below not in state:
                return f"{self.name} does not stand upright in {self.container}"
            body = state[below]
        return ""


@dataclass(frozen=True)
class Swept:
    """Exactly `count` of the cubes are wholly in `area`, and nothing else is in the zone."""

    cubes: tuple[str, ...]
    count: int
    zone: Marking
    area: Polygon
    line: Marking  # which nothing may ever touch

    def inside(self, state: State) -> list[str]:
        standing = (name for name in self.cubes if support(state[name], state) == THE_TABLE)
        return [name for name in standing if self.area.contains(state[name].footprint)]

    def unmet(self, state: State) -> str:
        if len(inside := self.inside(state)) != self.count:
            return f"the zone holds {len(inside)} of the cubes, not {self.count}"
        for name, body in state.items():
            if name not in inside and self.zone.area.intersects(body.footprint):
                return f"{name} should be outside the zone"
        return ""


Goal = At | Inside | Swept


def as_it_stands(body: Body, state: State) -> At:
    return At(body.name, body.xy, body.yaw, support(body, state))


def support(body: Body, state: State) -> str:
    """What it stands upright on; nothing, if it is tilted or in the air."""
    bottom = body.position[2]
    if body.tilt > UPRIGHT:
        return ""
    if abs(bottom) < RESTING:
        return THE_TABLE
    level = (other for other in state.values() if abs(other.level - bottom) < RESTING)
    return next((b.name for b in level if b.footprint.convex_hull.contains(Point(body.xy))), "")


def turn_to(body: Body, yaw: float) -> float:
    """The smallest turn after which its outline is as it would be at `yaw`."""
    outline = body.solid.footprint
    for folds in (32, 6, 5, 4, 3, 2, 1):
        turned = carry(outline, (0, 0), (0, 0), math.tau / folds)
        if outline.hausdorff_distance(turned) < 1e-4:
            break
    return math.remainder(yaw - body.yaw, math.tau / folds)
