"""The meaning of the rules for numbers, distances, directions, points and angles."""

from dataclasses import dataclass

from robomp2_core.geometry import XY, direction
from robomp2_core.language.grammar import Match, Rules, reject

USUAL_STEP = 0.1  # metres, for "move it left"

rule = Rules()


@dataclass(frozen=True)
class Distance:
    metres: float


@dataclass(frozen=True)
class Bearing:
    side: str


@dataclass(frozen=True)
class Step:
    vector: XY
    guessed: bool


@dataclass(frozen=True)
class Coordinate:
    axis: str
    value: float
    unit: str


@dataclass(frozen=True)
class Point:
    xy: XY


@dataclass(frozen=True)
class Angle:
    degrees: float
    marked: bool  # by a unit or a sense, so that it is an angle even with no verb
    sense: str = ""


@rule
def amount(m: Match) -> float:
    reject(m.word("A") and m.text not in ("a", "an"))
    return float(m.word("DIGITS", "NUMBER", "FRACTION") or 1)


@rule
def distance(m: Match) -> Distance:
    reject(m.text in ("a in", "an in") or m.word("A") == "a")
    if m.word("BIT"):
        return Distance(float(m.word("BIT")))
    return Distance((m.part(float) + float(m.word("FRACTION") or 0)) * float(m.word("UNIT")))


@rule
def side(m: Match) -> Bearing:
    names = sorted(m.words("SIDE", "HEADING"), key=lambda name: name in ("left", "right"))
    reject(len(names) == 2 and (names[0] in ("left", "right") or names[1] not in ("left", "right")))
    return Bearing(" ".join(names))


@rule
def bearing(m: Match) -> Bearing:
    reject(m.text.startswith(("on ", "in ", "at ")))  # "on the left" is a zone of the table
    return Bearing(m.part(Bearing).side)


@rule
def axis(m: Match) -> Bearing:
    return Bearing(m.word("AXIS"))


@rule
def step(m: Match) -> Step:
    given: Distance | None = m.part(Distance)
    reject(m.word("PARTICLE") not in ("", "over") or (not given and m.text in ("back", "x", "y")))
    (x, y), length = direction(m.part(Bearing).side), given.metres if given else USUAL_STEP
    return Step((x * length, y * length), guessed=not given)


@rule
def coordinate(m: Match) -> Coordinate:
    reject(m.word("AXIS") in ("back", "left"))
    return Coordinate(m.word("AXIS"), float(m.word("DIGITS")), m.word("UNIT"))


@rule
def point(m: Match) -> Point:
    """A unit that is given once holds for both numbers. With none, they are metres."""
    x, y = m.parts(Coordinate)
    if x.axis == "right" or y.axis == "front":
        x, y = y, x
    reject(x.axis == "right" or y.axis == "front")
    usual = m.word("UNIT") or y.unit or x.unit or "1"
    return Point((x.value * float(x.unit or usual), y.value * float(y.unit or usual)))


@rule
def angle(m: Match) -> Angle:
    number, unit = m.word("DIGITS", "NUMBER", "FRACTION"), m.word("PI") or m.word("ARC")
    reject((m.word("FRACTION") and not unit) or m.words("ARC")[1:] not in ([], ["360"]))
    return Angle(float(number or 1) * float(unit or 1), bool(unit), m.word("SENSE"))


@rule
def spin(m: Match) -> Angle:
    size: Angle = m.part(Angle)
    sense = m.word("SENSE") or size.sense
    return Angle(
        size.degrees * int(m.word("TIMES") or 1) * (1 if sense in ("", "back") else int(sense)),
        size.marked,
        sense,
    )


@rule
def about_face(_: Match) -> Angle:
    return Angle(180, marked=False)
