"""The meanings of clauses that stack, unstack and sort."""

from dataclasses import dataclass

from robomp2_core.language.adjectives import scale_in
from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_core.language.scales import is_quality, opposite
from robomp2_core.language.terms import Phrase, Phrases
from robomp2_planner.builtin.meaning import (
    EVERYTHING,
    TABLE,
    Clause,
    Command,
    Ref,
    Tier,
    excepted_of,
    ref_of,
    refs_of,
)

rule = Rules()


@dataclass(frozen=True)
class Detail:
    """One thing said about a stack or a sorting."""

    order: str = ""  # a scale, from the bottom up; or "up", "down" or "color"
    heap: bool = False  # it says that there is to be a stack at all
    by_size: bool = False  # in no stated direction
    tier: Tier | None = None
    foundation: bool = False
    bins: Ref | None = None


@rule
def stack(m: Match) -> Clause:
    details: list[Detail] = m.parts(Detail)
    theme = next(iter(refs_of(m)), None)
    tiers = tuple(detail.tier for detail in details if detail.tier)
    orders = {detail.order for detail in details if detail.order}
    scales = set(filter(is_quality, orders - {"up", "down"})) or {
        "big" for detail in details if detail.by_size
    }
    require(m.word("PILE", "BUILD") or any(detail.heap for detail in details))
    require(theme.many or theme.pronoun if theme else len(tiers) > 1 or m.word("BUILD"))
    reject(len(scales) > 1)
    reject(any(d.foundation for d in details) and not (orders or scales))  # `moves` reads this
    reject(tiers and not any(tier.level for tier in tiers))  # a plain list is the theme
    order = min(scales or orders, default="")  # "down" wins: "in this order" may go either way
    verb = "layers" if len(tiers) > 1 and not theme else "stack"
    return (Command(verb, theme or EVERYTHING, order=order, tiers=tiers),)


@rule
def chain(m: Match) -> Clause:
    """As in "stack A on B on C"."""
    refs = refs_of(m)
    require(len(refs) > 2 and set(m.words("GOAL")) == {"on"} and not any(ref.many for ref in refs))
    return (Command("layers", tiers=tuple(Tier(ref, "") for ref in reversed(refs))),)


@rule
def unstack(m: Match) -> Clause:
    theme = ref_of(m, EVERYTHING)
    if theme.source:  # "unstack the star from the block" moves only the star
        return (Command("move", theme, TABLE),)
    return (
        Command(
            "unstack", EVERYTHING if theme.text.endswith(("stacks", "towers", "piles")) else theme
        ),
    )


@rule
def heap(m: Match) -> Detail:
    return Detail(heap=m.word("TOGETHER") != "near")


@rule
def sequence(m: Match) -> Detail:
    return Detail(m.word("SEQUENCE"))


def _from_the_bottom(scale: str, on_top: bool) -> Detail:
    require(is_quality(scale))
    return Detail(opposite(scale) if on_top else scale)


@rule
def by_criterion(m: Match) -> Detail:
    scale = m.word("CRITERION") or "big"
    if scale == "big" and not m.word("TREND"):
        return Detail(by_size=True)
    return _from_the_bottom(scale, on_top=m.word("TREND") == "small")


@rule
def by_range(m: Match) -> Detail:
    first, last = m.words("SUPERLATIVE", "COMPARATIVE", "GRADE")
    require(opposite(first) == last)
    starts_high = m.word("LEVEL") == "high" and not m.text.endswith("top")
    return _from_the_bottom(first, starts_high or m.text.endswith(("bottom", "base")))


@rule
def by_extreme(m: Match) -> Detail:
    on_top = m.word("LEVEL") == "high" or m.text.endswith("last")
    return _from_the_bottom(scale_in(m), on_top)


@rule
def tier(m: Match) -> Detail:
    found: Phrase = m.part(Phrase)
    scales = {rank.scale for rank in found.ranks}
    reject(scales & {"high", "low", "middle"})  # "on top" says where it goes, not which it is
    only_ranked = len(found.ranks) + len(found.has("kind") + found.has("shape")) == len(found.terms)
    reject(scales and all(map(is_quality, scales)) and only_ranked)  # `by_extreme` reads this
    level = m.word("LEVEL", "MIDDLE")
    if m.word("OPENER"):
        level = {"first": "low", "last": "high"}.get(m.text.split()[-1], "middle")
    return Detail(tier=Tier(Ref.of(found), level))


rule["layer"] = tier


@rule
def foundation(m: Match) -> Detail:
    reject(m.word("GOAL") == "to")
    return Detail(tier=Tier(ref_of(m), "low"), foundation=True)


@rule
def sort(m: Match) -> Clause:
    details: list[Detail] = m.parts(Detail)
    theme = ref_of(m, EVERYTHING)
    offered = [detail.bins for detail in details if detail.bins]
    colored = any(detail.order for detail in details) or m.text.startswith("col")
    require(theme.many and len(offered) < 2 and (colored or (offered and offered[0].many)))
    require(m.word("SORT") or any(detail.order and not detail.bins for detail in details))
    theme = EVERYTHING if theme.text in ("these", "those") else theme
    return (Command("sort", theme, other=next(iter(offered), None), excepted=excepted_of(m)),)


@rule
def by_color(m: Match) -> Detail:
    require(m.word("CRITERION") in ("", "color"))
    return Detail(m.word("CRITERION"))


@rule
def bins(m: Match) -> Detail:
    """Which one matches is up to the sorting, so "their matching bowls" is any of the bowls."""
    if not ref_of(m).personal:
        return Detail(bins=ref_of(m))
    noun = next(iter(m.part(Phrases).items[0].has("shape")), "container")
    return Detail("color", bins=Ref(f"all {noun}s", many=True))
