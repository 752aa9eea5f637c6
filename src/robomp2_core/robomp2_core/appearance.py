"""How an object looks, in a form that can be compared at any turn and scale."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from shapely import Polygon

from robomp2_core.geometry import wrap

ANGLES, RINGS = 72, 20
SPAN = 2.4  # how far the rings reach, in radii of gyration
_CANVAS = 96
_RING_AREAS = (np.arange(RINGS, dtype=np.float32) + 0.5) / RINGS
_TURNS = np.add.outer(np.arange(ANGLES), np.arange(ANGLES)) % ANGLES
_HUES, _GREYS = 18, 4


@dataclass(frozen=True, eq=False)
class Appearance:
    palette: np.ndarray  # the share of each colour bin; it sums to one
    silhouette: np.ndarray  # (ANGLES, RINGS): the outline in the object's own frame
    profile: np.ndarray  # (ANGLES, RINGS): the mask as the camera saw it, sides and all
    brightness: float  # 0 to 1


def palette_of(pixels: np.ndarray) -> np.ndarray:
    """A soft histogram of RGB `pixels` (n, 3) over hue and saturation, and grey level.

    Shading changes neither hue nor saturation, so a side and a top give the same palette.
    """
    hue, saturation, value = hsv_of(pixels).T
    colored = np.clip((saturation - 0.10) / 0.12, 0, 1) * np.clip((value - 0.10) / 0.12, 0, 1)
    vivid = np.clip((saturation - 0.35) / 0.35, 0, 1)
    bright = np.clip((value - 0.45) / 0.3, 0, 1)
    tones = [tone * shade for tone in (1 - vivid, vivid) for shade in (1 - bright, bright)]
    bins = [_spread(hue / 360 * _HUES, colored * tone, _HUES) for tone in tones]
    bins.append(_spread(value * (_GREYS - 1), 1 - colored, _GREYS))
    return np.asarray(np.concatenate(bins) / len(pixels), np.float32)


def hsv_of(pixels: np.ndarray) -> np.ndarray:
    """RGB bytes (n, 3) as hue in degrees, and saturation and value from 0 to 1."""
    return cv2.cvtColor(pixels[None].astype(np.float32) / 255, cv2.COLOR_RGB2HSV)[0]


def _spread(position: np.ndarray, weight: np.ndarray, bins: int) -> np.ndarray:
    low, share = np.divmod(position, 1)
    index = np.concatenate([low, low + 1]).astype(int) % bins
    return np.bincount(index, np.concatenate([weight * (1 - share), weight * share]), bins)


def palette_distance(a: np.ndarray, b: np.ndarray) -> float:
    """0 for the same colours, 1 for none in common."""
    return max(0.0, 1 - float(np.sqrt(a * b).sum()))


def silhouette_of(outline: Polygon) -> np.ndarray:
    """The outline in polar form about its centroid, at a standard size."""
    centre = np.array(outline.centroid.coords[0])
    scale = 0.48 * _CANVAS / np.abs(shapely.get_coordinates(outline) - centre).max()
    rings = [
        np.round(((np.array(ring.coords) - centre) * scale + _CANVAS / 2) * 16).astype(np.int32)
        for ring in (outline.exterior, *outline.interiors)
    ]
    return polar(cv2.fillPoly(np.zeros((_CANVAS, _CANVAS), np.uint8), rings, 1, shift=4))


def polar(mask: np.ndarray) -> np.ndarray:
    """Resample a mask to (ANGLES, RINGS), the angle running from its columns to its rows."""
    image = np.pad(mask, 4).astype(np.float32)
    moments = cv2.moments(image)
    area = max(moments["m00"], 1.0)
    gyration = max(math.sqrt((moments["mu20"] + moments["mu02"]) / area), 1.0)
    angles = np.arange(ANGLES)[:, None] * math.tau / ANGLES
    radii = _RING_AREAS * SPAN * gyration
    columns = (moments["m10"] / area + radii * np.cos(angles)).astype(np.float32)
    rows = (moments["m01"] / area + radii * np.sin(angles)).astype(np.float32)
    return cv2.remap(
        cv2.GaussianBlur(image, (0, 0), gyration / 14), columns, rows, cv2.INTER_LINEAR
    )


def mismatch(models: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """How badly each of `models` (..., ANGLES, RINGS) fits `seen` at each turn: 0 to 1."""
    turned = (seen * _RING_AREAS)[_TURNS].reshape(ANGLES, -1)
    shared = models.reshape(*models.shape[:-2], -1) @ turned.T
    total = (models**2 @ _RING_AREAS).sum(axis=-1) + (seen**2 @ _RING_AREAS).sum()
    return np.asarray(1 - 2 * shared / np.maximum(total[..., None], 1e-9))


def best_turn(errors: np.ndarray, near: float = 0.0) -> float:
    """The turn that fits best; of those that symmetry makes as good, the closest to `near`."""
    before, after = np.roll(errors, 1), np.roll(errors, -1)
    if np.ptp(errors) < 0.003:
        return near
    good = (errors <= np.minimum(before, after)) & (errors <= 1.3 * errors.min() + 0.003)
    vertex = (before - after) / np.maximum(2 * (before + after - 2 * errors), 1e-9)
    turns = (np.arange(ANGLES) + vertex)[good] * math.tau / ANGLES
    return wrap(float(min(turns, key=lambda turn: abs(wrap(turn - near)))))
