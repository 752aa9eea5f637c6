"""Random places on the table at which things are in reach, apart, and hide nothing."""

import math
import random
from collections.abc import Iterator

from shapely import Point, Polygon, union_all

from robomp2_core.geometry import XY
from robomp2_sim_bridge.camera import MAIN
from robomp2_sim_bridge.scene import TABLE

FIELD = TABLE.buffer(-0.015) & Point(0, 0).buffer(0.8)
GAP = 0.02  # between what any two things cover of the camera's view
TRIES = 200


class Crowded(Exception):
    """This draw cannot be laid out, so the episode is drawn again."""


class Layout:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._taken: list[Polygon] = []

    def spots(self, margin: float, within: Polygon = FIELD) -> Iterator[XY]:
        """Random points that far inside a region. It raises `Crowded` if none is good enough."""
        room = (within & FIELD).buffer(-margin)
        for _ in range(0 if room.is_empty else TRIES):
            x0, y0, x1, y1 = room.bounds
            xy = self._chance.uniform(x0, x1), self._chance.uniform(y0, y1)
            if room.contains(Point(xy)):
                yield xy
        raise Crowded

    def claim(self, radius: float, height: float, within: Polygon = FIELD) -> XY:
        """Take a free place for something upright, at any yaw."""
        taken = union_all(self._taken)
        for xy in self.spots(radius, within):
            if (cover := _cover(xy, radius, height)).distance(taken) > GAP or taken.is_empty:
                break
        self._taken.append(cover)
        return xy

    def reserve(self, area: Polygon) -> None:
        self._taken.append(area)

    def yaw(self) -> float:
        return self._chance.uniform(-math.pi, math.pi)


def _cover(xy: XY, radius: float, height: float) -> Polygon:
    """The part of the table that it stands on or hides."""
    eye = MAIN.pose[:3, 3]
    scale = eye[2] / (eye[2] - height)
    top = Point(eye[:2] + (xy - eye[:2]) * scale).buffer(radius * scale, quad_segs=4)
    return (Point(xy).buffer(radius, quad_segs=4) | top).convex_hull
