"""The sweep skill: the next stroke that brings one more object into a zone."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Point, Polygon

from robomp2_core.errors import BadInput, Infeasible, Misplaced
from robomp2_core.geometry import as_xy, largest
from robomp2_core.goals import Sweep
from robomp2_core.moves import Move
from robomp2_core.ports import Capabilities, Push
from robomp2_core.scene import SceneGraph, SceneObject
from robomp2_primitives.strokes import Strokes

MARGINS = (0.016, 0.009, 0.003)  # between where an object is aimed and the zone's border
EDGE = 0.04  # no stroke ends closer to the table's edge
DEEP = 3.0  # the cost of each metre short of the zone's far end, where others are to follow
GOOD = 1.9  # one stroke that costs less than this beats any two


@dataclass(frozen=True)
class Stroke:
    move: Move
    push: Push
    cost: float  # of all the strokes that the object still needs


def next_stroke(graph: SceneGraph, goal: Sweep, tool: Capabilities) -> Stroke | None:
    """None once as many objects are inside as the goal asks for."""
    if not tool.blade_width:
        raise Infeasible("the arm has no spatula fitted")
    things, zone = [graph[number] for number in dict.fromkeys(goal.objects)], graph[goal.zone]
    wanted = goal.count or len(things)
    if not 0 < wanted <= len(things) or zone in things:
        raise BadInput(f"cannot sweep {wanted} of {len(things)} objects into {zone}")
    inside = _interior(graph, zone).buffer(0.002)
    outside = [thing for thing in things if not inside.contains(thing.footprint)]
    if (missing := wanted - len(things) + len(outside)) < 0:
        raise Infeasible(f"more than {wanted} of those objects are in {zone} already")
    if not missing:
        return None
    free = [thing for thing in outside if _slides(graph, thing)]
    options = [_Route(graph, goal, thing, tool, last=missing == 1) for thing in free]
    for strokes in (1, 2, 3):
        found = [stroke for route in options if (stroke := route.first_of(strokes))]
        best = min(found, key=lambda stroke: stroke.cost, default=None)
        if best and (best.cost < GOOD * strokes or strokes == 3):
            return best
    stuck = next((thing for thing in outside if thing not in free), outside[0])
    raise Infeasible(f"the spatula has no way to sweep {stuck} into {zone}")


def check_limits(before: SceneGraph, after: SceneGraph, goal: Sweep) -> None:
    """Raise if a stroke has left an object on or over a line."""
    for number in goal.objects:
        was, now = before[number], after.get(number)
        if not now:
            raise Misplaced(f"{was} is no longer in view")
        for line, region in _forbidden(before, goal, was).items():
            if now.footprint.buffer(-0.003).intersects(region):
                raise Misplaced(f"{was} has reached {line}")


def _slides(graph: SceneGraph, thing: SceneObject) -> bool:
    on_table = all(graph.is_marked(lower) for lower in graph.beneath(thing))
    return on_table and not (thing.is_marking or graph.load(thing))


def _interior(graph: SceneGraph, zone: SceneObject) -> Polygon:
    if zone.floor is not None or zone.is_line:
        raise Infeasible(f"{zone} is no open zone on the table, so nothing can be swept into it")
    return largest((zone.outline.convex_hull - zone.outline).buffer(-0.004)).buffer(0.004)


def _forbidden(graph: SceneGraph, goal: Sweep, thing: SceneObject) -> dict[SceneObject, Polygon]:
    """What the object must stay off. A line that is not to be exceeded runs on past its ends."""
    regions = {graph[k]: graph[k].footprint for k in goal.not_touching if k != thing.id}
    for line in map(graph.__getitem__, goal.not_exceeding):
        box = shapely.get_coordinates(line.footprint.minimum_rotated_rectangle)[:4]
        across, along = sorted((box[1] - box[0], box[2] - box[1]), key=np.linalg.norm)
        if not line.is_line or np.linalg.norm(along) < 2 * np.linalg.norm(across):
            raise Infeasible(f"{line} is no line, so it has no far side")
        across = across * np.sign(np.dot(np.subtract(line.xy, thing.xy), across))
        edge = box.mean(axis=0) - across / 2
        across, along = (1.5 * side / np.linalg.norm(side) for side in (across, along))
        regions[line] = Polygon(edge + np.array([along, along + across, across - along, -along]))
    return regions


class _Route:
    """The ways for one object into the zone, by up to three strokes between points of a grid."""

    def __init__(
        self, graph: SceneGraph, goal: Sweep, thing: SceneObject, tool: Capabilities, last: bool
    ) -> None:
        standing = [t for t in graph if t is not thing and not graph.is_marked(t)]
        interior = _interior(graph, graph[goal.zone])
        fellows = [
            t for t in standing if t.id in goal.objects and not interior.intersects(t.footprint)
        ]
        forbidden = list(_forbidden(graph, goal, thing).values())
        solid = [t.footprint for t in standing if t not in fellows]
        self._strokes = Strokes(
            graph, thing, tool, solid, [t.footprint for t in fellows], forbidden
        )
        self._start, radius = np.array(thing.xy), self._strokes.radius

        table = graph.table.buffer(-EDGE) & Point(0, 0).buffer(tool.reach)
        closed = shapely.union_all([*forbidden, *(t.footprint for t in standing)])
        aims = ((interior - closed).buffer(-radius - margin) & table for margin in MARGINS)
        self._ends = _grid(next((aim for aim in aims if aim.area > 1e-4), Polygon()), 24)
        depth = np.linalg.norm(self._ends - self._start, axis=1)
        self._in_the_way = (0 if last else DEEP) * (depth.max(initial=0) - depth)
        around = shapely.MultiPoint([thing.xy, *interior.exterior.coords]).convex_hull.buffer(0.15)
        # No stop lies in the zone, where it would count, or on its border, where it is hard to see.
        taken = closed | graph[goal.zone].outline.convex_hull
        self._stops = _grid((table & around) - taken.buffer(radius), 140)
        self._onward: list[np.ndarray] = []  # from each stop, the least cost by 1 and by 2 strokes

    def first_of(self, count: int) -> Stroke | None:
        """The first of at most `count` strokes."""
        if not len(self._ends):
            return None
        cost, ends = self._strokes.cost, self._ends
        if count == 2 and len(self._stops):
            self._onward.append(
                (cost(self._stops[:, None], ends[None, ::2]) + self._in_the_way[::2]).min(axis=1)
            )
        elif count == 3 and self._onward:
            last = np.argsort(self._onward[0])[:40]
            onward = cost(self._stops[:, None], self._stops[last]) + self._onward[0][last]
            self._onward.append(onward.min(axis=1))
        targets = np.vstack([ends, *[self._stops] * len(self._onward)])
        totals = cost(self._start, targets) + np.concatenate([self._in_the_way, *self._onward])
        if not np.isfinite(totals.min()):
            return None
        end = targets[totals.argmin()]
        move = Move(self._strokes.thing.id, as_xy(end), pushed=True)
        return Stroke(move, self._strokes.push_to(end), float(totals.min()))


def _grid(region: shapely.Geometry, count: int) -> np.ndarray:
    """About `count` points (n, 2), spread evenly over a region."""
    if region.area == 0:
        return np.empty((0, 2))
    x0, y0, x1, y1 = region.bounds
    step = np.sqrt(region.area / count)
    axes = (
        np.linspace(a, b, 2 * max(round((b - a) / step), 1) + 1)[1::2]
        for a, b in ((x0, x1), (y0, y1))
    )
    points = np.dstack(np.meshgrid(*axes)).reshape(-1, 2)
    return np.asarray(points[shapely.contains_xy(region, *points.T)])
