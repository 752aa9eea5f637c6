"""Where the cup goes on an object, and the arm's path for a move."""

import numpy as np
import shapely
from shapely import LineString, Point

from robomp2_core.errors import Infeasible
from robomp2_core.geometry import XY, as_xy, rotation
from robomp2_core.moves import Move, landed
from robomp2_core.ports import Capabilities, Transfer
from robomp2_core.scene import SceneGraph, SceneObject

HEADROOM = 0.04  # between what is carried and what it passes over
ELBOW_ROOM = 0.006  # between the cup's stem and anything taller than the face it goes to


def grasp_point(graph: SceneGraph, thing: SceneObject, tool: Capabilities, attempt: int) -> XY:
    """Well inside the free part of its face, near its centre. Each attempt tries a new spot."""
    if not tool.cup_radius:
        raise Infeasible("the arm has no suction cup fitted")
    taller = [o.footprint for o in graph.load(thing)]
    face = thing.face - shapely.union_all(taller).buffer(tool.cup_radius + ELBOW_ROOM / 2)
    if not face.is_empty:
        depth = shapely.maximum_inscribed_circle(face, 0.0005).length
        core = face.buffer(-min(0.8 * depth, 3 * tool.cup_radius))
        for _ in range(attempt + 1):
            if core.is_empty:
                break
            point = Point(shapely.shortest_line(core, Point(thing.xy)).coords[0])
            core -= point.buffer(2 * tool.cup_radius)
        if depth > tool.cup_radius / 3:
            return as_xy(point)
    raise Infeasible(f"{thing} has no free, level spot that the cup can hold")


def transfer_for(graph: SceneGraph, move: Move, tool: Capabilities, attempt: int = 0) -> Transfer:
    """The object turns about the cup, so the cup's target allows for its offset from the centre."""
    thing, after = graph[move.object], landed(graph, move)[0]
    grasp = grasp_point(graph, thing, tool, attempt)
    place = as_xy(move.xy + rotation(move.turn) @ np.subtract(grasp, thing.xy))
    others = [other for other in graph if other is not thing]
    for xy, z in ((grasp, thing.level), (place, after.level)):
        for other in others:
            towers = other.top > z + tool.tool_length - ELBOW_ROOM
            if towers and other.footprint.dwithin(Point(xy), tool.wrist_radius):
                raise Infeasible(f"the wrist would hit {other} while moving {thing}")
    path = LineString([grasp, place]).buffer(thing.size + tool.wrist_radius)
    passed = [other.top for other in others if other.footprint.intersects(path)]
    lift = max([thing.bottom, after.bottom, *passed]) + HEADROOM + thing.level - thing.bottom
    highest = (
        max(other.top for other in graph) + HEADROOM / 2
    )  # the way there and back is unplanned
    return Transfer((*grasp, thing.level), (*place, after.level), move.turn, max(lift, highest))
