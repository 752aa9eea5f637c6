"""Splitting a segment that holds several known objects, by where each is expected."""

import numpy as np
import shapely

from robomp2_core.appearance import palette_distance, palette_of
from robomp2_core.scene import CONTACT, SceneGraph, SceneObject
from robomp2_perception.table import Stage

SAME_PALETTE = 0.3
MIN_PIXELS = 20


def carve(stage: Stage, part: np.ndarray, expected: SceneGraph) -> list[np.ndarray]:
    """The part itself, unless two or more expected objects account for it between them."""
    x, y, z = stage.points_of(part).T
    box = shapely.box(x.min(), y.min(), x.max(), y.max())
    near = [thing for thing in expected if thing.footprint.intersects(box)]
    if len(near) < 2:
        return [part]
    owner = np.full(len(part), -1)
    claimants: list[SceneObject] = []
    for thing in sorted(near, key=lambda thing: -thing.bottom):
        inside = (owner < 0) & shapely.contains_xy(thing.outline.buffer(stage.pixel), x, y)
        if stage.points is not None:
            inside &= (z > thing.bottom + CONTACT / 2) & (z < thing.top + CONTACT)
        if inside.sum() < MIN_PIXELS or not _wears(stage, part[inside], thing, near):
            continue
        if stage.points is None or thing.floor is not None or _spans(z[inside], thing):
            owner[inside] = len(claimants)
            claimants.append(thing)
    loose = owner < 0
    if len(claimants) < 2 or loose.mean() > 0.2:
        return [part]
    points = shapely.points(x[loose], y[loose])
    owner[loose] = np.argmin([shapely.distance(t.outline, points) for t in claimants], axis=0)
    return [part[owner == number] for number in range(len(claimants))]


def _spans(heights: np.ndarray, thing: SceneObject) -> bool:
    return bool(heights.max() > thing.top - 1.5 * CONTACT and (heights < thing.top).any())


def _wears(stage: Stage, index: np.ndarray, thing: SceneObject, near: list[SceneObject]) -> bool:
    """Whether these pixels look like `thing`, and not plainly more like one of its neighbours."""
    palette = palette_of(stage.colors_of(index))
    own = palette_distance(palette, thing.appearance.palette)
    best = min(palette_distance(palette, other.appearance.palette) for other in near)
    return own < SAME_PALETTE and own < best + 0.1
