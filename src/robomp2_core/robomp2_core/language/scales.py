"""Ordering objects: by size, height, position, distance and shade."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from robomp2_core.geometry import DIRECTIONS, XY, direction
from robomp2_core.scene import SceneGraph, SceneObject

Measure = Callable[[SceneObject], float]

# Each scale's measures, with the difference that a person would notice. The second one breaks
# ties of the first. Sizes are logarithms, so their differences are ratios.
_SCALES: dict[str, list[tuple[Measure, float]]] = {
    "big": [
        (lambda t: math.log(t.size), 0.09),
        (lambda t: math.log(t.outline.area * t.height), 0.3),
    ],
    "wide": [(lambda t: math.log(t.size), 0.09)],
    "thick": [(lambda t: math.log(t.size), 0.09), (lambda t: t.height, 0.004)],
    "tall": [(lambda t: t.height, 0.004)],
    "high": [(lambda t: t.bottom, 0.004)],
    "light": [(lambda t: t.appearance.brightness, 0.06)],
}
_OPPOSITES = {
    "small": "big",
    "thin": "thick",
    "narrow": "wide",
    "short": "tall",
    "low": "high",
    "dark": "light",
}
_OPPOSITES |= {"near": "far"}
APART = 0.008  # the least difference in position that counts


def opposite(name: str) -> str:
    """The same scale, the other way round. One that has no word for that is "less" so."""
    pairs = _OPPOSITES | {more: less for less, more in _OPPOSITES.items()}
    return pairs.get(name) or (name[5:] if name.startswith("less ") else f"less {name}")


def is_quality(name: str) -> bool:
    """Whether a scale tells what objects are like, rather than where they are."""
    places = {"high", "low", "near", "far", "middle", "medium", "color", *DIRECTIONS}
    return not places & set(name.split())


class Scale:
    """A way to order objects. Higher is more so: on "small", the smallest is highest."""

    def __init__(
        self,
        name: str,
        graph: SceneGraph,
        among: Sequence[SceneObject],
        origin: XY | str | None = None,
    ) -> None:
        self._sign = -1 if name in _OPPOSITES else 1
        self.midpoint: float | None = None  # of a direction: the middle of the table
        centre = graph.table.centroid.coords[0]
        if name in ("near", "far") and origin == "me":
            self._measures = [(lambda t: -t.xy[0], APART)]
        elif name in ("near", "far"):
            point = origin if isinstance(origin, tuple) else (0.0, 0.0)
            self._measures = [(lambda t: math.dist(t.xy, point), APART)]
        elif name in ("middle", "medium"):
            self._measures = [_middle(name, among, centre)]
        elif name in _SCALES or name in _OPPOSITES:
            self._measures = _SCALES[_OPPOSITES.get(name, name)]
        else:
            axis = direction(name)
            self._measures = [(lambda t: float(np.dot(t.xy, axis)), APART)]
            self.midpoint = float(np.dot(centre, axis))

    def value(self, thing: SceneObject) -> float:
        return self._sign * self._measures[0][0](thing)

    def lead(self, a: SceneObject, b: SceneObject) -> float:
        """How much more so `a` is than `b`, in differences that can just be noticed."""
        return (self.value(a) - self.value(b)) / self._measures[0][1]

    def compare(self, a: SceneObject, b: SceneObject) -> int:
        """1 if `a` is noticeably more so than `b`, -1 if less, else 0."""
        for measure, noticeable in self._measures:
            if abs(difference := measure(a) - measure(b)) > noticeable:
                return self._sign if difference > 0 else -self._sign
        return 0


def _middle(name: str, among: Sequence[SceneObject], centre: XY) -> tuple[Measure, float]:
    """The median of a row, a stack or a range of sizes; with no median, the table's centre."""
    if name == "medium":
        median = float(np.median([thing.size for thing in among]))
        return lambda t: -abs(t.size - median), 0.004
    if len(among) < 3 or len(among) % 2 == 0:
        return lambda t: -math.dist(t.xy, centre), 0.03
    points = np.array([(*thing.xy, thing.bottom) for thing in among])
    axis = int(np.ptp(points, axis=0).argmax())
    median = float(np.median(points[:, axis]))
    return lambda t: -abs((*t.xy, t.bottom)[axis] - median), APART
