"""The shapes and paints that each level draws on."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from robomp2_core.vocabulary import load_vocabulary
from robomp2_sim_bridge import solids
from robomp2_sim_bridge.paint import RGB, Paint
from robomp2_sim_bridge.solids import Solid
from robomp2_sim_bridge.suite.layout import Crowded

LEVELS = ("L1", "L2", "L3", "L4")
CONTAINERS = ("bowl", "tray")
COMMON = (
    *("block", "cylinder", "ring", "triangle", "cross", "heart", "pentagon"),
    *(f"letter {letter}" for letter in "AEFLTV"),
)
HELD_OUT = ("hexagon", "star", "diamond", *(f"letter {letter}" for letter in "GKPR"))
COLORS = ("red", "blue", "yellow", "green", "purple", "orange", "cyan", "pink")
PAIRS = (
    *((color, "white") for color in ("red", "blue", "green", "purple", "orange")),
    *((color, "yellow") for color in ("red", "blue", "green", "purple")),
    ("red", "blue"),
    ("red", "green"),
)
DARK = 0.55  # the brightness of a paint's dark version


def rgb(color: str, brightness: float = 1.0) -> RGB:
    red, green, blue = np.multiply(load_vocabulary().colors[color].rgb, brightness)
    return int(red), int(green), int(blue)


@dataclass(frozen=True)
class Finish:
    """A paint that has a name."""

    colors: tuple[str, ...]
    pattern: str = "plain"
    brightness: float = 1.0

    def __str__(self) -> str:
        return f"{' and '.join(self.colors)} {self.pattern}".removesuffix(" plain")

    @property
    def paint(self) -> Paint:
        first, *second = (rgb(color, self.brightness) for color in self.colors)
        return Paint(first, self.pattern, *second)

    def passes_for(self, other: "Finish") -> bool:
        """Whether one name could be meant for both, as "red" could for red stripes.

        A thin letter shows too little of a pattern to tell two in the same colours apart.
        """
        if "plain" in (self.pattern, other.pattern):
            return not set(self.colors).isdisjoint(other.colors)
        return self.colors == other.colors


GREY = Finish(("gray",), brightness=1.4)
FINISHES = (
    *(Finish((color,)) for color in COLORS),
    *(Finish(pair, pattern) for pattern in ("striped", "dotted", "checkered") for pair in PAIRS),
)


@dataclass(frozen=True)
class Piece:
    """An object that has no place yet."""

    shape: str
    finish: Finish
    size: float
    height: float

    @cached_property
    def solid(self) -> Solid:
        return solids.of_shape(load_vocabulary().shapes[self.shape], self.size, self.height)

    @property
    def grey(self) -> "Piece":
        return replace(self, finish=GREY)


class Stock:
    """Draws pieces. Unless asked for a particular one, it never repeats a shape or a paint."""

    def __init__(self, level: str, chance: random.Random) -> None:
        self._chance = chance
        self.shapes = {"L3": HELD_OUT, "L4": COMMON + HELD_OUT}.get(level, COMMON)
        halves = FINISHES[::2], FINISHES[1::2]
        palettes = {"L1": halves, "L2": halves[::-1]}.get(level, (FINISHES, FINISHES))
        self._for_things, self._for_containers = palettes
        self._drawn_shapes: set[str] = set()
        self._drawn_finishes: list[Finish] = []

    @property
    def pointed(self) -> list[str]:
        """The shapes that look different at every yaw."""
        return [shape for shape in self.shapes if shape.startswith(("letter", "heart"))]

    def finish(self, among: Iterable[Finish] = ()) -> Finish:
        drawn = self._drawn_finishes
        free = [new for new in among or self._for_things if not any(map(new.passes_for, drawn))]
        if not free:
            raise Crowded
        weights = [3 if finish.pattern == "plain" else 1 for finish in free]
        drawn += self._chance.choices(free, weights)
        return drawn[-1]

    def thing(
        self, among: Sequence[str] = (), finish: Finish | None = None, largest: float = 0.07
    ) -> Piece:
        shape = self._shape(among or self.shapes)
        if load_vocabulary().shapes[shape].cubic:
            size, height = self._chance.uniform(0.05, 0.055), self._chance.uniform(0.035, 0.05)
        else:
            size = self._chance.uniform(largest - 0.01, largest)
            height = self._chance.uniform(0.018, 0.026)
        return Piece(shape, finish or self.finish(), size, height)

    def container(
        self, among: Sequence[str] = CONTAINERS, finish: Finish | None = None, holds: int = 1
    ) -> Piece:
        shape = self._shape(among)
        size = self._chance.uniform(0, 0.015) + (0.135 if holds == 1 else 0.22)
        size *= 0.9 if shape == "tray" else 1.0
        height = load_vocabulary().shapes[shape].height
        return Piece(shape, finish or self.finish(self._for_containers), size, height)

    def repainted(self, piece: Piece) -> Piece:
        """A container, being wide, may get only another pattern in the same colours."""
        if piece.shape not in CONTAINERS:
            return replace(piece, finish=self.finish())
        akin = [f for f in self._for_containers if f.colors == piece.finish.colors]
        if (
            unused := [f for f in akin if f not in self._drawn_finishes]
        ) and self._chance.random() < 0.5:
            self._drawn_finishes.append(unused[0])
            return replace(piece, finish=unused[0])
        return replace(piece, finish=self.finish(self._for_containers))

    def _shape(self, among: Sequence[str]) -> str:
        shape = self._chance.choice([s for s in among if s not in self._drawn_shapes] or among)
        self._drawn_shapes.add(shape)
        return shape
