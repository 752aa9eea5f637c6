"""Turning a place ("beside the bowl") into a pose, by searching the room that an object has.

The search works on positions of the object's centre: a region that the place allows, less the
positions at which the object would touch another.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from robomp2_core.errors import Infeasible
from robomp2_core.geometry import XY, as_xy, carry, collides_with, corners, fits_within, rotation
from robomp2_core.goals import Kind, PickPlace
from robomp2_core.moves import Move, is_stable, off_the_table
from robomp2_core.scene import CONTACT, SceneGraph, SceneObject, covers

TIGHT, BESIDE, ROOMY = 0.004, 0.02, (0.12, 0.06, 0.02, 0.004)  # gaps between outlines
NUDGE = 0.008  # how far an exact spot may give, rather than have a neighbour moved
STILL_BESIDE = 0.06  # the widest gap at which an object is still beside another


@dataclass(frozen=True)
class Room:
    """Where one object can be put down. `reach` is the arm's."""

    graph: SceneGraph
    thing: SceneObject
    turn: float
    reach: float

    @cached_property
    def body(self) -> np.ndarray:
        return (corners(self.thing.footprint) - self.thing.xy) @ rotation(self.turn).T

    @cached_property
    def table(self) -> BaseGeometry:
        return self.graph.table & Point(0, 0).buffer(self.reach)

    def free(self, region: BaseGeometry, support: SceneObject | None, gap: float) -> BaseGeometry:
        """The part of `region` where the object, resting on `support`, clears all others."""
        level = support.level if support else self.graph.table_height
        spared = [self.thing, *self.graph.load(self.thing)]
        spared += [support, *self.graph.beneath(support)] if support else []
        reach = self.thing.size + gap
        taken = [
            collides_with(other.footprint, self.body).buffer(gap, quad_segs=4)
            for other in self.graph
            if other not in spared
            and other.top > level + CONTACT
            and other.footprint.dwithin(region, reach)
        ]
        return region - shapely.union_all(taken)

    def nearest(
        self, region: BaseGeometry, xy: XY, support: SceneObject | None, gap: float
    ) -> Move | None:
        free = self.free(region, support, gap)
        if free.is_empty:
            return None
        return self.to(shapely.shortest_line(free, Point(xy)).coords[0], support)

    def to(self, xy: XY, support: SceneObject | None) -> Move:
        return Move(self.thing.id, xy, self.turn, support.id if support else None)

    def surface(self, support: SceneObject | None) -> BaseGeometry:
        """The positions at which the object lies wholly on `support`."""
        if support is None:
            return self.table
        face = support.footprint if self.graph.flat else support.face
        return fits_within(face.convex_hull, self.body)


def destination(graph: SceneGraph, wish: PickPlace, reach: float) -> Move:
    """The move that meets `wish`. If its spot is taken, `obstacles` of that move says by what."""
    place, thing = wish.place, graph[wish.object]
    room, anchors = Room(graph, thing, wish.turn, reach), [graph[k] for k in place.anchors]
    if place.kind != Kind.AT and thing in anchors:
        raise Infeasible(f"{thing} cannot be put {place.kind} itself")
    match place.kind, anchors:
        case Kind.INTO | Kind.ONTO, [marking] if marking.is_marking:
            return _within(room, marking)
        case Kind.INTO, [other] if graph.flat and _hull(thing) > 0.8 * _hull(other):
            raise Infeasible(f"{thing} is too big for {other}")
        case Kind.INTO | Kind.ONTO, [container] if graph.is_hollow(container):
            return _into(room, container, place.snug)
        case Kind.INTO, [other]:
            raise Infeasible(f"{other} is not a container, so {thing} cannot go into it")
        case Kind.ONTO, [support]:
            return _onto(room, support)
        case Kind.BESIDE, [other]:
            return _beside(room, other, place.xy)
        case Kind.BETWEEN, [first, second]:
            return _between(room, first, second)
        case Kind.AT, [] | [_]:
            return _at(room, place.xy, anchors)
        case Kind.NEAR, []:
            return _near(room, place.xy, ROOMY[2:], [])
    raise Infeasible(f'"{place.kind}" does not take {len(anchors)} objects')


def aside(
    graph: SceneGraph, thing: SceneObject, keep_clear: Sequence[Polygon], reach: float
) -> Move:
    """Park a blocker close by, but well clear of everything else where there is room."""
    room = Room(graph, thing, 0.0, reach)
    return replace(_near(room, thing.xy, ROOMY, keep_clear), aside=True)


def _near(room: Room, xy: XY, gaps: Sequence[float], keep_clear: Sequence[Polygon]) -> Move:
    inside = room.table & fits_within(room.graph.table.convex_hull, room.body)
    for gap in gaps:
        reserved = [collides_with(spot, room.body).buffer(gap) for spot in keep_clear]
        if move := room.nearest(inside - shapely.union_all(reserved), xy, None, gap):
            return move
    raise Infeasible(f"the table has no free spot for {room.thing}")


def _into(room: Room, container: SceneObject, snug: bool) -> Move:
    graph, thing = room.graph, room.thing
    if container in graph.beneath(thing):
        return room.to(thing.xy, graph.support(thing))
    floor = room.surface(container)
    if graph.flat:
        support = next(iter(graph.load(container)), container)
        return room.to(_safe_spot(graph, thing, container), support)
    if floor.is_empty:
        raise Infeasible(f"{thing} is too big for {container}")
    far_corner = as_xy(np.add(container.xy, (-1, -0.3)))  # what goes in later will not hide it
    if move := room.nearest(floor, far_corner if snug else container.xy, container, TIGHT):
        return move
    contents = sorted(graph.load(container), key=lambda item: (round(item.top, 2), -item.size))
    for item in contents if snug else []:
        move = room.nearest(floor & item.face.convex_hull, item.xy, item, TIGHT / 2)
        if move and not graph.load(item) and is_stable(graph, move):
            return move
    raise Infeasible(f"{container} has no room for {thing}")


def _safe_spot(graph: SceneGraph, thing: SceneObject, container: SceneObject) -> XY:
    """With no depth, walls cannot be seen: take the middle, or its spot in a like container."""
    if old := graph.support(thing):
        was = carry(old.outline.convex_hull, old.xy, container.xy)
        if (was ^ container.outline.convex_hull).area < 0.2 * was.area:
            return as_xy(np.add(container.xy, thing.xy) - old.xy)
    return container.xy


def _hull(thing: SceneObject) -> float:
    return float(thing.outline.convex_hull.area)


def _within(room: Room, marking: SceneObject) -> Move:
    area = marking.outline.convex_hull
    region = area if marking.is_line else fits_within(area, room.body)
    if move := room.nearest(region, as_xy(area.centroid), None, TIGHT):
        return move
    raise Infeasible(f"{marking} has no room for {room.thing}")


def _onto(room: Room, support: SceneObject) -> Move:
    if room.graph.support(room.thing) is support:
        return room.to(room.thing.xy, support)
    beside_others = room.nearest(room.surface(support), support.xy, support, TIGHT)
    return beside_others or room.to(support.xy, support)


def _beside(room: Room, other: SceneObject, direction: XY) -> Move:
    """On the table, unless `other` is in a container that has room as well."""
    containers = [lower for lower in room.graph.beneath(other) if lower.floor is not None]
    for support in (*containers[:1], None):
        base = other if support else [other, *room.graph.beneath(other)][-1]
        contact = collides_with(base.footprint, room.body)
        side = direction if any(direction) else np.subtract(room.thing.xy, other.xy) + 1e-6
        ray = np.array(side) / np.linalg.norm(side)
        line = LineString([other.xy, other.xy + ray]) - contact.buffer(BESIDE)
        ideal = as_xy(shapely.get_coordinates(line)[0])
        region = contact.buffer(STILL_BESIDE) & room.surface(support)
        if any(direction):
            edges = [other.xy + rotation(angle) @ ray for angle in (-0.55, 0.55)]
            region &= Polygon([other.xy, *edges])
        for gap in (BESIDE / 2, TIGHT):
            if move := room.nearest(region, ideal, support, gap):
                return move
    return _at(room, ideal, [])


def _between(room: Room, first: SceneObject, second: SceneObject) -> Move:
    line = LineString([first.xy, second.xy])
    for end in (first, second):
        line -= collides_with(end.footprint, room.body)
    if line.is_empty:
        raise Infeasible(f"{room.thing} does not fit between {first} and {second}")
    middle = as_xy(np.mean([first.xy, second.xy], axis=0))
    shared = (
        room.graph.support(first)
        if room.graph.support(first) is room.graph.support(second)
        else None
    )
    region = line.buffer(0.04, cap_style="flat") & Point(middle).buffer(max(0.05, line.length / 3))
    move = room.nearest(region & room.surface(shared), middle, shared, TIGHT)
    return move or room.to(as_xy(line.centroid), shared)


def _at(room: Room, xy: XY, anchors: list[SceneObject]) -> Move:
    """It rests on its anchor if that is there, else in a container that is, else on the table."""
    graph = room.graph
    if not graph.table.dwithin(Point(xy), 1e-6):
        raise off_the_table(graph, xy)
    moving = [room.thing, *graph.load(room.thing)]
    containers = [item for item in graph if item.floor is not None and covers(item, xy)]
    for support in (*anchors, *sorted(containers, key=lambda item: -item.level), None):
        if support in moving:
            continue
        move, spot = room.to(xy, support), Point(xy).buffer(NUDGE)
        if support is None or support.floor is not None:
            spot &= room.surface(support) if support else graph.table
            if not spot.is_empty:
                return room.nearest(spot, xy, support, 0.0) or move
        elif is_stable(graph, move):
            return move
    raise off_the_table(graph, xy)


def is_idle(graph: SceneGraph, move: Move, kind: Kind) -> bool:
    """Whether the object is as good as there already."""
    thing, slack = graph[move.object], 0.0009 if kind == Kind.AT else 0.008
    unturned = abs(move.turn) < math.radians(0.5)
    return (
        unturned
        and graph.support(thing) is graph.get(move.support)
        and math.dist(thing.xy, move.xy) < slack
    )
