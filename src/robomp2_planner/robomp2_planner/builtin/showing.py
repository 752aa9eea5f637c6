"""The meanings of clauses that follow keyframes, use a taught verb or a plugin, or sweep."""

from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_planner.builtin.meaning import (
    EVERYTHING,
    IT,
    Clause,
    Command,
    Destination,
    excepted_of,
    ref_of,
    refs_of,
)
from robomp2_planner.builtin.measures import Angle, Distance

rule = Rules()


@rule
def imitate(m: Match) -> Clause:
    """The keyframes tell which objects "them" or "the objects" are."""
    theme = ref_of(m, EVERYTHING)
    pictures = tuple(picture[1:-1] for picture in m.words("PICTURE"))
    reject(m.word("SEQUENCE") == "down" or (theme.listed and not m.word("FOLLOW")))
    unnamed = theme.many and (theme.pronoun or (theme.vague and len(theme.text.split()) < 3))
    return (Command("follow", EVERYTHING if unnamed else theme, pictures=pictures),)


@rule
def perform(m: Match) -> Clause:
    goal = Destination("as_shown", examples=m.word("TAUGHT"))
    first = Command("move", ref_of(m), goal, excepted=excepted_of(m))
    return (first, *[Command("move", IT, goal)] * (int(m.word("TIMES") or 1) - 1))


@rule
def skill(m: Match) -> Clause:
    reject(m.part(Angle) and not m.part(Angle).marked)
    objects, quantity = tuple(refs_of(m)), m.part(Distance | Angle)
    call = Command("skill", ref_of(m), skill=m.word("SKILL"), objects=objects, quantity=quantity)
    return (call,) * int(m.word("TIMES") or 1)


@rule
def sweep(m: Match) -> Clause:
    theme, zone, *lines = refs_of(m)
    require(m.word("GOAL") in ("in", "to") and not zone.many)
    return (Command("sweep", theme, Destination("into", zone), other=next(iter(lines), None)),)
