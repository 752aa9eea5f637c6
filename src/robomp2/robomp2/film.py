"""Collecting the frames of a run's animation."""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image

MAX_FRAMES = 60
FIRST_INTERVAL = 0.33  # seconds of the run between frames


class Film:
    """Holds a bounded number of frames: when it is full, it keeps every other one."""

    def __init__(self) -> None:
        self._frames: list[np.ndarray] = []
        self._interval, self._next = FIRST_INTERVAL, 0.0

    def offer(self, seconds: float, shoot: Callable[[], np.ndarray]) -> None:
        """Take a frame if one is due."""
        if seconds >= self._next:
            self.add(shoot())
            self._next = seconds + self._interval

    def add(self, frame: np.ndarray) -> None:
        if len(self._frames) == MAX_FRAMES:
            self._frames, self._interval = self._frames[::2], 2 * self._interval
        self._frames.append(frame)

    def gif(self) -> bytes:
        """Empty if there is nothing to animate."""
        if len(self._frames) < 2:
            return b""
        palette = Image.fromarray(np.vstack([self._frames[0], self._frames[-1]])).quantize(
            128, Image.Quantize.FASTOCTREE
        )
        first, *rest = (
            Image.fromarray(f).quantize(palette=palette, dither=Image.Dither.NONE)
            for f in self._frames
        )
        durations = [160 if len(rest) > 1 else 1200] * len(rest) + [1500]
        first.save(
            file := io.BytesIO(),
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
        )
        return file.getvalue()
