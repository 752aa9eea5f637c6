"""Matching what a picture shows to the objects on the table, and objects to each other."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from robomp2_core.appearance import mismatch, palette_distance
from robomp2_core.errors import BadInput
from robomp2_core.geometry import largest
from robomp2_core.scene import SceneGraph, SceneObject

UNLIKE = 0.4  # from here on, two objects are not the same
TWIN = 0.15  # below this, they are
UNSEEN = 0.25  # the most that an outline counts against a match if part of it is out of view
CLOSE_UP = 0.12  # and the most that its size does, if a picture shows it enlarged
OTHER_PATTERN = 0.08
TIE = 0.008
FEW = 120  # pixels, which give only a rough outline
SAME_PALETTE = 0.12
ROUND, SQUARE = 0.89, 0.875  # the shares of the circle, and of the rectangle, around an outline


def unlikeness(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """About 0 for the same object."""
    comparable = to_scale and shown.whole and thing.whole and 0.5 < _scale(shown, thing) < 2
    pattern = OTHER_PATTERN * comparable * _pattern_doubt(shown, thing)
    return _surface(shown, thing) + pattern + _seen_form(shown, thing, to_scale)


def is_twin(shown: SceneObject, thing: SceneObject) -> bool:
    """Whether a picture that is to scale surely shows this object."""
    surface = 0.0 if is_grey(shown) else _surface(shown, thing)
    as_big = 0.6 < _scale(shown, thing) < 1.6
    return as_big and surface + _form(shown, thing, True) < TWIN


def is_grey(shown: SceneObject) -> bool:
    """In a picture, plain grey leaves the colour open."""
    neutral = shown.colors[:1] in (("gray",), ("white",)) and shown.pattern == "plain"
    return neutral and 0.3 < shown.appearance.brightness < 0.8


def subject(picture: SceneGraph) -> SceneObject:
    """The object that a picture stands for: its largest."""
    if not picture.objects:
        raise BadInput("a picture shows no object: it needs a plain background")
    return max(picture, key=lambda thing: thing.footprint.area)


def lookalikes(
    shown: SceneObject, things: Sequence[SceneObject], to_scale: bool
) -> list[SceneObject]:
    """The objects that look most like `shown`, if they look like it."""
    if is_grey(shown):
        shaped = _closest({t: _seen_form(shown, t, to_scale) for t in things}, UNSEEN + TIE, 1.6)
        shaped = [t for t in shaped if _is_as_round(shown, t)] or shaped
        return [thing for thing in shaped if _surface(shown, thing) < 0.04] or shaped
    alike = _closest({thing: unlikeness(shown, thing, to_scale) for thing in things}, UNLIKE)
    best = min(alike, key=lambda thing: _surface(shown, thing), default=shown)
    return [
        t
        for t in things
        if (t in alike and (_surface(best, t) < TIE or not t.whole or _share_a_pattern(best, t)))
        or (alike and _are_copies(best, t))
    ]


def pairing(
    shown: Sequence[SceneObject], things: Sequence[SceneObject], to_scale: bool
) -> dict[SceneObject, SceneObject]:
    """Pair a picture's objects with others, so that all pairs look most alike. Some may be left."""
    if not shown or not things:
        return {}
    costs = np.array([[unlikeness(seen, thing, to_scale) for thing in things] for seen in shown])
    distances = np.linalg.norm([[np.subtract(s.xy, t.xy) for t in things] for s in shown], axis=2)
    pairs = zip(*linear_sum_assignment(np.minimum(costs, UNLIKE) + 0.01 * distances), strict=True)
    return {shown[row]: things[k] for row, k in pairs if costs[row, k] < UNLIKE}


def same_texture(a: SceneObject, b: SceneObject) -> bool:
    """Whether they wear the same paints in the same pattern, at whatever scale."""
    alike = _surface(a, b) < SAME_PALETTE
    return _share_a_pattern(a, b) and (
        alike or (set(a.colors) == set(b.colors) and _as_light(a, b))
    )


def profile_of(thing: SceneObject) -> str:
    """The outline of its body, without holes or handles: round, square, or else its shape."""
    outline = thing.footprint
    radius = 0.35 * shapely.maximum_inscribed_circle(outline, 0.001).length
    body = largest(outline.buffer(-radius)).buffer(radius, join_style="mitre") & outline
    if body.area > 0.8 * outline.area:
        if body.area > ROUND * math.pi * shapely.minimum_bounding_radius(body) ** 2:
            return "round"
        box = body.minimum_rotated_rectangle
        oblong = (
            box.length**2 > 16.15 * box.area
        )  # as is the box around a rhombus, which is as full
        if body.area > (SQUARE + 0.06 * oblong) * box.area:
            return "square"
    return next(iter(thing.shapes), "")


def _is_as_round(a: SceneObject, b: SceneObject) -> bool:
    """A hexagon and a disc differ by less than two views of a letter do."""
    return a.shapes[:1] == b.shapes[:1] or (profile_of(a) == "round") == (profile_of(b) == "round")


def _are_copies(a: SceneObject, b: SceneObject) -> bool:
    """From an angle, the shaded sides that are in view give two copies different palettes."""
    named_alike = (set(a.colors), a.pattern, a.shapes[:1]) == (
        set(b.colors),
        b.pattern,
        b.shapes[:1],
    )
    as_light = abs(a.appearance.brightness - b.appearance.brightness) < 0.04
    return (
        named_alike
        and as_light
        and abs(a.height - b.height) < 0.003
        and _form(a, b, True) < 0.05 + 20 / b.appearance.pixels
    )


def _share_a_pattern(a: SceneObject, b: SceneObject) -> bool:
    return _pattern_doubt(a, b) < 0.7


def _pattern_doubt(a: SceneObject, b: SceneObject) -> float:
    """From 0 to 1: the doubt that each has the other's pattern."""
    if a.pattern == b.pattern:
        return 0.0
    return (a.patterns.get(b.pattern, 1) + b.patterns.get(a.pattern, 1)) / 2


def _as_light(a: SceneObject, b: SceneObject) -> bool:
    return abs(a.appearance.brightness - b.appearance.brightness) < 0.2


def _surface(a: SceneObject, b: SceneObject) -> float:
    return palette_distance(a.appearance.palette, b.appearance.palette)


def _scale(shown: SceneObject, thing: SceneObject) -> float:
    return float(shown.outline.convex_hull.area / thing.outline.convex_hull.area)


def _form(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """A picture may show the top alone, or the sides as well."""
    a, b = shown.appearance, thing.appearance
    shape = float(mismatch(np.array([b.silhouette, b.profile]), a.silhouette).min())
    size = 0.25 * abs(math.log(_scale(shown, thing))) if to_scale else 0.0
    size = min(size, CLOSE_UP) if _scale(shown, thing) > 4 else size
    coarse = (14 if thing.whole else 28) / b.pixels if b.pixels < FEW else 0.0
    if _is_wiry(shown) and _is_wiry(thing):
        shape /= 8
    return max(4 * shape - coarse, 0) + size


def _is_wiry(thing: SceneObject) -> bool:
    """Whether it is so few pixels thick that one more or less is much of it."""
    outline = thing.outline
    thickness = 2 * math.sqrt(outline.area * thing.appearance.pixels) / outline.length
    return bool(thickness < 3.3 and thing.appearance.pixels > 2 * FEW)


def _seen_form(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    form = _form(shown, thing, to_scale)
    partly_unseen = to_scale and not (shown.whole and thing.whole)
    return (
        min(form, UNSEEN + 0.03 * (not 0.4 < _scale(shown, thing) < 2.5)) if partly_unseen else form
    )


def _closest(
    scores: dict[SceneObject, float], limit: float, spread: float = 1.0
) -> list[SceneObject]:
    """The best, and those that only the coarseness of the pixels may have put behind it."""
    best = spread * min(scores.values(), default=0.0)
    return [
        t
        for t, score in scores.items()
        if score < min(best + TIE + 2.5 / t.appearance.pixels, limit)
    ]
