"""Tasks that sweep cubes into a taped zone, with a line that no cube may touch."""

import math
from dataclasses import replace

from shapely import Polygon

from robomp2_sim_bridge.scene import TAPE, Marking
from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.goals import Swept
from robomp2_sim_bridge.suite.layout import FIELD, Crowded
from robomp2_sim_bridge.suite.routes import is_solvable
from robomp2_sim_bridge.suite.stock import Finish, Piece, rgb

CUBE = 0.03
ROOM = 0.035  # kept clear around a cube's centre, so that the blade fits between any two
TAPES = [Finish((color,)) for color in ("red", "yellow", "green", "cyan", "orange", "purple")]
NUMBERS = ("one", "two", "three")


def sweep_without_exceeding(d: Draft) -> Puzzle:
    zone = _zone(d, depth=d.chance.uniform(0.22, 0.25))
    mouth, side = zone.size[0] / 2, zone.size[1] / 2
    at = mouth - d.chance.uniform(0.13, 0.17)
    line = _line(d, zone, at, 2 * side + 0.04)
    area = zone.part(at + TAPE / 2, -side, mouth, side)
    start = zone.part(mouth + 0.01, -0.2, mouth + 0.3, 0.2)
    return _sweep(d, zone, line, area, start, "exceeding")


def sweep_without_touching(d: Draft) -> Puzzle:
    zone = _zone(d, depth=d.chance.uniform(0.17, 0.2))
    at, half = zone.size[0] / 2 + d.chance.uniform(0.03, 0.06), d.chance.uniform(0.08, 0.1)
    line = _line(d, zone, at, 2 * half)
    start = zone.part(at + 0.03, -half - ROOM, at + 0.3, half + ROOM)
    return _sweep(d, zone, line, zone.area, start, "touching")


def _zone(d: Draft, depth: float) -> Marking:
    size, xy = (depth, d.chance.uniform(0.21, 0.25)), next(d.layout.spots(depth / 2))
    return Marking("zone", _tape(d), xy, size, d.layout.yaw())


def _line(d: Draft, zone: Marking, at: float, length: float) -> Marking:
    """Parallel to the zone's mouth."""
    return Marking("line", _tape(d), zone.point(at, 0), (length, TAPE), zone.yaw + math.pi / 2)


def _tape(d: Draft) -> tuple[int, int, int]:
    return rgb(d.stock.finish(TAPES).colors[0])


def _sweep(
    d: Draft, zone: Marking, line: Marking, area: Polygon, start: Polygon, verb: str
) -> Puzzle:
    if not FIELD.contains(zone.area | line.area) or (FIELD & start).area < 0.7 * start.area:
        raise Crowded
    d.markings += [zone, line]
    d.layout.reserve(zone.area | line.area)
    cube = Piece("block", d.stock.finish(), CUBE, CUBE)
    other, supply = d.stock.repainted(cube), d.fixed.choice((1, 2, 3))
    count = d.fixed.randint(1, supply)
    words = [NUMBERS[count - 1], *["any"] * (count == 1), *["all"] * (count == supply)]
    cubes = tuple(d.put(cube, d.layout.claim(ROOM, 0, start)).name for _ in range(supply))
    for _ in range(supply):
        d.put(other, d.layout.claim(ROOM, 0, start.buffer(0.1)))
    goal = Swept(cubes, count, zone, area, line)
    if not is_solvable(goal, {body.name: body for body in d.bodies}):
        raise Crowded
    prompt = f"Sweep {d.chance.choice(words)} {d.show(cube)} into {_alone(d, zone)}"
    return d.ask(f"{prompt} without {verb} {_alone(d, line)}.", [goal], tool="spatula")


def _alone(d: Draft, marking: Marking) -> str:
    xy = next(d.layout.spots(math.hypot(*marking.size) / 2))
    return d.show(replace(marking, xy=xy, yaw=d.layout.yaw()))
