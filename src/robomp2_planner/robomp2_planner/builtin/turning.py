"""The meanings of clauses that turn and swap."""

import re
from dataclasses import replace

from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_planner.builtin.meaning import IT, Clause, Command, Ref, ref_of, refs_of
from robomp2_planner.builtin.measures import Angle

rule = Rules()


@rule
def turning(m: Match) -> tuple[Ref, Angle]:
    angle: Angle = m.part(Angle)
    marked = angle.marked or "clock" in m.text or bool(m.word("TURNED", "TURN"))
    return ref_of(m), replace(angle, marked=marked)


@rule
def turns(m: Match) -> Clause:
    pairs: list[tuple[Ref, Angle]] = m.parts(tuple)
    require(m.word("TURN") or all(angle.marked for _, angle in pairs))
    return tuple(
        Command("turn", ref, degrees=angle.degrees, order=angle.sense) for ref, angle in pairs
    )


@rule
def turn_it(m: Match) -> Clause:
    reject(re.match(r"\w+ a -?\d", m.text))  # "rotate A 60 degrees" is about the letter
    angle: Angle = m.part(Angle)
    order = "back" if m.word("PARTICLE") == "back" else angle.sense
    return (Command("turn", degrees=angle.degrees, order=order),)


@rule
def turn_on(m: Match) -> Clause:
    """As in "then by another 45"."""
    angle: Angle = m.part(Angle)
    require(m.word("A") != "a" and (angle.marked or angle.sense or m.word("A", "BY")))
    reject(re.match(r"a -?\d", m.text))
    return (Command("turn", degrees=angle.degrees, order=angle.sense or "again"),)


@rule
def turn_how_far(m: Match) -> Clause:
    return (Command("turn_how_far", ref_of(m)),)


@rule
def swap(m: Match) -> Clause:
    theme, *other = refs_of(m) or [replace(IT, text="them", many=True)]
    require(m.word("PUT") in ("", "make"))
    require(theme.pronoun or theme.many != bool(other) or (other and theme.text.startswith("what")))
    return (Command("swap", theme, other=next(iter(other), None)),)
