"""Heights from a second camera, where the first has no depth."""

import numpy as np

from robomp2_core.view import View
from robomp2_perception import regions
from robomp2_perception.table import Stage

HEIGHTS = np.arange(0.0, 0.2, 0.004)
SAMPLES = 120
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
    low, high = (
        np.insert(stage.camera.onto_plane(pixels, z), 2, z, 1)
        for z in (stage.level, stage.level + 1)
    )
    points = low + HEIGHTS[:, None, None] * (high - low)
    costs = np.mean([_disagreement(view, points, colors) for view in others], axis=0)
    return float(HEIGHTS[costs.argmin()]) if costs.min() < np.median(costs) - DISTINCT else None


def _disagreement(view: View, points: np.ndarray, colors: np.ndarray) -> np.ndarray:
    """For each height, from 0 to 1. Fine patterns alias, so half of it is their mix of colours."""
    assert view.camera
    columns, rows = np.moveaxis(view.camera.project(points).round().astype(int), 2, 0)
    index = np.ravel_multi_index((rows, columns), view.color.shape[:2], mode="clip")
    seen = view.color.reshape(-1, 3)[index].astype(np.int16)
    unlike = np.minimum(regions.peak(np.abs(seen - colors)) / MISMATCH, 1)
    paints, counts = np.unique(_coarse(colors), return_counts=True)
    bins = _coarse(seen) + 8**3 * np.arange(len(seen))[:, None]
    found = np.bincount(bins.ravel(), minlength=8**3 * len(seen)).reshape(len(seen), -1)[:, paints]
    shared = np.minimum(found, counts).sum(axis=1) / len(colors)
    return np.asarray((unlike.mean(axis=1) + 1 - shared) / 2)


def _coarse(colors: np.ndarray) -> np.ndarray:
    return np.asarray(colors[..., 0] >> 5 << 6 | colors[..., 1] >> 5 << 3 | colors[..., 2] >> 5)
