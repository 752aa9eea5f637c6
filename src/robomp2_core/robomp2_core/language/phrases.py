"""The meaning of each rule in `phrases.lark`."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from robomp2_core.errors import NotUnderstood
from robomp2_core.language.grammar import Grammar, Match, Nonsense, Rules
from robomp2_core.language.spelling import spellings
from robomp2_core.language.terms import (
    IT,
    OTHER,
    Colors,
    Formerly,
    Has,
    Not,
    Phrase,
    Rank,
    Related,
    Term,
)
from robomp2_core.language.words import STOP
from robomp2_core.vocabulary import Vocabulary

SYNTAX = Path(__file__).with_suffix(".lark")
rule = Rules()
_PLACES = {
    *("left", "right", "front", "back", "rear", "north", "south", "east", "west", "hand"),
    *("top", "bottom", "middle", "center", "centre", "most"),
}
CONTAINERS = {"bowl", "tray", "container"}
PROXIMITIES = (
    "closest",
    "nearest",
    "closer",
    "nearer",
    "farthest",
    "furthest",
    "farther",
    "further",
)
PRONOUN = Phrase((IT,), text="it")


@dataclass(frozen=True)
class Phrases:
    items: tuple[Phrase, ...]
    text: str


@dataclass(frozen=True)
class Excepted:
    phrases: Phrases


@dataclass(frozen=True)
class Terms:
    """What an adjective or a modifier adds to a phrase."""

    terms: tuple[Term, ...] = ()
    count: int | None = None


@dataclass(frozen=True)
class Determiner:
    phrase: Phrase
    alone: bool = False  # it can stand with no noun: "both", "another", "two"


@dataclass(frozen=True)
class Head:
    terms: tuple[Term, ...]
    plural: bool


@cache
def phrase_grammar(vocabulary: Vocabulary) -> Grammar:
    return Grammar([SYNTAX], "phrases", rule, vocabulary)


def parse_phrases(text: str, vocabulary: Vocabulary) -> list[Phrases]:
    """Every reading of `text` as a list of phrases."""
    readings, errors = [], []
    for spelling in spellings(text, vocabulary):
        try:
            readings += phrase_grammar(vocabulary).parse([w for w in spelling.words if w != STOP])
        except NotUnderstood as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return readings


def _terms(m: Match) -> tuple[Term, ...]:
    return tuple(term for part in m.parts(Terms | Head) for term in part.terms)


def _one(term: Term) -> Terms:
    return Terms((term,))


def _holds(term: Term) -> bool:
    return isinstance(term, Related) and term.relation in ("holding", "with")


def _is_noun(term: Term) -> bool:
    return isinstance(term, Has) and term.attribute in ("shape", "kind")


# Whole phrases


@rule
def phrases(m: Match) -> Phrases:
    """In "the red and the blue block", the first borrows the noun of the second."""
    items: list[Phrase] = m.parts(Phrase)
    if m.word("ALL") and (m.word("ALL") != "both" or len(items) != 2):
        raise Nonsense
    for at in reversed(range(len(items) - 1)):
        this, after = items[at : at + 2]
        if this.headless:
            if not after.headless and after.plural and not after.text.startswith(("the ", "all ")):
                raise Nonsense  # "the red and blue blocks" is one phrase
            nouns = tuple(filter(_is_noun, after.terms))
            items[at] = replace(this, terms=this.terms + nouns, plural=this.plural or after.plural)
    return Phrases(tuple(items), m.text)


@rule
def phrase(m: Match) -> Any:
    return m.children[0]


@rule
def noun_phrase(m: Match) -> Phrase:
    base = m.part(Determiner).phrase if m.part(Determiner) else Phrase()
    head, described = m.part(Head), m.part(Terms) or Terms()
    if not head and m.text.split()[-1] in _PLACES:
        raise Nonsense  # "the left" and "the top" are places, not objects
    if (
        not head
        and not m.part(Determiner)
        and not any(
            isinstance(t, Colors) or (isinstance(t, Has) and t.attribute == "color")
            for t in described.terms
        )
        and m.text.endswith("s")
    ):
        raise Nonsense  # "stripes" are worn, not moved
    if m.text.startswith("both") and head and not head.plural:
        raise Nonsense
    if m.text.startswith(("a ", "i ")) and not m.part(Determiner):
        raise Nonsense  # the article, not the letter
    return replace(
        base,
        terms=base.terms + _terms(m) + (() if head else (Has("kind", ("one",)),)),
        count=base.count or described.count,
        plural=base.plural or bool(head and head.plural),
        headless=not head,
        text=m.text,
    )


@rule
def bare(m: Match) -> Phrase:
    """ "Both", "another", "two": of the kind that was last spoken of."""
    found: Determiner = m.children[0]
    if not found.alone:
        raise Nonsense
    kind = Has("kind", ("one",)) if not found.phrase.definite else Has("state", ("these",))
    return replace(found.phrase, terms=(*found.phrase.terms, kind), text=m.text)


@rule
def it(m: Match) -> Phrase:
    return replace(PRONOUN, text=m.text)


@rule
def them(m: Match) -> Phrase:
    return replace(PRONOUN, plural=True, text=m.text)


@rule
def anything(m: Match) -> Phrase:
    meaning = m.word("ANYTHING")
    terms = (Has("kind", ("thing",)), *_terms(m), *[OTHER] * (meaning == "rest"))
    return Phrase(terms, definite=meaning != "a", plural=meaning != "a", text=m.text)


@rule
def stack_top(m: Match) -> Phrase:
    """A stack is known by its top, so the tallest stack is the one whose top is highest."""
    heights = {"tall": "high", "big": "high", "short": "low", "small": "low"}
    ranks = [replace(r, scale=heights.get(r.scale, r.scale)) for r in m.parts(Rank)]
    return Phrase((Has("state", ("summit",)), *ranks), text=m.text)


@rule
def end_of_stack(m: Match) -> Phrase:
    if m.word("SUPERLATIVE") not in ("high", "low", "middle"):
        raise Nonsense
    return Phrase((*from_stack(m).terms, Rank(m.word("SUPERLATIVE"))), text=m.text)


@rule
def both_sides(m: Match) -> Phrase:
    """ "The left and right blocks"."""
    each = tuple(Phrase((*_terms(m), Rank(side)), text=m.text) for side in m.words("SIDE"))
    return Phrase((Related("among", each),), count=2, text=m.text)


@rule
def rest_of(m: Match) -> Phrase:
    if m.word("ANYTHING") != "rest":
        raise Nonsense
    return Phrase((Related("among", (m.part(Phrase),)), OTHER), plural=True, text=m.text)


@rule
def partitive(m: Match) -> Phrase:
    part: Phrase = m.part(Determiner).phrase
    return replace(part, terms=(*part.terms, _among(m)), text=m.text)


def _among(m: Match) -> Related:
    items: tuple[Phrase, ...] = m.part(Phrases).items
    if len(items) == 1 and not items[0].many:
        raise Nonsense
    return Related("among", items)


@rule
def among(m: Match) -> Terms:
    return _one(_among(m))


@rule
def contents(m: Match) -> Phrase:
    return Phrase((Has("kind", ("thing",)), *source(m).terms), plural=True, text=m.text)


@rule
def either(m: Match) -> Phrase:
    options: list[Phrase] = m.parts(Phrase)
    if any(
        option.headless or option.many or not option.text.startswith("the ") for option in options
    ):
        raise Nonsense
    return Phrase((Related("among", tuple(options)),), definite=False, count=1, text=m.text)


@rule
def shared_with(m: Match) -> Phrase:
    """ "The same bowl as the star"."""
    if m.word("STATE") != "same" or any(
        not isinstance(t, Has) or t.values[0] not in CONTAINERS for t in _terms(m)
    ):
        raise Nonsense
    return Phrase((*_terms(m), *carrying(m).terms), text=m.text)


@rule
def best_of(m: Match) -> Phrase:
    head = m.part(Head)
    if (
        m.part(Rank).scale in ("left", "right", "front", "back")
        and "most" not in m.text
        and not head
    ):
        raise Nonsense  # "the left of the blocks" is a place
    terms = (_among(m), *_terms(m), m.part(Rank))
    return Phrase(terms, count=m.part(int), plural=bool(head and head.plural), text=m.text)


@rule
def modified(m: Match) -> Phrase:
    base, added = m.children
    source = any(isinstance(term, Related) and term.relation == "from" for term in added.terms)
    if base.pronoun and not source:
        raise Nonsense
    if (
        base.terms
        and _holds(base.terms[-1])
        and m.text.endswith(("on it", "in it", "of it", "inside it", "on them", "in them"))
    ):
        raise Nonsense  # "on it" belongs to "with the star"
    if base.text.endswith(PROXIMITIES):
        raise Nonsense  # "furthest to the right" is one modifier
    terms = added.terms
    if Has("state", ("summit",)) in base.terms:  # "the stack with the star in it"
        terms = tuple(
            replace(t, relation="with") if isinstance(t, Related) and t.relation == "holding" else t
            for t in terms
        )
    return replace(base, terms=base.terms + terms, text=m.text)


@rule
def excepting(m: Match) -> Phrase:
    base, excepted = m.children
    first: Phrase = excepted.phrases.items[0]
    if base.definite and not base.many and " , not " not in m.text:
        raise Nonsense  # nothing can be left out of one thing
    if base.text == "all" and not first.definite and first.count:  # "all but one of the blocks"
        return Phrase(first.terms, spare=first.count, plural=True, text=m.text)
    if first.count and first.text in (
        "one",
        str(first.count),
        "one of them",
        f"{first.count} of them",
    ):
        return replace(base, spare=first.count, text=m.text)
    return replace(
        base, terms=(*base.terms, Not(Related("among", excepted.phrases.items))), text=m.text
    )


@rule
def exception(m: Match) -> Excepted:
    return Excepted(m.part(Phrases))


# Determiners and nouns


@rule
def count(m: Match) -> int:
    number = float(m.word("NUMBER", "DIGITS"))
    if number < 1 or not number.is_integer():
        raise Nonsense
    return int(number)


@rule
def determiner(m: Match) -> Determiner:
    number, every, article = m.part(int), m.word("ALL"), m.word("A")
    definite = bool(m.word("THE", "THOSE", "ALL", "ITS", "HALF"))
    state = m.word("STATE", "MORE") or ("other" if article == "another" else "")
    found = Phrase(
        terms=(
            *[Has("state", (state,))] * bool(state),
            *(matching(m).terms if m.word("ITS") else ()),
        ),
        definite=definite,
        count=2 if every == "both" else number or (1 if article and m.text != "some" else None),
        spare=float(m.word("HALF") or 0),
        plural=bool(every or m.word("THOSE", "HALF")),
    )
    return Determiner(
        found,
        alone=bool(number or article == "another" or every) and not m.text.endswith(("the", "of")),
    )


rule["quantity"] = determiner


@rule
def head(m: Match) -> Head:
    shapes, kinds = m.words("SHAPE", "SHAPES"), m.words("THING", "THINGS", "MASS")
    if len(shapes) == 2 and not m.word("OR"):
        if shapes.pop() != "block":  # as in "the star block"
            raise Nonsense
    if (kinds == ["letter"] and shapes) or (
        m.word("POSSESSIVE") and not shapes[0].startswith("letter")
    ):
        raise Nonsense
    terms: list[Term] = [Has("shape", tuple(shapes))] if shapes else []
    terms += [Has("kind", (value,)) for value in kinds if not shapes and not m.word("PICTURE")]
    terms += [Has("shape", (value,)) for value in m.words("SHAPED")]
    terms += [
        term
        for name in m.words("COLORS")
        for term in (Has("color", (name,)), Has("kind", ("thing",)))
    ]
    terms += [Has("picture", (name[1:-1],)) for name in m.words("PICTURE")]
    return Head(tuple(terms), bool(m.word("SHAPES", "THINGS", "MASS", "COLORS", "POSSESSIVE")))


@rule
def is_noun(m: Match) -> Terms:
    shapes = m.words("SHAPE", "SHAPES")
    term = Has("shape", tuple(shapes)) if shapes else Has("kind", tuple(m.words("THING", "THINGS")))
    return _one(Not(term) if m.word("NOT") else term)


# Adjectives


@rule
def adjectives(m: Match) -> Terms:
    terms = _terms(m)
    if (
        sum(isinstance(t, Colors) or (isinstance(t, Has) and t.attribute == "color") for t in terms)
        > 1
    ):
        raise Nonsense  # "red blue block" is two phrases, or a slip
    return Terms(terms, next((part.count for part in m.parts(Terms) if part.count), None))


@rule
def adjective(m: Match) -> Terms:
    return Terms(_terms(m))


rule["predicate"] = adjective


@rule
def colors(m: Match) -> Terms:
    return _one(Has("color", tuple(m.words("COLOR"))))


rule["any_color"] = colors


@rule
def several_colors(m: Match) -> Terms:
    return _one(Colors(tuple(m.words("COLOR"))))


@rule
def pattern(m: Match) -> Terms:
    return _one(Has("pattern", (m.word("PATTERN"),)))


@rule
def shaped(m: Match) -> Terms:
    return _one(Has("form", (m.word("SHAPED"),)))


@rule
def state(m: Match) -> Terms:
    return _one(Has("state", (m.word("STATE"),)))


@rule
def grade(m: Match) -> Terms:
    return _one(Rank(m.word("GRADE"), graded=True))


@rule
def rank(m: Match) -> Rank:
    scale = m.word("SUPERLATIVE", "COMPARATIVE", "PROXIMITY", "SIDE")
    graded = not m.word("SUPERLATIVE", "MOST", "ORDINAL")
    return Rank(scale, int(m.word("ORDINAL") or 1), "me" if m.word("PROXIMITY") else None, graded)


@rule
def ranked(m: Match) -> Terms:
    return Terms((m.part(Rank),), m.part(int))


@rule
def matching(m: Match) -> Terms:
    return _one(Related("same color", (m.part(Phrase) or PRONOUN,)))


@rule
def negated(m: Match) -> Terms:
    return Terms(tuple(Not(term) for term in _terms(m)))


# Modifiers


@rule
def qualified(m: Match) -> Terms:
    terms = _terms(m)
    if m.word("NOT") or m.word("WITH") == "without":
        if len(terms) != 1:
            raise Nonsense
        terms = (Not(terms[0]),)
    return Terms(tuple(map(Formerly, terms)) if m.word("WHICH") == "past" else terms)


@rule
def other_than(m: Match) -> Terms:
    if not m.part(Phrase).text.startswith(("the ", "{")):
        raise Nonsense  # "that is not red" is a predicate
    return _one(Not(Related("among", tuple(m.parts(Phrase)))))


@rule
def source(m: Match) -> Terms:
    place: Phrase = m.part(Phrase)
    if place.text.startswith(("its ", "their ")):  # whichever one it is in
        place = Phrase(
            tuple(t for t in place.terms if isinstance(t, Has)), definite=False, text=place.text
        )
    return _one(Related("from", (place,)))


@rule
def from_stack(m: Match) -> Terms:
    which = [Related("with", (stack_top(m),))] if m.part(Rank) else []
    return Terms((Has("state", ("stacked",)), *which))


@rule
def anywhere(_: Match) -> Terms:
    return Terms()


@rule
def on_table(m: Match) -> Terms:
    if m.word("ADJOINING") not in ("", "on"):
        raise Nonsense
    return _one(Has("state", ("loose",)))


@rule
def related(m: Match) -> Terms:
    return _one(Related(m.word("RELATION").replace("above", "on"), (m.part(Phrase),)))


@rule
def adjoining(m: Match) -> Terms:
    return _one(Related("next " + m.word("ADJOINING"), (m.part(Phrase),)))


@rule
def moved(_: Match) -> Terms:
    return _one(Has("state", ("moved",)))


@rule
def unlike(m: Match) -> Terms:
    other = (m.part(Phrase) or PRONOUN,)
    return Terms((Not(Related("same " + m.word("UNLIKE"), other)), Not(Related("among", other))))


@rule
def to_side(m: Match) -> Terms:
    return _one(Related(m.word("SIDE"), (m.part(Phrase) or PRONOUN,)))


rule["to_its_side"] = to_side


@rule
def between(m: Match) -> Terms:
    ends: tuple[Phrase, ...] = m.part(Phrases).items
    if len(ends) > 2 or (len(ends) == 1 and not ends[0].many):
        raise Nonsense
    return _one(Related("between", ends))


@rule
def in_zone(m: Match) -> Terms:
    return _one(Rank(" ".join(m.words("SIDE")), graded=not m.word("MOST")))


@rule
def in_middle(m: Match) -> Terms:
    return Terms((*[Has("state", ("stacked",))] * bool(m.word("STACK")), Rank("middle")))


@rule
def at_level(m: Match) -> Terms:
    return Terms((*from_stack(m).terms, Rank(m.word("LEVEL"))))


@rule
def by_distance(m: Match) -> Terms:
    if m.text.split()[0] == "near":
        raise Nonsense  # `related` reads this
    origin = m.part(Phrase) or m.word("LANDMARK")
    return _one(Rank(m.word("PROXIMITY"), int(m.word("ORDINAL") or 1), origin))


@rule
def by_landmark(m: Match) -> Terms:
    if m.word("RELATION") != "near":
        raise Nonsense
    return _one(Rank("near", origin=m.word("LANDMARK"), graded=True))


@rule
def furthest(m: Match) -> Terms:
    return _one(Rank(m.word("SIDE")))


@rule
def counted_from(m: Match) -> Terms:
    if not m.word("ORDINAL"):
        raise Nonsense
    return _one(Rank(m.word("SIDE", "SUPERLATIVE"), int(m.word("ORDINAL"))))


@rule
def counted(m: Match) -> Phrase:
    """ "The second block from the left"."""
    order = Rank(m.word("SIDE", "SUPERLATIVE"), int(m.word("ORDINAL")))
    return Phrase((*_terms(m), order), text=m.text)


@rule
def compared(m: Match) -> Terms:
    if OTHER in m.part(Phrase).terms:  # "bigger than the others"
        return _one(Rank(m.word("COMPARATIVE")))
    return _one(Related("more " + m.word("COMPARATIVE"), (m.part(Phrase),)))


@rule
def alike(m: Match) -> Terms:
    return _one(Related("same " + m.word("SAME"), (m.part(Phrase) or PRONOUN,)))


@rule
def with_pattern(m: Match) -> Terms:
    worn = [Colors(t.values) if isinstance(t, Has) and len(t.values) == 1 else t for t in _terms(m)]
    return Terms(
        (*[Has("wears", t.names) for t in worn if isinstance(t, Colors)], *pattern(m).terms)
    )


@rule
def carrying(m: Match) -> Terms:
    if any(inner.pronoun for inner in m.part(Phrase).nested()):
        raise Nonsense  # in "with the star on it", "it" is the thing itself
    return _one(Related("holding", (m.part(Phrase),)))


@rule
def unloaded(_: Match) -> Terms:
    return _one(Has("state", ("empty",)))
