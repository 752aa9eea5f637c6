"""The meaning of the rules for whole clauses. Each gives a tuple of commands."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from robomp2_core.language import phrases
from robomp2_core.language.grammar import Grammar, Match, Nonsense, Rules
from robomp2_core.language.phrases import Phrases
from robomp2_core.language.terms import Has, Phrase, Rank
from robomp2_core.vocabulary import Vocabulary
from robomp2_planner.builtin import destinations, measures
from robomp2_planner.builtin.meaning import IT, Command, Destination, Ref, Tier
from robomp2_planner.builtin.measures import Angle

Clause = tuple[Command, ...]
EVERYTHING = Ref("everything", many=True, vague=True)
_FLIPPED = {"big": "small", "tall": "short", "wide": "narrow"}
_FLIPPED |= {b: a for a, b in _FLIPPED.items()}

rule = Rules()


@cache
def command_grammar(vocabulary: Vocabulary) -> Grammar:
    rules = phrases.rule | measures.rule | destinations.rule | rule
    return Grammar(
        [phrases.SYNTAX, Path(__file__).with_suffix(".lark")], "clause", rules, vocabulary
    )


@dataclass(frozen=True)
class Detail:
    """One thing said about a stack or a sorting."""

    order: str = ""
    tier: Tier | None = None
    bins: Ref | None = None
    foundation: bool = False


def _refs(m: Match) -> list[Ref]:
    return [Ref.of(part) for part in m.parts(Phrase | Phrases)]


def _theme(m: Match, default: Ref = IT) -> Ref:
    return next(iter(_refs(m)), default)


def _is_clutter(theme: Ref) -> bool:
    """Whether "clear" moves these objects themselves, rather than what is in or on them."""
    named = set(re.findall(r"\w+?(?=s?\b)", theme.text))
    return bool(theme.source) or (theme.many and not named & phrases.CONTAINERS)


def _excepted(m: Match) -> Ref | None:
    found: phrases.Excepted | None = m.part(phrases.Excepted)
    return Ref.of(found.phrases) if found else None


# Moving


@rule
def placement(m: Match) -> Command:
    theme, goal, excepted = _theme(m), m.part(Destination), _excepted(m)
    particles = set(m.words("PARTICLE"))
    if (excepted and not theme.many) or ("up" in particles and goal.kind == "shift"):
        raise Nonsense
    if (
        "back" in particles
        and goal.kind == "shift"
        and not m.text.endswith(("left", "right"))
        and goal.guessed
    ):
        raise Nonsense
    if (
        m.children[-1] != goal
        and m.word("PARTICLE")
        and not excepted
        and m.text.endswith(("back", "up", "down", "out", "off"))
    ):
        raise Nonsense
    if (
        goal.ref
        and goal.ref.many
        and goal.kind != "between"
        and not (goal.ref.refers or not theme.definite)
    ):
        raise Nonsense  # one destination, unless each object has its own
    if "back" in particles and goal.kind == "its_place":
        goal = Destination("back")
    if (
        "back" in particles
        and goal.ref == IT
        and m.text.endswith(("back in", "back on", "back inside", "back on top"))
    ):
        goal = Destination("back")
    if theme.text.endswith(phrases.PROXIMITIES) and m.text.startswith(f"{theme.text} to "):
        raise Nonsense  # "the one closest to the star" is one phrase
    if m.word("VICE"):
        if goal.kind not in ("place_of", "origin_of"):
            raise Nonsense
        return Command("swap", theme, other=goal.ref)
    return Command("move", theme, goal, excepted=excepted)


@rule
def moves(m: Match) -> Clause:
    commands: list[Command] = m.parts(Command)
    for goal in filter(None, (command.destination for command in commands)):
        if m.word("TAKE") == "see" or m.text.startswith(
            ("see", "look", "find", "locate", "spot", "notice")
        ):
            raise Nonsense
        if (
            m.word("TAKE") == "pick"
            and goal.kind in ("beside", "onto", "between", "table")
            and m.word("PARTICLE")
        ):
            raise Nonsense  # "pick up the block on the tray" says which block
    if m.word("CLEAR") and not all(c.theme and _is_clutter(c.theme) for c in commands):
        raise Nonsense  # "empty the bowl into the tray" leaves the bowl where it is
    return (*commands, *(Command("repeat", ref) for ref in _refs(m)))


@rule
def terse(m: Match) -> Clause:
    """With no preposition, as in "red block bowl", only a container can be the destination."""
    (theme, target), goal = _refs(m), m.part(Phrase)
    if m.part(Phrases).items[-1].headless or goal.headless or target.many or theme.source:
        raise Nonsense
    if not any(
        isinstance(term, Has) and set(term.values) & phrases.CONTAINERS for term in goal.terms
    ):
        raise Nonsense
    return (Command("move", theme, Destination("into", target)),)


@rule
def ensure(m: Match) -> Clause:
    return (Command("move", _theme(m), m.part(Destination)),)


@rule
def move_it(m: Match) -> Clause:
    return (Command("move", IT, m.part(Destination)),)


@rule
def fronted(m: Match) -> Clause:
    goal: Destination = m.part(Destination)
    if m.word("WITH") and goal.kind not in ("into", "onto"):
        raise Nonsense
    if not _theme(m).text.startswith(("the ", "all ", "a ", "every")) or (
        goal.kind == "shift" and goal.guessed
    ):
        raise Nonsense  # "move left block" has no destination
    if goal.ref == IT:
        raise Nonsense
    return (Command("move", _theme(m), goal),)


@rule
def scoped(m: Match) -> Clause:
    """ "From the bowl, take the star" and "of the two stars, move the bigger"."""
    (first, *rest), scope = m.part(tuple), m.part(Phrases).text
    if not first.theme or first.theme.pronoun:
        raise Nonsense
    if m.word("OF"):
        return (
            replace(first, theme=replace(first.theme, text=f"{first.theme.text} among {scope}")),
            *rest,
        )
    theme = replace(first.theme, text=f"{first.theme.text} from {scope}", source=scope)
    goal = first.destination or (Destination("table") if first.verb == "pick" else None)
    return (replace(first, theme=theme, destination=goal), *rest)


@rule
def respectively(m: Match) -> Clause:
    themes, targets = _refs(m)
    if not (themes.many and targets.many):
        raise Nonsense
    return (
        Command("pair", themes, Destination(destinations.BY_RELATION[m.word("GOAL")], targets)),
    )


@rule
def receives(m: Match) -> Clause:
    refs = _refs(m)
    return tuple(
        Command("move", a, Destination("onto", b))
        for b, a in zip(refs[::2], refs[1::2], strict=True)
    )


@rule
def excepted_first(m: Match) -> Clause:
    first, *rest = m.part(tuple)
    if not (first.theme and first.theme.many) or first.excepted or first.verb == "mention":
        raise Nonsense
    return (replace(first, excepted=_excepted(m)), *rest)


@rule
def put_back(m: Match) -> Clause:
    theme, particles = _theme(m), set(m.words("PARTICLE"))
    if m.word("PUT") == "return" or "back" in particles:
        return (Command("move", theme if _refs(m) else replace(IT, text=""), Destination("back")),)
    if theme.source or "out" in particles:
        return (Command("move", theme, Destination("table")),)
    if m.word("PUT") == "gather" and theme.many:
        return (Command("pick", theme),)
    if theme.pronoun and (m.text.endswith("down") or m.text.startswith("drop")):
        return (Command("move", theme, Destination("down")),)
    raise Nonsense


@rule
def take(m: Match) -> Clause:
    theme, particles = _theme(m), set(m.words("PARTICLE"))
    if "back" in particles:
        return (Command("move", theme, Destination("back")),)
    if m.word("TAKE") == "see":
        return (Command("mention", theme, order="topic"),)
    out = m.word("TAKE") == "remove" or "out" in particles or theme.source
    return (Command("pick", theme, Destination("table") if out else None, excepted=_excepted(m)),)


@rule
def mention(m: Match) -> Clause:
    """A bare phrase: the topic of what follows, or one more object for the command before."""
    theme, particle = _theme(m), m.word("PARTICLE")
    if particle == "back":
        return (Command("move", theme, Destination("back")),)
    if particle == "out" or (theme.source and not particle):
        return (Command("pick", theme, Destination("table")),)
    if particle:
        raise Nonsense
    return (Command("mention", theme),)


@rule
def repeat(m: Match) -> Clause:
    return (Command("repeat", _theme(m)),)


@rule
def fill(m: Match) -> Clause:
    target, theme = _refs(m)
    return (
        Command("move", theme, Destination("into" if m.word("FILL") == "in" else "onto", target)),
    )


@rule
def empty(m: Match) -> Clause:
    theme = _theme(m)
    if _is_clutter(theme):
        if m.part(Destination):
            raise Nonsense  # `moves` reads this
        return (Command("move", theme, Destination("table"), excepted=_excepted(m)),)
    goal = m.part(Destination) or Destination("table")
    return (Command("empty", theme, goal, excepted=_excepted(m)),)


@rule
def clear_table(m: Match) -> Clause:
    if m.word("PUT") not in ("", "gather"):
        raise Nonsense
    return (Command("move", EVERYTHING, m.part(Destination), excepted=_excepted(m)),)


@rule
def unstack(m: Match) -> Clause:
    theme = _theme(m, EVERYTHING)
    if theme.text.endswith(("stacks", "towers", "piles")):
        theme = EVERYTHING
    if theme.source:  # "unstack the star from the block" moves only the star
        return (Command("move", theme, Destination("table")),)
    return (Command("unstack", theme),)


@rule
def keep(m: Match) -> Clause:
    return (Command("keep", _theme(m)),)


@rule
def undo(_: Match) -> Clause:
    return (Command("move", replace(IT, text=""), Destination("back")),)


@rule
def match(m: Match) -> Clause:
    if (
        _theme(m, EVERYTHING).vague is False
        or (m.word("PUT") and not m.word("LAYOUT"))
        or (m.word("PUT") and not m.word("SETUP") and " like " not in m.text)
    ):
        raise Nonsense
    return (Command("match", picture=m.word("PICTURE")[1:-1]),)


# Turning and swapping


@rule
def turning(m: Match) -> tuple[Ref, Angle]:
    angle: Angle = m.part(Angle)
    return _theme(m), replace(angle, marked=angle.marked or bool(m.word("TURNED", "TURN")))


@rule
def turns(m: Match) -> Clause:
    pairs: list[tuple[Ref, Angle]] = m.parts(tuple)
    if not m.word("TURN") and not all(
        a.marked or (a.sense and "clock" in m.text) for _, a in pairs
    ):
        raise Nonsense
    return tuple(Command("turn", ref, degrees=a.degrees, order=a.sense) for ref, a in pairs)


@rule
def turn_it(m: Match) -> Clause:
    if re.match(r"\w+ a \d", m.text):
        raise Nonsense  # "rotate A 60 degrees" is about the letter
    angle: Angle = m.part(Angle)
    return (
        Command(
            "turn",
            IT,
            degrees=angle.degrees,
            order="back" if m.word("PARTICLE") == "back" else angle.sense,
        ),
    )


@rule
def turn_on(m: Match) -> Clause:
    """ "Then by another 45"."""
    angle: Angle = m.part(Angle)
    if m.word("A") == "a" or not (angle.marked or angle.sense or m.word("A", "BY")):
        raise Nonsense
    return (Command("turn", IT, degrees=angle.degrees, order=angle.sense or "again"),)


@rule
def turn_how_far(m: Match) -> Clause:
    return (Command("turn_how_far", _theme(m)),)


@rule
def swap(m: Match) -> Clause:
    theme, *other = _refs(m) or [replace(IT, many=True)]
    if (bool(other) == theme.many and not theme.pronoun) or m.word("PUT") not in ("", "make"):
        raise Nonsense
    return (Command("swap", theme, other=next(iter(other), None)),)


@rule
def replace_with(m: Match) -> Clause:
    old, new = _refs(m)
    return (Command("move", new, Destination("place_of", old)),)


# Stacking and sorting


@rule
def stack(m: Match) -> Clause:
    details: list[Detail] = m.parts(Detail)
    theme = next(iter(_refs(m)), None)
    tiers = tuple(detail.tier for detail in details if detail.tier)
    orders = {detail.order for detail in details} - {"", "heap"}
    scales = orders - {"up", "down"}
    if not m.word("PILE", "BUILD") and not any(detail.order == "heap" for detail in details):
        raise Nonsense
    if (theme and not theme.many and not theme.pronoun) or (
        any(d.foundation for d in details) and not orders
    ):
        raise Nonsense
    unmarked = [tier for tier in tiers if not tier.level]
    if unmarked and (
        (theme and not any(tier.level for tier in tiers))
        or (not theme and len(unmarked) == len(tiers))
    ):
        raise Nonsense  # a plain list is the theme
    if len(scales - {"size"}) > 1 or not (theme or tiers or m.word("BUILD")):
        raise Nonsense
    order = next(iter(scales - {"size"} or {"big" for _ in scales} or orders), "")
    return (Command("stack", theme or (None if tiers else EVERYTHING), order=order, tiers=tiers),)


@rule
def chain(m: Match) -> Clause:
    """ "Stack A on B on C"."""
    if len(_refs(m)) < 3 or set(m.words("GOAL")) != {"on"} or any(ref.many for ref in _refs(m)):
        raise Nonsense
    return (Command("stack", tiers=tuple(Tier(ref, "") for ref in reversed(_refs(m)))),)


@rule
def heap(m: Match) -> Detail:
    return Detail("" if m.word("TOGETHER") == "near" else "heap")


@rule
def sequence(m: Match) -> Detail:
    return Detail(m.word("SEQUENCE"))


@rule
def by_criterion(m: Match) -> Detail:
    if m.word("CRITERION") == "color":
        raise Nonsense
    scale = m.word("CRITERION") or "big"
    if not m.word("TREND"):
        return Detail("size" if scale == "big" else scale)
    return Detail(_FLIPPED[scale] if m.word("TREND") == "small" else scale)


def _from_the_bottom(scale: str, on_top: bool) -> Detail:
    if scale not in _FLIPPED:
        raise Nonsense
    return Detail(_FLIPPED[scale] if on_top else scale)


@rule
def by_range(m: Match) -> Detail:
    first, last = m.words("SUPERLATIVE", "COMPARATIVE", "GRADE")
    if _FLIPPED.get(first) != last:
        raise Nonsense
    levels = m.words("LEVEL")
    ends_low = bool(levels) and levels[-1] == "low" and m.text.endswith(("bottom", "base"))
    return _from_the_bottom(first, ends_low or (levels == ["high"] and not m.text.endswith("top")))


@rule
def by_extreme(m: Match) -> Detail:
    on_top = m.word("LEVEL") == "high" or m.text.endswith("last")
    return _from_the_bottom(m.word("SUPERLATIVE", "COMPARATIVE", "GRADE"), on_top)


@rule
def tier(m: Match) -> Detail:
    found: Phrase = m.part(Phrase)
    described = [
        t for t in found.terms if not (isinstance(t, Has) and t.attribute in ("kind", "shape"))
    ]
    if any(isinstance(t, Rank) and t.scale in ("high", "low", "middle") for t in described):
        raise Nonsense  # "on top" says where it goes, not which it is
    if described and all(isinstance(t, Rank) and t.scale in _FLIPPED for t in described):
        raise Nonsense  # `by_extreme` reads this
    opener = (
        {"first": "low", "last": "high"}.get(m.text.split()[-1], "middle")
        if m.word("OPENER")
        else ""
    )
    return Detail(tier=Tier(Ref.of(found), m.word("LEVEL", "MIDDLE") or opener))


rule["layer"] = tier


@rule
def foundation(m: Match) -> Detail:
    if m.word("GOAL") == "to":
        raise Nonsense
    return Detail(tier=Tier(_theme(m), "low"), foundation=True)


@rule
def by_color(m: Match) -> Detail:
    if m.word("CRITERION") not in ("", "color"):
        raise Nonsense
    return Detail("color" if m.word("CRITERION") else "")


@rule
def bins(m: Match) -> Detail:
    """Which one matches is up to the sorting, so "their matching bowls" is any of the bowls."""
    found: Phrases = m.part(Phrases)
    if not Ref.of(found).refers:
        return Detail(bins=Ref.of(found))
    nouns = [
        t.values[0] for t in found.items[0].terms if isinstance(t, Has) and t.attribute == "shape"
    ]
    return Detail("color", bins=Ref(f"all {next(iter(nouns), 'container')}s", many=True))


@rule
def sort(m: Match) -> Clause:
    details: list[Detail] = m.parts(Detail)
    offered = [detail.bins for detail in details if detail.bins]
    colored = any(detail.order for detail in details) or m.text.startswith("col")
    explicit = m.word("SORT") or any(d.order and not d.bins for d in details)
    if len(offered) > 1 or not explicit or not (colored or (offered and offered[0].many)):
        raise Nonsense
    if not _theme(m, EVERYTHING).many:
        raise Nonsense
    return (
        Command(
            "sort", _theme(m, EVERYTHING), other=next(iter(offered), None), excepted=_excepted(m)
        ),
    )
