"""What a plan asks of the skills. Goals name objects by id, and hold across fresh looks."""

from dataclasses import dataclass
from enum import StrEnum

from robomp2_core.geometry import XY


class Kind(StrEnum):
    INTO = "into"
    ONTO = "onto"
    BESIDE = "beside"
    BETWEEN = "between"
    AT = "at"  # this very spot, which is cleared if need be
    NEAR = "near"  # the closest free spot on the table


@dataclass(frozen=True)
class Place:
    """A destination, which a skill turns into a pose when it is about to move."""

    kind: Kind
    anchors: tuple[int, ...] = ()  # for AT: the object to rest on, if it is still under the spot
    xy: XY = (0.0, 0.0)  # for BESIDE: the direction, or zero for any side
    snug: bool = False  # for INTO and ONTO: leave room for more, or pile up if there is none


@dataclass(frozen=True)
class PickPlace:
    object: int
    place: Place
    turn: float = 0.0


@dataclass(frozen=True)
class Rotate:
    object: int
    turn: float


@dataclass(frozen=True)
class Rearrange:
    """Several placements, made in whatever order works."""

    placements: tuple[PickPlace, ...]


Goal = PickPlace | Rotate | Rearrange
