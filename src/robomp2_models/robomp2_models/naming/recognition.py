"""How likely each object is to be a named thing, by an image encoder.

Its scores for absent things overlap those for present ones, so no threshold tells them apart.
Instead, a name has to hold its own against all the others in the catalogue.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

import cv2
import numpy as np
from scipy.special import expit, logsumexp

from robomp2_core.scene import Snapshot
from robomp2_models.naming.catalogue import Catalogue

if TYPE_CHECKING:
    from robomp2_models.siglip import Siglip

SHORTLIST = 8  # names that are scored again, with all their other words
NAMELESS = -2.5  # the log odds with which "none of these" competes
MEASURED = 2.0  # the lead of a name that geometry has found, such as "bowl"
SMALLEST = 400  # pixels: fewer show too little


@dataclass(frozen=True)
class Looks:
    """What the encoder makes of one object."""

    vector: np.ndarray
    odds: dict[str, float]  # the log odds of its likeliest names

    def belief(self, names: Collection[str]) -> float:
        """That it is one of these, and not the likeliest other thing."""
        asked = [odds for name, odds in self.odds.items() if name in names]
        others = [odds for name, odds in self.odds.items() if name not in names]
        return float(expit(logsumexp([-np.inf, *asked]) - max([NAMELESS, *others])))

    @property
    def best(self) -> float:
        return max(NAMELESS, *self.odds.values())


class Recognition:
    def __init__(self, snapshot: Snapshot, encoder: "Siglip", catalogue: Catalogue) -> None:
        self._snapshot, self._encoder, self.catalogue = snapshot, encoder, catalogue
        self._looks: dict[int, Looks | None] = {}

    def looks(self, number: int) -> Looks | None:
        """None if too little of the object is in view."""
        if number not in self._looks:
            mask = self._snapshot.labels == number
            looks = self._looks[number] = self._judged(mask) if mask.sum() >= SMALLEST else None
            thing = self._snapshot.graph.get(number)
            if looks and thing and (shape := next(iter(thing.shapes), "")) in self.catalogue.things:
                looks.odds[shape] = looks.best + MEASURED
        return self._looks[number]

    def odds(self, looks: Looks, name: str, *words: str) -> float:
        captions = self._encoder.captions([*[_caption(name)] * (1 + len(words)), name, *words])
        return float(self._encoder.logits(looks.vector, _mean(captions)[None])[0])

    def vector(self, photo: np.ndarray) -> np.ndarray:
        return self._vector(photo, np.ones(photo.shape[:2], bool))

    def _vector(self, color: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return _mean(self._encoder.images(_crops(color, mask)))

    def _judged(self, mask: np.ndarray) -> Looks:
        looks = Looks(self._vector(self._snapshot.view.color, mask), {})
        names, things = self.catalogue.names, self.catalogue.things
        rough = self._encoder.captions([*map(_caption, names)]) @ looks.vector
        for name in (names[k] for k in np.argsort(-rough)[:SHORTLIST]):
            looks.odds[name] = self.odds(looks, name, *things[name].words)
        return looks


def _crops(color: np.ndarray, mask: np.ndarray) -> list[np.ndarray]:
    """Its box, which the encoder stretches; and a square, which keeps its shape but shows more."""
    x, y, wide, high = cv2.boundingRect(mask.astype(np.uint8))
    side = round(1.15 * max(wide, high))
    shift = np.array([[1, 0, (side - wide) / 2 - x], [0, 1, (side - high) / 2 - y]])
    square = cv2.warpAffine(color, shift, (side, side), borderValue=(255, 255, 255))
    return [color[max(y - 4, 0) : y + high + 4, max(x - 4, 0) : x + wide + 4], square]


def _caption(name: str) -> str:
    return f"a photo of a {name}."


def _mean(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors.sum(axis=0) / np.linalg.norm(vectors.sum(axis=0)))
