"""Heights from a second camera, where the first has no depth."""

import numpy as np

from robomp2_core.view import View
from robomp2_perception.table import Stage

HEIGHTS = np.arange(0.0, 0.2, 0.004)
SAMPLES = 300
MISMATCH = 24  # grey levels: beyond this, one wrong colour is as wrong as another
DISTINCT = 0.1  # how much better than a typical height the best one must fit


def height_of(stage: Stage, part: np.ndarray) -> float | None:
    """The height at which the other cameras see these pixels' colours; None if none stands out.

    A level face is lit alike from any side. Lower down, a ray meets the object's shaded side.
    """
    others = [view for view in stage.others if view.camera and view.camera.is_placed]
    if not others:
        return None
    part = part[np.linspace(0, len(part) - 1, SAMPLES).astype(int)]
    pixels, colors = stage.pixels_of(part), stage.colors_of(part).astype(np.int16)
    z = stage.level + HEIGHTS[:, None, None]
    xy = stage.camera.onto_plane(np.broadcast_to(pixels, (len(z), *pixels.shape)), z)
    points = np.dstack([xy, np.broadcast_to(z, (*xy.shape[:2], 1))])
    costs = np.mean([_disagreement(view, points, colors) for view in others], axis=0)
    return float(HEIGHTS[costs.argmin()]) if costs.min() < np.median(costs) - DISTINCT else None


def _disagreement(view: View, points: np.ndarray, colors: np.ndarray) -> np.ndarray:
    """For each height, from 0 to 1. Fine patterns alias, so half of it is their mix of colours."""
    assert view.camera
    columns, rows = np.moveaxis(view.camera.project(points).round().astype(int), 2, 0)
    index = np.ravel_multi_index((rows, columns), view.color.shape[:2], mode="clip")
    seen = view.color.reshape(-1, 3)[index].astype(np.int16)
    unlike = np.minimum(np.abs(seen - colors).max(axis=2) / MISMATCH, 1)
    paints, counts = np.unique(_coarse(colors), return_counts=True)
    found = np.array([np.bincount(row, minlength=8**3)[paints] for row in _coarse(seen)])
    shared = np.minimum(found, counts).sum(axis=1) / len(colors)
    return np.asarray((unlike.mean(axis=1) + 1 - shared) / 2)


def _coarse(colors: np.ndarray) -> np.ndarray:
    return np.asarray((colors // 32) @ np.array([64, 8, 1], np.int16))
