"""The camera's view with each object outlined and named."""

import cv2
import numpy as np

from robomp2_core.scene import Snapshot

INK = (255, 255, 255)


def annotate(snapshot: Snapshot, width: int = 960) -> np.ndarray:
    zoom = width / snapshot.view.color.shape[1]
    image = cv2.resize(snapshot.view.color, None, fx=zoom, fy=zoom)
    labels = cv2.resize(snapshot.labels, image.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    masks = {thing: (labels == thing.id).astype(np.uint8) for thing in snapshot.graph}
    for mask in masks.values():
        contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(image, contours, -1, INK, 1, cv2.LINE_AA)
    taken: list[tuple[int, int, int]] = []
    for thing, mask in masks.items():
        if not mask.any():
            continue
        left, top, wide, high = cv2.boundingRect(mask)
        text = f"{thing.id} {thing.name}"
        (length, _), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.45, 1)
        x = int(np.clip(left + (wide - length) // 2, 2, width - length - 2))
        y = min(top + high + 16, image.shape[0] - 6)
        while any(
            abs(y - row) < 18 and x < end and start < x + length for start, end, row in taken
        ):
            y += 18
        taken.append((x, x + length, y))
        cv2.rectangle(image, (x - 3, y - 13), (x + length + 3, y + 4), (20, 22, 26), cv2.FILLED)
        cv2.putText(image, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.45, INK, 1, cv2.LINE_AA)
    return image
