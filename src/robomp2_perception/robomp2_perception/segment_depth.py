"""Segmentation of an RGB-D frame: by gaps in depth, then by paint, then by top faces."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import Polygon

from robomp2_core.geometry import hull
from robomp2_core.scene import CONTACT
from robomp2_perception import regions
from robomp2_perception.paints import materials
from robomp2_perception.table import Stage
from robomp2_perception.tops import Relief, split_by_tops, split_contents, split_layers

CEILING = 0.38  # what reaches higher above the table is the arm, or the room
OVERHANG = 0.13  # how far past the workspace an object whose centre is in it may reach
MIN_AREA = 0.01**2  # square metres in view
STEP = 4.5  # pixel widths between neighbours on one surface


def segment(stage: Stage) -> list[np.ndarray]:
    """The pixels of each object."""
    parts = [part for blob in _blobs(stage) for part in _split(stage, blob)]
    fragments = sorted((_Fragment(stage, part) for part in parts), key=lambda f: -len(f.index))
    layers = []
    for part in _rejoin(fragments):
        window, mask = regions.crop(part, stage.color.shape, 3)
        for layer in split_layers(relief_of(stage, window), mask):
            layers.append(regions.uncrop(layer, window, stage.color.shape))
    return [layer for layer in layers if _area(stage, layer) > MIN_AREA]


def _area(stage: Stage, part: np.ndarray) -> float:
    distance = np.linalg.norm(stage.points_of(part[:1]) - stage.camera.pose[:3, 3])
    return float(len(part) * min(distance / stage.camera.fx, stage.pixel) ** 2)


def relief_of(stage: Stage, window: regions.Window) -> Relief:
    assert stage.points is not None
    return Relief(stage.color[window], stage.points[window], stage.flush)


def _touching(stage: Stage, points: np.ndarray) -> np.ndarray:
    limit = (STEP * stage.pixel + 4 * stage.noise) ** 2
    return regions.links(points, lambda a, b: np.einsum("...i,...i", a - b, a - b) < limit)


def _blobs(stage: Stage) -> list[np.ndarray]:
    """What stands on the table, in pieces that do not touch."""
    assert stage.points is not None
    x, y, z = np.moveaxis(stage.points, 2, 0)
    x0, y0, x1, y1 = stage.table.buffer(OVERHANG).bounds
    raised = z > stage.level + stage.ground
    index = np.flatnonzero(raised)
    px, py = x.flat[index], y.flat[index]
    index = index[(px > x0) & (px < x1) & (py > y0) & (py < y1)]
    if not len(index):
        return []
    window, mask = regions.crop(index, z.shape, 0)
    labels = np.zeros(z.shape, np.int32)
    labels[window] = regions.components(mask, _touching(stage, stage.points[window]))
    table = stage.table.buffer(0.02)

    def stands_on_table(blob: np.ndarray) -> bool:
        points = stage.points_of(blob[:: len(blob) // 200 + 1])
        over = shapely.contains_xy(table, points[:, 0], points[:, 1]).mean() > 0.4
        away = np.linalg.norm(points[0] - stage.camera.pose[:3, 3]) / (
            stage.pixel * stage.camera.fx
        )
        tall = points[:, 2].max() - stage.level > 12 * stage.noise * away**2
        cut_off = stage.frame == "table" and blob[0] < z.shape[1]
        return bool(over and tall and not cut_off and points[:, 2].max() < stage.level + CEILING)

    return [blob for blob in regions.groups(labels) if len(blob) > 2 and stands_on_table(blob)]


def _split(stage: Stage, blob: np.ndarray) -> list[np.ndarray]:
    """Only blocky things are split further: on a bottle, a change of paint is just its label."""
    if len(blob) * stage.pixel**2 < 2 * MIN_AREA:
        return [blob]
    window, mask = regions.crop(blob, stage.color.shape, 6)
    relief = relief_of(stage, window)
    if not relief.is_blocky(mask):
        return [blob]
    labels = materials(relief, mask, _touching(stage, relief.points), stage.pixel)
    parts = []
    for label in np.unique(labels[mask]):
        region = labels == label
        pieces = [region]
        for split in (split_by_tops, split_contents):
            pieces = [
                p
                for piece in pieces
                for p in (split(relief, piece) if piece.sum() > 100 else [piece])
            ]
        parts += [
            regions.uncrop(piece, window, stage.color.shape) for piece in pieces if piece.any()
        ]
    return parts


@dataclass(eq=False)
class _Fragment:
    stage: Stage
    index: np.ndarray

    @cached_property
    def points(self) -> np.ndarray:
        return self.stage.points_of(self.index)

    @cached_property
    def outline(self) -> Polygon:
        return hull(self.points[:, :2])

    @cached_property
    def span(self) -> tuple[float, float]:
        heights = np.sort(self.points[:, 2])
        return float(heights[0]), float(heights[int(0.98 * len(heights))])

    @cached_property
    def colors(self) -> np.ndarray:
        return self.stage.colors_of(self.index[:: len(self.index) // 40 + 1]).astype(np.float32)

    @cached_property
    def top_level(self) -> float | None:
        """The height of its lowest level face, if it has one."""
        if len(self.index) < 20:
            return None
        window, mask = regions.crop(self.index, self.stage.color.shape, 2)
        relief = relief_of(self.stage, window)
        return next((relief.level(top) for top in reversed(relief.tops(mask))), None)

    def distance_to(self, host: "_Fragment") -> float:
        """How far it lies from `host`, if it can be a piece of it; else infinity."""
        if self.span[1] > host.span[1] + 2 * CONTACT and not self._walls_in(host):
            return np.inf
        if (apart := float(self.outline.distance(host.outline))) > 0.04:
            return np.inf
        if self._is_woven_into(host) or (apart < CONTACT and self._goes_on_from(host)):
            return apart
        if regions.same_paint(self.colors[:, None], host.colors[None]).any(axis=1).mean() < 0.6:
            return np.inf
        beside = apart < 1.5 * CONTACT and self.span[1] > host.span[0] - CONTACT
        content = len(self.index) > 40 and host.outline.buffer(-4 * CONTACT).contains(self.outline)
        if self.top_level is None and beside and not content:
            return apart + float(self.outline.centroid.distance(host.outline))
        level = self.span[1] if self.top_level is None else self.top_level
        levels = (
            [host.top_level]
            if (content or self.top_level) and host.top_level
            else [host.span[1], host.top_level]
        )
        if all(other is None or abs(level - other) > CONTACT for other in levels):
            return np.inf
        within = host.outline.buffer(CONTACT).contains(self.outline.centroid)
        both = shapely.convex_hull(self.outline | host.outline)
        compact = both.area > 0.48 * shapely.minimum_bounding_circle(both).area
        one = compact or len(self.index) < 0.4 * len(host.index)
        return apart if within or (one and self._screened(host, level)) else np.inf

    def _is_woven_into(self, host: "_Fragment") -> bool:
        """Two solids cannot fill the same space, so they are the paints of one pattern."""
        solid = all(f.top_level is None or f.span[1] - f.top_level < CONTACT for f in (self, host))
        level = abs(self.span[1] - host.span[1]) < CONTACT and self.span[1] - self.span[0] > CONTACT
        return solid and level and (self.outline & host.outline).area > 0.6 * self.outline.area

    def _goes_on_from(self, host: "_Fragment") -> bool:
        """Whether both reach as high, in one pattern: a stripe has passed for a border."""
        same = regions.same_paint(self.colors[:, None], host.colors[None])
        alike = min(same.any(axis=0).mean(), same.any(axis=1).mean()) > 0.85
        within = host.top_level and host.outline.buffer(-4 * CONTACT).contains(self.outline)
        level = abs(self.span[1] - host.span[1]) < CONTACT
        return bool(alike and level and not within and same.mean() < 0.6)

    def _walls_in(self, floor: "_Fragment") -> bool:
        return self.outline.buffer(-CONTACT / 2).contains(floor.outline) and self.top_level is None

    def _screened(self, host: "_Fragment", level: float) -> bool:
        """Whether something higher hides all of the way between the two."""
        ends = shapely.get_coordinates([self.outline.centroid, host.outline.centroid])
        line = np.column_stack([np.linspace(ends[0], ends[1], 24), np.full(24, level)])
        heights = self.stage.heights_at(line)
        return bool((heights > level - CONTACT).mean() > 0.95 and (heights > level + CONTACT).any())


def _rejoin(fragments: list[_Fragment]) -> list[np.ndarray]:
    """Give slivers, and pieces that something in front cuts off, back to their objects."""
    pieces: dict[_Fragment, list[np.ndarray]] = {}
    for fragment in fragments:
        distance, host = min(
            ((fragment.distance_to(host), host) for host in pieces),
            key=lambda pair: pair[0],
            default=(np.inf, fragment),
        )
        if distance < np.inf:
            pieces[host].append(fragment.index)
        elif len(fragment.index) > 12:
            pieces[fragment] = [fragment.index]
    return [np.concatenate(indices) for indices in pieces.values()]
