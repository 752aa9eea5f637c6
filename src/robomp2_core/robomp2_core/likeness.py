"""Matching what a picture shows to the objects on the table."""

import math
from collections.abc import Sequence

import numpy as np

from robomp2_core.appearance import mismatch, palette_distance
from robomp2_core.errors import BadInput
from robomp2_core.scene import SceneGraph, SceneObject

UNLIKE = 0.4  # from here on, two objects are not the same
UNSEEN = 0.25  # the most that an outline counts against a match if part of it is out of view
TIE = 0.012


def unlikeness(shown: SceneObject, thing: SceneObject, to_scale: bool) -> float:
    """About 0 for the same object. A picture may show the top alone, or the sides as well."""
    a, b = shown.appearance, thing.appearance
    colors = palette_distance(a.palette, b.palette)
    shape = float(mismatch(np.array([b.silhouette, b.profile]), a.silhouette).min())
    size = abs(math.log(shown.footprint.area / thing.footprint.area)) if to_scale else 0.0
    form = 4 * shape + 0.25 * size
    partly_unseen = to_scale and not (shown.whole and thing.whole)
    return colors + (min(form, UNSEEN) if partly_unseen else form)


def pictured(picture: SceneGraph, things: Sequence[SceneObject]) -> list[SceneObject]:
    """The objects that look most like the largest one in `picture`, if they look like it."""
    if not picture.objects:
        raise BadInput("a picture shows no object: it needs a plain background")
    shown = max(picture, key=lambda thing: thing.footprint.area)
    scores = [unlikeness(shown, thing, picture.frame == "base") for thing in things]
    limit = min(min(scores, default=0.0) + TIE, UNLIKE)
    return [thing for thing, score in zip(things, scores, strict=True) if score < limit]
