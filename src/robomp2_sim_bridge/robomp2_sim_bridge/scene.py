"""What a tabletop holds when it starts: bodies, tape on the table, and the arm's tool."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shapely import Polygon, box

from robomp2_core.geometry import XY, XYZ, as_xy, carry, rotation
from robomp2_sim_bridge import solids
from robomp2_sim_bridge.paint import RGB, Paint
from robomp2_sim_bridge.solids import Solid

TABLE = box(0.25, -0.5, 0.75, 0.5)
TAPE = 0.018  # the width of a marking's strips


@dataclass(frozen=True, eq=False)
class Body:
    """A solid in its place. `position` is the middle of its underside."""

    name: str
    solid: Solid
    paint: Paint
    position: XYZ
    yaw: float
    tilt: float = 0.0  # from upright

    @property
    def xy(self) -> XY:
        return self.position[:2]

    @property
    def middle(self) -> XYZ:
        return *self.xy, self.position[2] + self.solid.height / 2

    @property
    def footprint(self) -> Polygon:
        return carry(self.solid.footprint, (0, 0), self.xy, self.yaw)

    @property
    def level(self) -> float:
        """The height at which things rest on it or in it."""
        return self.position[2] + (solids.FLOOR if self.solid.hollow else self.solid.height)


@dataclass(frozen=True)
class Marking:
    """Tape on the table. At a yaw of 0, a line runs along x and a zone is open towards +x."""

    shape: str  # line, zone or frame
    color: RGB
    xy: XY
    size: XY  # along its own x and y
    yaw: float

    @property
    def area(self) -> Polygon:
        """The tape and all that it surrounds."""
        x, y = self.size[0] / 2, self.size[1] / 2
        return self.part(-x, -y, x, y)

    @property
    def tape(self) -> Polygon:
        if self.shape == "line":
            return self.area
        x, y = self.size[0] / 2 - TAPE, self.size[1] / 2 - TAPE
        return self.area - self.part(-x, -y, x + 2 * TAPE * (self.shape == "zone"), y)

    def part(self, x0: float, y0: float, x1: float, y1: float) -> Polygon:
        """A rectangle given in its own frame, in the base frame."""
        return carry(box(x0, y0, x1, y1), (0, 0), self.xy, self.yaw)

    def point(self, x: float, y: float) -> XY:
        """A point given in its own frame, in the base frame."""
        return as_xy(self.xy + rotation(self.yaw) @ (x, y))


@dataclass(frozen=True)
class Scene:
    bodies: Sequence[Body] = ()
    markings: Sequence[Marking] = ()
    tool: str = "cup"

    def __iter__(self) -> Iterator[Body]:
        return iter(self.bodies)
