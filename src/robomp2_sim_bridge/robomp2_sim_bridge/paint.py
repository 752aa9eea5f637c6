"""Textures for generated objects."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

PERIOD = 0.016  # of every pattern, in metres
SHADOW = 0.7  # edges are this dark: the renderer has no contact shadows of its own
TEXELS = 256

RGB = tuple[int, int, int]

# Where the second colour goes, for positions in periods.
PATTERNS: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    "plain": lambda x, y: np.zeros(x.shape, bool),
    "striped": lambda x, y: (x + y) / np.sqrt(2) % 1 < 0.42,
    "dotted": lambda x, y: np.hypot((x + np.floor(y) / 2) % 1 - 0.5, y % 1 - 0.5) < 0.27,
    "checkered": lambda x, y: (np.floor(1.6 * x + 0.5) + np.floor(1.6 * y + 0.5)) % 2 == 1,
}


@dataclass(frozen=True)
class Paint:
    color: RGB
    pattern: str = "plain"
    second: RGB | None = None

    def texture(self, extent: float) -> np.ndarray:
        """The pattern over a square `extent` wide, with its shadowed copy on the right."""
        axis = np.linspace(-extent / 2, extent / 2, TEXELS) / PERIOD
        pale = min(self.color) > 100 and np.ptp(self.color) < 40
        second = self.second or ((24, 24, 26) if pale else (246, 246, 244))
        shades = np.array(
            [self.color, second, *np.multiply((self.color, second), SHADOW)], np.uint8
        )
        lit = PATTERNS[self.pattern](*np.meshgrid(axis, axis)).astype(np.uint8)
        return shades.take(np.hstack([lit, lit + 2]), axis=0)
