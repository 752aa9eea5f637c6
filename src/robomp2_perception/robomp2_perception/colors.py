"""Colour and pattern words for an object's pixels."""

import cv2
import numpy as np

from robomp2_core.vocabulary import Vocabulary
from robomp2_perception import regions
from robomp2_perception.sighting import Sighting

SECOND_COLOR = 0.12  # the share of pixels that earns a colour a mention
MARKINGS = {"gray": 1, "black": 2, "white": 3}  # named after any true colour that they go with


def describe(sighting: Sighting, vocabulary: Vocabulary) -> tuple[tuple[str, ...], str]:
    """Its colours, the main one first, and its pattern."""
    stage, names = sighting.stage, list(vocabulary.colors)
    window, mask = regions.crop(sighting.lit, stage.color.shape, 1)
    named = np.full(mask.shape, -1)
    named[mask] = vocabulary.name_pixels(stage.color[window][mask])
    core = regions.morph(mask, cv2.MORPH_ERODE, 3)
    counted = named[core if core.sum() > 0.3 * mask.sum() else mask]
    shares = np.bincount(counted + 1, minlength=len(names) + 1)[1:] / len(counted)
    main = [k for k in np.argsort(-shares)[:3] if shares[k] > SECOND_COLOR]
    paints = [np.median(stage.color[window][named == k], axis=0) for k in main]
    main = [
        k
        for i, k in enumerate(main)
        if not any(regions.same_paint(paints[i], p) for p in paints[:i])
    ]
    colors = tuple(sorted((names[k] for k in main), key=lambda name: MARKINGS.get(name, 0)))
    if len(main) < 2:
        return colors, "plain"
    if not sighting.regular or shares[main[:2]].sum() < 0.9:
        return colors, "patterned"
    return colors, _pattern(*(core & (named == k) for k in main[:2]))


def _pattern(ground: np.ndarray, marks: np.ndarray) -> str:
    """Stripes have edges in one direction; dots are islands in one ground; checks cut it up."""
    signed = cv2.GaussianBlur(ground.astype(np.float32) - marks, (0, 0), 0.8)
    inner = regions.morph(ground | marks, cv2.MORPH_ERODE, 3)
    dy, dx = (slope[inner] for slope in np.gradient(signed))
    if abs(((dx + 1j * dy) ** 2).sum()) > 0.55 * (dx**2 + dy**2).sum() > 0:
        return "striped"
    _, _, stats, _ = cv2.connectedComponentsWithStats(ground.astype(np.uint8), connectivity=4)
    islands = cv2.connectedComponents(marks.astype(np.uint8), connectivity=4)[0] - 1
    if islands < 3:
        return "patterned"
    balanced = marks.sum() > 0.62 * ground.sum()
    cut_up = stats[1:, cv2.CC_STAT_AREA].max(initial=0) < 0.7 * ground.sum()
    return "checkered" if balanced and cut_up else "dotted"
