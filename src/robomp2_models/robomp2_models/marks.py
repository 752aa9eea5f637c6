"""A scene as a model is shown it: a picture with numbered marks, and a line for each mark."""

import json
import math
from collections.abc import Sequence

import cv2
import numpy as np

from robomp2_core.scene import SceneGraph, SceneObject, Snapshot

VIEW_WIDTH, PICTURE_SIDE = 768, 384
_WHITE, _BLACK, _FONT = (255, 255, 255), (0, 0, 0), cv2.FONT_HERSHEY_SIMPLEX


def marked_view(snapshot: Snapshot) -> np.ndarray:
    """Each object is outlined, and numbered where the number hides little of it."""
    image = fitted(snapshot.view.color, VIEW_WIDTH, enlarge=True).copy()
    labels = cv2.resize(snapshot.labels, image.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    masks = {t.id: (labels == t.id).astype(np.uint8) for t in snapshot.graph if t.id in labels}
    for mask in masks.values():
        contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(image, contours, -1, _WHITE, 1, cv2.LINE_AA)
    for number, mask in masks.items():
        _, depth, _, (x, y) = cv2.minMaxLoc(cv2.distanceTransform(mask, cv2.DIST_L2, 3))
        if depth < 30:  # at its lower edge
            y = int(np.flatnonzero(mask[:, x])[-1]) + 6
        _write(image, str(number), x, y)
    return image


def legend(graph: SceneGraph) -> str:
    """Names are quoted, as they are data."""
    return "\n".join(_line(graph, thing) for thing in sorted(graph, key=lambda thing: thing.id))


def fitted(pixels: np.ndarray, side: int = PICTURE_SIDE, enlarge: bool = False) -> np.ndarray:
    zoom = side / max(pixels.shape[:2])
    if zoom >= 1 and not enlarge:
        return pixels
    size = np.maximum(np.round(np.multiply(pixels.shape[1::-1], zoom)), 1).astype(int)
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC)


def sheet(images: Sequence[np.ndarray]) -> np.ndarray:
    """Images in a grid, each under its number."""
    high, wide = np.max([image.shape[:2] for image in images], axis=0) + np.array([30, 8])
    columns = math.ceil(math.sqrt(len(images)))
    page = np.full((high * math.ceil(len(images) / columns), wide * columns, 3), 128, np.uint8)
    for at, image in enumerate(images):
        top, left = at // columns * high + 30, at % columns * wide
        page[top : top + image.shape[0], left : left + image.shape[1]] = image
        _write(page, f"image {at + 1}", left + 45, top - 14)
    return page


def _line(graph: SceneGraph, thing: SceneObject) -> str:
    x, y = (round(c, 2) + 0.0 for c in thing.xy)
    facts = [f"{thing.id} {json.dumps(thing.name)} ({x:.2f}, {y:.2f})"]
    facts.append(f"{100 * thing.size:.0f}" + f"x{100 * thing.height:.0f}" * (not graph.flat))
    if support := graph.support(thing):
        facts.append(f"{'in' if graph.is_hollow(support) else 'on'} {support.id}")
    return " ".join(facts)


def _write(image: np.ndarray, text: str, x: int, y: int) -> None:
    (wide, high), _ = cv2.getTextSize(text, _FONT, 0.55, 2)
    left = int(np.clip(x - wide // 2, 3, image.shape[1] - wide - 3))
    base = int(np.clip(y + high // 2, high + 3, image.shape[0] - 4))
    cv2.rectangle(image, (left - 3, base - high - 3), (left + wide + 3, base + 3), _BLACK, -1)
    cv2.putText(image, text, (left, base), _FONT, 0.55, _WHITE, 2, cv2.LINE_AA)
