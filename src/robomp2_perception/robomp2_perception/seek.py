"""Finding an object whose looks are known, where colour alone cannot tell it from its ground."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from robomp2_core.appearance import odds, palette_distance, palette_of
from robomp2_core.geometry import as_xy, carry
from robomp2_core.scene import SceneGraph, SceneObject
from robomp2_perception import regions
from robomp2_perception.table import Stage

TURNS = np.arange(0, math.tau, math.tau / 36)
OCCUPIED, EMPTY = 0.3, -2.0  # the evidence of a pixel that shows anything at all, or the table
ITS_COLORS = 0.1  # the palette distance at which pixels are no longer the object's
DRIFT = 0.05  # how far from its target a released object is looked for


@dataclass(frozen=True)
class Find:
    thing: SceneObject
    part: np.ndarray
    evidence: float  # the mean over its pixels


def anywhere(stage: Stage, blobs: Iterable[np.ndarray], shown: SceneObject) -> Find | None:
    """The object of a picture that is to scale, within one of the larger blobs."""
    area, palette = shown.outline.area / stage.pixel**2, shown.appearance.palette
    finds = []
    for blob in blobs:
        if area < 0.7 * len(blob):
            mixed = palette_of(stage.colors_of(blob))
            if np.minimum(mixed * len(blob), palette * area).sum() > 0.6 * area:
                ground = np.maximum(mixed * len(blob) - palette * area, 0) / (len(blob) - area)
                best = max(_fits(stage, blob, ground, shown, TURNS), key=_evidence, default=None)
                finds += [best] if best and _is_sure(stage, best, blob, ground) else []
    return max(finds, key=_evidence, default=None)


def nearby(
    stage: Stage, blob: np.ndarray, expected: SceneObject, under: SceneObject
) -> SceneObject:
    """Where an object has come to rest. One that blends in is taken to be where it was put."""
    x, y, _ = stage.points_of(blob).T
    blob = blob[shapely.contains_xy(expected.footprint.convex_hull.buffer(DRIFT), x, y)]
    fits = _fits(stage, blob, under.appearance.palette, expected, [0, -0.2, 0.2], stay=True)
    best = max(fits, key=_evidence, default=None) if len(blob) else None
    return best.thing if best and best.evidence > 2 * OCCUPIED else expected


def copies(
    stage: Stage, part: np.ndarray, blob: SceneObject, shown: SceneObject, graph: SceneGraph
) -> list[np.ndarray]:
    """Part a huddle of compact things that a close-up shows one of. Lone ones tell their size."""
    alike = palette_distance(blob.appearance.palette, shown.appearance.palette) < ITS_COLORS
    if not (alike and is_compact(shown) and blob.outline.area < shown.outline.area / 4):
        return [part]
    sizes = [
        t.outline.area
        for t in graph
        if is_compact(t) and 0.7 < _inradius(t) / _inradius(blob) < 2.2
    ]
    unit = np.percentile(sizes, 30) if sizes else 4 * _inradius(blob) ** 2
    return regions.divide(stage.pixels_of(part), part, blob.outline.area / unit)


def _inradius(thing: SceneObject) -> float:
    return float(shapely.maximum_inscribed_circle(thing.outline, 0.0003).length)


def is_compact(thing: SceneObject) -> bool:
    return bool(
        thing.whole and shapely.minimum_bounding_radius(thing.outline) < 1.6 * _inradius(thing)
    )


def _evidence(find: Find) -> float:
    return find.evidence


def _is_sure(stage: Stage, find: Find, blob: np.ndarray, ground: np.ndarray) -> bool:
    """It has the object's colours, and stands out by them, by a few of them, or by its outline."""
    filled = len(find.part) * stage.pixel**2 / find.thing.outline.area
    palette = palette_of(stage.colors_of(find.part))
    wears = palette_distance(palette, find.thing.appearance.palette) < ITS_COLORS
    window, mask = regions.crop(find.part, stage.color.shape, 2)
    around = regions.uncrop(
        regions.morph(mask, cv2.MORPH_DILATE, 5) & ~mask, window, stage.color.shape
    )
    stands_out = find.evidence > 2 * OCCUPIED or np.isin(around, blob).mean() < 0.4
    telling = blob[odds(stage.colors_of(blob), find.thing.appearance.palette, ground) > 1.5]
    explains = len(telling) > 0.08 * len(find.part) and np.isin(telling, find.part).mean() > 0.7
    return bool(filled > 0.85 and wears and (stands_out or explains))


def _fits(
    stage: Stage,
    blob: np.ndarray,
    ground: np.ndarray,
    thing: SceneObject,
    turns: Iterable[float],
    stay: bool = False,
) -> Iterator[Find]:
    """Slide its outline over the blob: the best place for each turn."""
    window, mask = regions.crop(blob, stage.color.shape, 0)
    margin, evidence = 8, np.full(mask.shape, EMPTY, np.float32)
    evidence[mask] = OCCUPIED + odds(stage.color[window][mask], thing.appearance.palette, ground)
    evidence, mask = np.pad(evidence, margin, constant_values=EMPTY), np.pad(mask, margin)
    corner = np.array([window[1].start, window[0].start]) - margin
    for turn in turns:
        inside, low = _stencil(stage, carry(thing.outline, thing.xy, thing.xy, turn))
        if not inside.any() or np.greater(inside.shape, mask.shape).any():
            continue
        scores = cv2.matchTemplate(evidence, np.float32(inside / inside.sum()), cv2.TM_CCORR)
        shifts = np.moveaxis(np.indices(scores.shape)[::-1], 0, 2) + corner - low
        scores -= stay * (0.01 * np.linalg.norm(shifts, axis=2) + 0.3 * abs(turn))
        _, score, _, (column, row) = cv2.minMaxLoc(scores)
        xy = stage.camera.onto_plane(_pixels(stage, thing.xy) + shifts[row, column], stage.plane)
        seen = np.argwhere(inside & mask[row:, column:][: len(inside), : inside.shape[1]])
        part = (seen + corner[::-1] + (row, column)) @ (stage.camera.width, 1)
        yield Find(thing.carried(thing.xy, as_xy(xy), turn, 0), part, score)


def _pixels(stage: Stage, xy: np.ndarray | tuple[float, float]) -> np.ndarray:
    return stage.camera.project(np.insert(xy, 2, stage.plane, axis=-1))


def _stencil(stage: Stage, outline: shapely.Polygon) -> tuple[np.ndarray, np.ndarray]:
    """The pixels whose centres an outline encloses, and the column and row of the first."""
    seen = shapely.transform(outline, lambda xy: _pixels(stage, xy))
    x0, y0, x1, y1 = np.ceil(seen.bounds).astype(int)
    rows, columns = np.mgrid[y0:y1, x0:x1]
    return shapely.contains_xy(seen, columns, rows), np.array([x0, y0])
