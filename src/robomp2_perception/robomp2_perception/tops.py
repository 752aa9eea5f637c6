"""Splitting things of one paint by their top faces, and by the seams where they meet."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import shapely

from robomp2_core.geometry import hull
from robomp2_core.scene import CONTACT
from robomp2_perception import regions

SEAM = 0.84  # a seam is at most this bright, next to what lies on both sides of it
MIN_LAYER = 0.008  # the thinnest thing that a seam can set apart


@dataclass(frozen=True, eq=False)
class Relief:
    """A window of an RGB-D frame."""

    color: np.ndarray
    points: np.ndarray
    tolerance: float  # of heights on a level surface

    @cached_property
    def height(self) -> np.ndarray:
        return np.nan_to_num(self.points[..., 2], nan=-1.0)

    @cached_property
    def crest(self) -> np.ndarray:
        """Pixels with no higher neighbour: level faces, right up to their edges."""
        return np.asarray(cv2.dilate(self.height, np.ones((3, 3))) - self.height < self.tolerance)

    @cached_property
    def flush(self) -> np.ndarray:
        return regions.links(self.crest, np.logical_and)

    def seams(self, kernel: tuple[int, int]) -> np.ndarray:
        value = self.color.max(axis=2)
        return np.asarray(value < SEAM * cv2.morphologyEx(value, cv2.MORPH_CLOSE, np.ones(kernel)))

    def is_blocky(self, mask: np.ndarray) -> bool:
        """Whether the surface is all level faces and upright walls, with no slopes or curves."""
        across, down = (np.diff(self.points, axis=axis) for axis in (1, 0))
        normal = np.cross(across[:-1], down[:, :-1])
        rise = normal[..., 2] ** 2 / (np.einsum("...i,...i", normal, normal) + 1e-20)
        sloped = regions.morph(mask[:-1, :-1] & (rise > 0.15) & (rise < 0.85), cv2.MORPH_OPEN, 3)
        return bool(sloped.sum() < 0.02 * mask.sum())

    def level(self, mask: np.ndarray) -> float:
        return float(np.median(self.height[mask]))

    def tops(self, mask: np.ndarray) -> list[np.ndarray]:
        """The level faces in `mask`, the highest first. Rims do not count."""
        faces = regions.components(mask & self.crest, self.flush)
        cores = np.bincount(faces[regions.morph(faces > 0, cv2.MORPH_ERODE, 3)])
        found: list[np.ndarray] = []
        for label in np.flatnonzero(cores >= 5):
            face = faces == label
            extent = cv2.contourArea(cv2.convexHull(np.argwhere(face).astype(np.int32)))
            if cores[label] < 0.3 * face.sum() and face.sum() < 0.25 * extent:
                continue
            twin = next((top for top in found if self._one_face(top, face)), None)
            if twin is None:
                found.append(face)
            else:
                twin |= face
        return sorted(found, key=self.level, reverse=True)

    def _one_face(self, a: np.ndarray, b: np.ndarray) -> bool:
        """Whether two level faces meet behind whatever stands between them."""
        level = self.level(a)
        if abs(level - self.level(b)) > CONTACT / 2 + self.tolerance / 2:
            return False
        _, labels = cv2.connectedComponents((self.height > level - CONTACT).astype(np.uint8))
        return bool(labels[a].max() == labels[b].max())


def split_by_tops(relief: Relief, mask: np.ndarray) -> list[np.ndarray]:
    """Give each top face what lies under it. Walls that are left over go to the nearest floor."""
    tops = [piece for top in relief.tops(mask) for piece in _split_at_seams(relief, top)]
    if len(tops) < 2:
        return [mask]
    levels = np.array([relief.level(top) for top in tops])
    outlines = [hull(relief.points[top][:, :2]) for top in tops]
    x, y, z = relief.points[mask].T
    points = shapely.points(x, y)
    away = np.array([shapely.distance(outline, points) for outline in outlines])
    under = (away < CONTACT) & (z < levels[:, None] + CONTACT)
    loose, lowest = ~under.any(axis=0), levels < levels.min() + CONTACT
    if (loose & (z < levels.min())).mean() > 0.2:
        return [mask]  # one irregular thing, with more than one level spot
    by_height = np.where(under, levels[:, None].round(2) + away, np.inf).argmin(axis=0)
    owner = np.where(loose, np.where(lowest[:, None], away, np.inf).argmin(axis=0), by_height)
    labels = np.zeros(mask.shape, int)
    labels[mask] = owner + 1
    for number, top in enumerate(tops, 1):
        labels[top] = number
    return [labels == number for number in range(1, len(tops) + 1)]


def split_contents(relief: Relief, mask: np.ndarray) -> list[np.ndarray]:
    """Lift out whatever rises from the middle of a container's floor, with or without a top."""
    tops = relief.tops(mask)
    if not tops:
        return [mask]
    floor = hull(relief.points[tops[-1]][:, :2]).buffer(-CONTACT)
    raised = mask & (relief.height > relief.level(tops[-1]) + CONTACT)
    if not raised.any():
        return [mask]
    raised[raised] = shapely.contains_xy(floor, *relief.points[raised][:, :2].T)
    count, labels = cv2.connectedComponents(raised.astype(np.uint8))
    return [mask & ~raised, *(labels == label for label in range(1, count))]


def _split_at_seams(relief: Relief, top: np.ndarray) -> list[np.ndarray]:
    """Part a level face into the even, broad patches that make up nearly all of it."""
    value = relief.color.max(axis=2).astype(np.float32)
    pieces = regions.components(
        top, regions.links(value, lambda a, b: abs(a - b) < 4 + (1 - SEAM) / 2 * a)
    )
    even = regions.links(pieces, np.equal).all(axis=0) & top
    wide = np.unique(pieces[regions.morph(even, cv2.MORPH_ERODE, 7)])
    whole = cv2.connectedComponents(top.astype(np.uint8))[0] == 2
    if len(wide) < 2 or not whole or np.isin(pieces, wide).sum() < 0.65 * top.sum():
        return [top]
    labels = regions.grow(np.where(np.isin(pieces, wide), pieces, 0), top)
    return [labels == label for label in wide]


def split_layers(relief: Relief, mask: np.ndarray) -> list[np.ndarray]:
    """Cut a stack at each dark, level seam that runs across its side."""
    low, high = np.percentile(relief.height[mask], [1, 99])
    side = mask & (relief.height > low + MIN_LAYER) & (relief.height < high - MIN_LAYER)
    wall, value = side & ~relief.crest, relief.color.max(axis=2)
    darker = np.roll(wall, 1, axis=0) & (value < SEAM * np.roll(value, 1, axis=0))
    heights = np.sort(relief.height[wall & (darker | relief.seams((5, 1)))])
    counts = np.searchsorted(heights, heights + 1.5 * CONTACT) - np.arange(len(heights))
    if counts.max(initial=0) < max(8, 0.55 * mask.any(axis=0).sum()) or not relief.is_blocky(mask):
        return [mask]
    upper = mask & (relief.height >= heights[counts.argmax()])
    if (mask & ~upper & relief.crest).sum() > 0.5 * (upper & relief.crest).sum():
        return [mask]  # a container's wall, above its floor
    return [*split_layers(relief, upper), *split_layers(relief, mask & ~upper)]
