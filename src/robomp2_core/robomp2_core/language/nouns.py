"""The meanings of whole phrases, and of lists of them."""

import re
from dataclasses import dataclass, replace

from robomp2_core.geometry import DIRECTIONS
from robomp2_core.language import modifiers, terms
from robomp2_core.language.adjectives import Determiner, Head, is_color, terms_of
from robomp2_core.language.grammar import Match, Rules, reject, require
from robomp2_core.language.terms import Has, Not, Phrase, Phrases, Rank, Related, Term, Terms

rule = Rules()

_PLACE = re.compile(
    r"\b(left|right|front|back|rear|north|south|east|west|hand|top|bottom|middle|cent[er]+|most)$"
)
_ABOARD = re.compile(r"\b(with|has|have) .* (on|in|of|inside) (it|them)$")
UNMEASURED = re.compile(r"\b(clos|near|farth|furth)(er|est)$")  # "closest", with "to ..." to come


@dataclass(frozen=True)
class Excepted:
    phrases: Phrases


def _nouns(phrase: Phrase) -> tuple[Term, ...]:
    return tuple(
        t for t in phrase.terms if isinstance(t, Has) and t.attribute in ("shape", "kind", "name")
    )


def ends_a_color_pair(phrase: Phrase) -> bool:
    """As "blue striped block" does, in "the red and blue striped block"."""
    bare = phrase.definite and not phrase.text.startswith(("the ", "all "))
    return bare and bool(phrase.has("pattern")) and is_color(phrase.terms[0])


def _with(base: Phrase, m: Match, *added: Term) -> Phrase:
    return replace(base, terms=(*base.terms, *added), text=m.text)


@rule
def phrases(m: Match) -> Phrases:
    """In "the red and the blue block", the first borrows the noun of the second."""
    items: list[Phrase] = m.parts(Phrase)
    reject(m.word("ALL") and (m.word("ALL"), len(items)) != ("both", 2))
    for at in reversed(range(len(items) - 1)):
        this, after = items[at : at + 2]
        if this.headless:
            shared = (
                after.plural and not after.headless and not after.text.startswith(("the ", "all "))
            )
            reject(shared or ends_a_color_pair(after))  # "the red and blue blocks" is one phrase
            items[at] = replace(
                this, terms=this.terms + _nouns(after), plural=this.plural or after.plural
            )
    return Phrases(tuple(items), m.text)


@rule
def phrase(m: Match) -> Phrase:
    return m.part(Phrase)


@rule
def noun_phrase(m: Match) -> Phrase:
    said: Determiner | None = m.part(Determiner)
    base, head, described = (
        said.phrase if said else Phrase(),
        m.part(Head),
        m.part(Terms) or Terms(),
    )
    reject(not said and m.text.startswith(("a ", "i ")))  # the article, not the letter
    if head:
        reject(m.text.startswith("both") and not head.plural)
    else:
        reject(_PLACE.search(m.text))  # "the left" is a place
        reject(
            not said and m.text.endswith("s") and not any(map(is_color, described.terms))
        )  # "stripes"
        reject(any(isinstance(term, terms.Colors) for term in described.terms))  # a list
    return replace(
        _with(base, m, *terms_of(m), *([] if head else [terms.of_kind("one")])),
        count=base.count or described.count,
        plural=base.plural or bool(head and head.plural),
        headless=not head,
    )


@rule
def bare(m: Match) -> Phrase:
    """As in "both", "another" and "two": of the kind that was last spoken of."""
    said: Determiner = m.part(Determiner)
    require(said.alone)
    fresh = not said.phrase.definite or terms.OTHER in said.phrase.terms
    return _with(said.phrase, m, terms.of_kind("one") if fresh else terms.THESE)


@rule
def it(m: Match) -> Phrase:
    return replace(terms.PRONOUN, text=m.text)


@rule
def them(m: Match) -> Phrase:
    return replace(terms.PRONOUN, plural=True, text=m.text)


@rule
def anything(m: Match) -> Phrase:
    meaning = m.word("ANYTHING")
    said = (terms.of_kind("thing"), *terms_of(m), *([terms.OTHER] if meaning == "rest" else []))
    return Phrase(said, definite=meaning != "a", plural=meaning != "a", text=m.text)


@rule
def modified(m: Match) -> Phrase:
    base, added = m.part(Phrase), list(m.part(Terms).terms)
    relation = next((term.relation for term in added if isinstance(term, Related)), "")
    reject(base.pronoun and relation != "from")
    reject(UNMEASURED.search(base.text))
    reject(_ABOARD.search(m.text) and re.search(r"\b(with|has|have) ", base.text))
    if terms.SUMMIT in base.terms and relation == "holding":  # "the stack with the star in it"
        added = [replace(term, relation="with") for term in added]
    return _with(base, m, *added)


# Some of several


@rule
def partitive(m: Match) -> Phrase:
    return _with(m.part(Determiner).phrase, m, *modifiers.among(m).terms)


@rule
def best_of(m: Match) -> Phrase:
    head, best = m.part(Head), m.part(Rank)
    reject(
        best.scale in DIRECTIONS and "most" not in m.text and not head
    )  # "the left of the blocks"
    said = (*modifiers.among(m).terms, *terms_of(m), best)
    return Phrase(said, count=m.part(int), plural=bool(head and head.plural), text=m.text)


@rule
def rest_of(m: Match) -> Phrase:
    require(m.word("ANYTHING") == "rest")
    return Phrase((Related("among", (m.part(Phrase),)), terms.OTHER), plural=True, text=m.text)


@rule
def either(m: Match) -> Phrase:
    options: list[Phrase] = m.parts(Phrase)
    require(all(o.text.startswith("the ") and not (o.headless or o.many) for o in options))
    return Phrase((Related("among", tuple(options)),), definite=False, count=1, text=m.text)


@rule
def both_sides(m: Match) -> Phrase:
    """As in "the left and right blocks"."""
    require(m.part(Head).plural)
    each = tuple(Phrase((*terms_of(m), rank), text=m.text) for rank in m.parts(Rank))
    return Phrase((Related("among", each),), count=2, text=m.text)


@rule
def counted(m: Match) -> Phrase:
    """As in "the second block from the left"."""
    return Phrase((*terms_of(m), *modifiers.counted_from(m).terms), text=m.text)


@rule
def exception(m: Match) -> Excepted:
    return Excepted(m.part(Phrases))


@rule
def excepting(m: Match) -> Phrase:
    base: Phrase = m.part(Phrase)
    left_out: tuple[Phrase, ...] = m.part(Excepted).phrases.items
    first = left_out[0]
    if base.definite and not base.many:
        require(" , not " in m.text)  # a contrast, since nothing can be left out of one thing
        left_out = tuple(replace(other, plural=True) for other in left_out)
    if base.text == "all" and first.count and not first.definite:  # "all but one of the blocks"
        return Phrase(first.terms, spare=first.count, plural=True, text=m.text)
    if first.count and re.fullmatch(r"(one|\d+)( of them)?", first.text):
        return replace(base, spare=first.count, text=m.text)
    if base.text == "all" and first.ranks:  # "all but the leftmost block" is about blocks
        base = Phrase(_nouns(first), plural=True)
    return _with(base, m, Not(Related("among", left_out)))


# Named by what they hold, or are in


@rule
def contents(m: Match) -> Phrase:
    return Phrase((terms.of_kind("thing"), *modifiers.source(m).terms), plural=True, text=m.text)


@rule
def shared_with(m: Match) -> Phrase:
    """As in "the same bowl as the star"."""
    container = Phrase(terms_of(m))
    require(m.word("STATE") == "same" and container.names_a_container)
    return _with(container, m, *modifiers.carrying(m).terms)


@rule
def end_of_stack(m: Match) -> Phrase:
    require(m.word("SUPERLATIVE") in ("high", "low", "middle"))
    return Phrase((*modifiers.from_stack(m).terms, Rank(m.word("SUPERLATIVE"))), text=m.text)
