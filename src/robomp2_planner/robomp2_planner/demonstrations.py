"""What example pictures have in common: the scale of an adjective, or the motion of a verb."""

import math
from collections.abc import Sequence

import numpy as np

from robomp2_core.appearance import ANGLES, best_turn, mismatch, silhouette_of
from robomp2_core.errors import Ambiguous, NotFound
from robomp2_core.geometry import XY, as_xy
from robomp2_core.language.scales import Scale, opposite
from robomp2_core.likeness import pairing, subject
from robomp2_core.scene import SceneGraph, SceneObject

Pairs = Sequence[tuple[SceneGraph, SceneGraph]]

OUTWEIGHS = 2.0  # how much more one difference must show than another, to be the one that is meant
SAME_SHIFT = 0.03


def scale_of(word: str, pairs: Pairs) -> str:
    """The scale on which the first object of each pair is more so than the second."""
    to_scale = all(graph.frame == "base" for pair in pairs for graph in pair)
    strengths = {}
    for name in ("tall", "wide", "light"):
        scale = Scale(name, pairs[0][0], [])
        leads = [scale.lead(subject(more), subject(less)) for more, less in pairs]
        lead = float(np.median(leads))
        if abs(lead) > 1 and min(np.sign(lead) * np.array(leads)) > -1:
            strengths[name if lead > 0 else opposite(name)] = abs(lead)
    for both, name in (({"tall", "wide"}, "big"), ({"short", "narrow"}, "small")):
        weaker, stronger = sorted(strengths.get(part, 0.0) for part in both)
        if stronger < 4 * weaker:
            strengths[name] = max(map(strengths.pop, both))
    clear = [name for name in strengths if OUTWEIGHS * strengths[name] > max(strengths.values())]
    if len(clear) == 1:
        return clear[0] if to_scale else {"wide": "big", "narrow": "small"}.get(clear[0], clear[0])
    if clear:
        raise Ambiguous(f'by its examples, "{word}" could mean {" or ".join(clear)}')
    raise Ambiguous(f'the examples of "{word}" do not differ alike in height, size or shade')


def motion_of(pairs: Pairs) -> tuple[XY, float]:
    """The shift and the turn that take the first picture of each pair to the second."""
    moved = [_mover(*pair) for pair in pairs]
    errors = np.array([_turn_errors(*pair) for pair in moved])
    turn = best_turn(errors.mean(axis=0))
    at = round(turn / math.tau * ANGLES)
    misfit = errors.take([at - 1, at, at + 1], axis=1, mode="wrap").min(axis=1) - errors.min(axis=1)
    shifts = np.array([np.subtract(after.xy, before.xy) for before, after in moved])
    # A turn about some other point than its middle shifts an object by less than its size.
    sizes = np.array([before.size for before, _ in moved])
    stays = (np.hypot(*shifts.T) < (sizes / 2 if abs(turn) > 0.1 else 0.01)).all()
    if not stays and any(graph.frame != "base" for pair in pairs for graph in pair):
        raise Ambiguous("the examples are not from the robot's camera, so they show no distance")
    if misfit.max() > 0.03 or not (stays or np.ptp(shifts, axis=0).max() < SAME_SHIFT):
        raise Ambiguous("the examples do not all show the same motion")
    if stays and abs(turn) < 0.1:
        raise Ambiguous("the examples show nothing move or turn")
    return (0.0, 0.0) if stays else as_xy(shifts.mean(axis=0)), turn if abs(turn) > 0.1 else 0.0


def _mover(before: SceneGraph, after: SceneGraph) -> tuple[SceneObject, SceneObject]:
    """Of the objects that both pictures show, the one that has changed the most."""
    pairs = pairing(before.objects, after.objects, before.frame == "base").items()
    if not pairs:
        raise NotFound("the two pictures of an example have no object in common")
    return max(
        pairs, key=lambda pair: (pair[0].outline ^ pair[1].outline).area / pair[0].outline.area
    )


def _turn_errors(before: SceneObject, after: SceneObject) -> np.ndarray:
    return mismatch(silhouette_of(before.outline), silhouette_of(after.outline))
