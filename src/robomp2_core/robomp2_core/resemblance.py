"""How far two objects look alike: in paint, pattern, outline and size. Distances start at 0."""

import math

import numpy as np
import shapely

from robomp2_core.appearance import mismatch, palette_distance
from robomp2_core.geometry import largest
from robomp2_core.scene import SceneObject

UNSEEN = 0.25  # the most that an outline counts against a match if part of it is out of view
CLOSE_UP = 0.12  # and the most that its size does, if a picture shows it enlarged
OTHER_PATTERN = 0.08
SAME_PALETTE = 0.12
FEW = 120  # pixels, which give only a rough outline
ROUND, SQUARE = 0.89, 0.883  # the shares of the circle, and of the rectangle, around an outline


def unlikeness(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """Between an object in a picture and one on the table, in all respects."""
    comparable = to_scale and shown.whole and thing.whole and 0.5 < scale(shown, thing) < 2
    pattern = OTHER_PATTERN * comparable * _pattern_doubt(shown, thing)
    return paint_distance(shown, thing) + pattern + seen_form_distance(shown, thing, to_scale)


def paint_distance(a: SceneObject, b: SceneObject) -> float:
    return palette_distance(a.appearance.palette, b.appearance.palette)


def scale(shown: SceneObject, thing: SceneObject) -> float:
    """The ratio of their areas."""
    return float(shown.outline.convex_hull.area / thing.outline.convex_hull.area)


def form_distance(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """A picture may show the top alone, or the sides as well."""
    a, b = shown.appearance, thing.appearance
    shape = float(mismatch(np.array([b.silhouette, b.profile]), a.silhouette).min())
    if _is_wiry(shown) and _is_wiry(thing):
        shape /= 8
    coarse = 28 / b.pixels if b.pixels < FEW else 0.0
    size = 0.25 * abs(math.log(scale(shown, thing))) if to_scale else 0.0
    return max(4 * shape - coarse, 0) + (min(size, CLOSE_UP) if scale(shown, thing) > 4 else size)


def seen_form_distance(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """As `form_distance`, but what is out of view might be anything."""
    form = form_distance(shown, thing, to_scale)
    if not to_scale or (shown.whole and thing.whole):
        return form
    return min(form, UNSEEN if 0.4 < scale(shown, thing) < 2.5 else UNSEEN + 0.03)


def share_a_pattern(a: SceneObject, b: SceneObject) -> bool:
    return _pattern_doubt(a, b) < 0.7


def same_texture(a: SceneObject, b: SceneObject) -> bool:
    """Whether they wear the same paints in the same pattern, at whatever scale."""
    named_alike = set(a.colors) == set(b.colors) and _shade_distance(a, b) < 0.2
    return share_a_pattern(a, b) and (named_alike or paint_distance(a, b) < SAME_PALETTE)


def are_copies(a: SceneObject, b: SceneObject) -> bool:
    """By their words, since from an angle their shaded sides give copies different palettes."""
    first, second = ((set(thing.colors), thing.pattern, thing.shapes[:1]) for thing in (a, b))
    return (
        first == second
        and _shade_distance(a, b) < 0.04
        and abs(a.height - b.height) < 0.003
        and form_distance(a, b, True) < 0.05 + 20 / b.appearance.pixels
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
        oblong = box.length**2 > 16.15 * box.area  # as the box is that a rhombus nearly fills
        convex = body.area > 0.92 * body.convex_hull.area
        if convex and body.area > (SQUARE + 0.05 * oblong) * box.area:
            return "square"
    return next(iter(thing.shapes), "")


def _pattern_doubt(a: SceneObject, b: SceneObject) -> float:
    """From 0 to 1: the doubt that each has the other's pattern."""
    if a.pattern == b.pattern:
        return 0.0
    return (a.patterns.get(b.pattern, 1) + b.patterns.get(a.pattern, 1)) / 2


def _shade_distance(a: SceneObject, b: SceneObject) -> float:
    return abs(a.appearance.brightness - b.appearance.brightness)


def _is_wiry(thing: SceneObject) -> bool:
    """Whether it is so few pixels thick that one more or less is much of it."""
    outline, pixels = thing.outline, thing.appearance.pixels
    return bool(2 * math.sqrt(outline.area * pixels) / outline.length < 3.3 and pixels > 2 * FEW)
