"""The meanings of what follows a noun: "in the bowl", "that is taller than the star"."""

from robomp2_core.language import terms
from robomp2_core.language.adjectives import just, pattern, relating, scale_in, terms_of
from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_core.language.terms import (
    Colors,
    Formerly,
    Has,
    Not,
    Phrase,
    Phrases,
    Rank,
    Related,
    Terms,
)

rule = Rules()

_INVERSES = {"on": "under", "in": "holding", "under": "on", "near": "near", "touching": "touching"}
_INVERSES |= {"front": "back", "back": "front"}


@rule
def qualified(m: Match) -> Terms:
    said = terms_of(m)
    if m.word("NOT") or m.word("WITH") == "without":
        require(len(said) == 1)
        said = (Not(said[0]),)
    return just(*(map(Formerly, said) if m.word("WHICH") == "past" else said))


# Where it is


@rule
def related(m: Match) -> Terms:
    return relating(m.word("RELATION").replace("above", "on"), m)


@rule
def adjoining(m: Match) -> Terms:
    return relating("next " + m.word("ADJOINING"), m)


@rule
def to_side(m: Match) -> Terms:
    """What is "at its left" is next to it, while anything may be "to its left"."""
    return relating("at " * m.text.startswith("at ") + m.word("SIDE"), m)


@rule
def carrier(m: Match) -> Terms:
    """As in "the block that the star is on"."""
    require(m.word("RELATION") in _INVERSES and m.part(Phrase).text.startswith("the "))
    relation = relating(_INVERSES[m.word("RELATION")], m).terms[0]
    return just(Formerly(relation) if m.words("WHICH")[-1] == "past" else relation)


@rule
def between(m: Match) -> Terms:
    ends: tuple[Phrase, ...] = m.part(Phrases).items
    require(len(ends) == 2 or (len(ends) == 1 and ends[0].many))
    return just(Related("between", ends))


@rule
def source(m: Match) -> Terms:
    place: Phrase = m.part(Phrase)
    if place.text.startswith(("its ", "their ")):  # whichever one it is in
        nouns = tuple(term for term in place.terms if isinstance(term, Has))
        place = Phrase(nouns, definite=False, text=place.text)
    return just(Related("from", (place,)))


@rule
def depicted(m: Match) -> Terms:
    return just(Has("depicted", (m.word("PICTURE")[1:-1],)))


@rule
def anywhere(_: Match) -> Terms:
    return just()


@rule
def on_table(m: Match) -> Terms:
    require(m.word("ADJOINING") in ("", "on"))
    return just(terms.in_state("loose"))


@rule
def at_point(m: Match) -> Terms:
    return just(Has("position", tuple(m.words("DIGITS"))))


@rule
def in_zone(m: Match) -> Terms:
    return just(Rank(" ".join(m.words("SIDE")), graded=not m.word("MOST")))


@rule
def furthest(m: Match) -> Terms:
    return just(Rank(m.word("SIDE")))


@rule
def counted_from(m: Match) -> Terms:
    return just(Rank(m.word("SIDE", "SUPERLATIVE"), int(m.word("ORDINAL"))))


@rule
def by_distance(m: Match) -> Terms:
    reject(m.text.split()[0] == "near")  # `related` reads this
    origin = m.part(Phrase) or m.word("LANDMARK")
    return just(Rank(m.word("PROXIMITY"), int(m.word("ORDINAL") or 1), origin))


@rule
def by_landmark(m: Match) -> Terms:
    require(m.word("RELATION") == "near")
    return just(Rank("near", origin=m.word("LANDMARK"), graded=True))


# In a stack


@rule
def stack_top(m: Match) -> Phrase:
    """A stack is known by its top, so the tallest stack is the one whose top is highest."""
    heights = {"tall": "high", "big": "high", "short": "low", "small": "low"}
    ranks = [Rank(heights.get(r.scale, r.scale), r.nth, r.origin) for r in m.parts(Rank)]
    return Phrase((terms.SUMMIT, *ranks), text=m.text)


@rule
def from_stack(m: Match) -> Terms:
    which = [Related("with", (stack_top(m),))] if m.part(Rank) else []
    return just(terms.in_state("stacked"), *which)


@rule
def at_level(m: Match) -> Terms:
    return just(*from_stack(m).terms, Rank(m.word("LEVEL")))


@rule
def in_middle(m: Match) -> Terms:
    return just(*(from_stack(m).terms if m.word("STACK") else ()), Rank("middle"))


# What it is like, and what it has


@rule
def compared(m: Match) -> Terms:
    if terms.OTHER in m.part(Phrase).terms:  # "bigger than the others"
        return just(Rank(scale_in(m)))
    return relating("more " + scale_in(m), m)


@rule
def alike(m: Match) -> Terms:
    return relating("same " + m.word("SAME"), m)


@rule
def unlike(m: Match) -> Terms:
    likeness, itself = relating("same " + m.word("UNLIKE"), m), relating("among", m)
    return just(*map(Not, likeness.terms + itself.terms))


@rule
def with_pattern(m: Match) -> Terms:
    """In "with white dots", white need not be its main colour."""
    worn = [
        t.names if isinstance(t, Colors) else t.values
        for t in terms_of(m)
        if isinstance(t, Colors | Has)
    ]
    return just(*(Has("wears", names) for names in worn), *pattern(m).terms)


@rule
def carrying(m: Match) -> Terms:
    reject(any(inner.pronoun for inner in m.part(Phrase).nested()))  # "with the star on it"
    return relating("holding", m)


@rule
def unloaded(_: Match) -> Terms:
    return just(terms.in_state("empty"))


@rule
def moved(_: Match) -> Terms:
    return just(terms.in_state("moved"))


# Which of several


@rule
def among(m: Match) -> Terms:
    items: tuple[Phrase, ...] = m.part(Phrases).items
    require(len(items) > 1 or items[0].many)
    return just(Related("among", items))


@rule
def other_than(m: Match) -> Terms:
    require(m.part(Phrase).text.startswith(("the ", "{")))  # "that is not red" is a predicate
    return just(Not(Related("among", tuple(m.parts(Phrase)))))
