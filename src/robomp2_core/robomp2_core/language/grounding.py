"""Finding the objects that a phrase means. When it could mean others, that is an error."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby

from robomp2_core import relations
from robomp2_core.errors import Ambiguous, NotFound, NotUnderstood, UnknownWord
from robomp2_core.geometry import DIRECTIONS
from robomp2_core.language import comparisons
from robomp2_core.language.attributes import Context, Things, having, in_state
from robomp2_core.language.lexicon import lexicon_of
from robomp2_core.language.open_names import as_one_name, unknown_names
from robomp2_core.language.phrases import parse_phrases
from robomp2_core.language.scales import Scale
from robomp2_core.language.surfaces import best_dressed
from robomp2_core.language.terms import (
    Colors,
    Formerly,
    Has,
    Not,
    Phrase,
    Phrases,
    Rank,
    Related,
    Term,
)
from robomp2_core.language.words import PICTURE, STOP, split
from robomp2_core.likeness import lookalikes
from robomp2_core.scene import SceneObject, listing
from robomp2_core.vocabulary import Vocabulary

_CONTACTS = ("in", "on", "under", "holding", "from", "touching")


def locate(text: str, context: Context, vocabulary: Vocabulary) -> Things:
    """The objects that `text` names.

    Of the readings that fit the scene, those that nest deepest win, as they do in English:
    in "the block by the star in the bowl", it is the star that is in the bowl.
    """
    context = replace(context, vocabulary=vocabulary)
    readings = sorted(_readings(text, context), key=_depth, reverse=True)
    answers: dict[frozenset[SceneObject], Things] = {}
    errors: list[NotFound | Ambiguous] = []
    for _, as_deep in groupby(readings, _depth):
        for reading in as_deep:
            try:
                found = _resolve_all(reading.items, context)
                answers.setdefault(frozenset(found), found)
            except (NotFound, Ambiguous) as error:
                errors.append(error)
        if answers or any(isinstance(error, Ambiguous) for error in errors):
            break
    if len(answers) > 1:
        raise Ambiguous(f'"{text}" can mean {"; or ".join(map(listing, answers.values()))}')
    if not answers:
        raise max(errors, key=lambda error: isinstance(error, Ambiguous))
    return next(iter(answers.values()))


def _readings(text: str, context: Context) -> list[Phrases]:
    """By the grammar; else with its unknown words as names; else with all of it as one name."""
    names = context.names
    lexicon = lexicon_of(context.vocabulary).joined(names.entries if names else {})
    lexicon = lexicon.taught(context.taught)
    try:
        return parse_phrases(text, lexicon)
    except NotUnderstood as error:
        if not (names and names.is_open):
            raise error.with_advice(False) if isinstance(error, UnknownWord) else error from None
        words = [word for word in split(text) if word != STOP]
        if not words or re.search(PICTURE, text):
            raise
    with suppress(NotUnderstood):
        return parse_phrases(text, lexicon.taught(unknown_names(words, lexicon)))
    return [Phrases((as_one_name(words, lexicon),), text)]


def _depth(reading: Phrases) -> int:
    return sum(len([*inner.nested()]) - 1 for item in reading.items for inner in item.nested())


# How many


def _resolve_all(phrases: Sequence[Phrase], context: Context) -> Things:
    found: Things = []
    for phrase in phrases:
        earlier = [thing.id for thing in found]
        taken = () if phrase.definite else earlier
        now = replace(
            context, mentioned=[*context.mentioned, *earlier], besides=[*context.besides, *taken]
        )
        found += [thing for thing in _resolve(phrase, now) if thing not in found]
    return found


def _resolve(phrase: Phrase, context: Context) -> Things:
    found = _candidates(phrase, context)
    handy = sorted(found, key=partial(_handiness, context))
    if len(found) < (phrase.count or 1):
        raise NotFound(f'"{phrase.text}" asks for {phrase.count}, but I see only {listing(found)}')
    if phrase.spare:
        spare = phrase.spare * len(found) if phrase.spare < 1 else phrase.spare
        if spare % 1 or spare >= len(found):
            raise Ambiguous(f'"{phrase.text}" is no whole number of {listing(found)}')
        return handy[: -int(spare)]
    if phrase.definite:
        return _the(phrase, found, context)
    if phrase.plural and not phrase.count:
        raise Ambiguous(f'say how many are meant by "{phrase.text}"')
    return handy if context.undecided else handy[: phrase.count or 1]


def _the(phrase: Phrase, found: Things, context: Context) -> Things:
    """All that fit, the top of a stack first; but no more than the phrase has room for."""
    room = phrase.count
    if not phrase.plural and not room:  # "the red and blue block" is one of each
        room = max(
            (len(t.names) for t in phrase.terms if isinstance(t, Colors) and phrase.many), default=1
        )
    if not phrase.many and not phrase.ranks:  # "the block" can point back to one named before
        found = [thing for thing in found if thing.id in context.mentioned] or found
    if room and len(found) > room:
        raise Ambiguous(f'"{phrase.text}" could mean any of {listing(found)}')
    return found if phrase.pronoun else sorted(found, key=lambda thing: -round(thing.bottom, 2))


def _handiness(context: Context, thing: SceneObject) -> tuple[bool, int, bool]:
    """When any will do, take one that is not spoken for, not covered and not put away."""
    graph = context.graph
    return thing.id in context.mentioned, len(graph.load(thing)), bool(graph.support(thing))


# Which


def _candidates(phrase: Phrase, context: Context) -> Things:
    """All that fit the phrase, whatever its quantity."""
    found = [thing for thing in context.graph if thing.id not in context.besides or phrase.pronoun]
    if phrase.has("depicted"):
        return _depicted(phrase, found, context)
    context = replace(context, undecided=False)
    for relative, terms in groupby(
        sorted(phrase.terms, key=_precedence), lambda t: _precedence(t) > 2
    ):
        for term in terms:
            found = found and _filter(term, found, phrase, context)
        found = found if relative else best_dressed(found, phrase, context.vocabulary)
    if not found:
        raise NotFound(f'I see nothing that fits "{phrase.text}"')
    return found


def _depicted(phrase: Phrase, things: Things, context: Context) -> Things:
    """As in "the red object in {scene}": the words find it there, and its looks here."""
    name, *more = phrase.has("depicted")
    picture = context.picture(name)
    inner = replace(phrase, terms=tuple(t for t in phrase.terms if t != Has("depicted", (name,))))
    lone = len(picture.objects) < 2 and len(inner.terms) < 2  # "what is in {bowl}" is not the bowl
    if more or (lone and phrase.vague):
        raise NotFound(f'I see nothing that fits "{phrase.text}"')
    there = replace(
        context, names=None, graph=picture, start=None, it=(), mentioned=(), moved=(), besides=()
    )
    shown = (_resolve if phrase.definite else _candidates)(inner, there)
    alike = [lookalikes(seen, things, picture.frame == "base") for seen in shown]
    if not all(alike):
        raise NotFound(f'I see nothing on the table like "{phrase.text}"')
    return list(dict.fromkeys(thing for some in alike for thing in some))


def _precedence(term: Term) -> int:
    """Plain words narrow the field first. What is relative to the rest of the field comes last."""
    match term:
        case Rank(graded=False):
            return 5
        case Rank() | Not(Rank() | Related("among")):
            return 4
        case Has("kind", ("one" | "thing",)):
            return 3
        case Has("color" | "picture" | "kind" | "name"):
            return 0
        case Has() | Not(Has()):
            return 1
    return 2


def _filter(term: Term, things: Things, phrase: Phrase, context: Context) -> Things:
    match term:
        case Has():
            return having(term, things, phrase, context)
        case Colors(names):
            each = [having(Has("color", (name,)), things, phrase, context) for name in names]
            some_of_each = [thing for some in each for thing in some] if all(each) else []
            both = [thing for thing in things if set(names) <= set(thing.colors)]
            return both if both or not phrase.many else list(dict.fromkeys(some_of_each))
        case Not(inner):
            single = isinstance(inner, Rank) and not inner.graded
            excluded = _filter(
                inner, things, replace(phrase, plural=not single, count=None), context
            )
            if isinstance(inner, Has) and inner.attribute == "pattern":
                excluded = best_dressed(excluded, Phrase((inner,)), context.vocabulary)
            return [thing for thing in things if thing not in excluded]
        case Formerly(inner):
            then = context.start or context.graph
            passed = _filter(
                inner, [then[t.id] for t in things], phrase, replace(context, graph=then)
            )
            return [context.graph[thing.id] for thing in passed]
        case Related():
            return _related(term, things, phrase, replace(context, besides=()))
    return _ranked(term, things, phrase, replace(context, besides=()))


def _related(term: Related, things: Things, phrase: Phrase, context: Context) -> Things:
    relation, other = term.relation, term.others[0]
    if relation == "among":
        members = (thing for part in term.others for thing in _members(part, things, context))
        return [thing for thing in dict.fromkeys(members) if thing in things]
    if relation == "between":
        if len(ends := _resolve_all(term.others, context)) != 2:
            raise Ambiguous(f'"between" needs two objects, not {listing(ends)}')
        return comparisons.best_fitting(
            {t: relations.fit_between(t, *ends) for t in things}, phrase
        )
    # "The block in the bowl" needs only one of the bowls to have a block in it.
    any_will_do = not other.definite or (
        relation in _CONTACTS and not other.many and not other.ranks
    )
    anchors = (_candidates if any_will_do else _resolve)(other, context)
    every = other.many and other.definite and relation.startswith(("more", *DIRECTIONS))
    return comparisons.related(relation, things, anchors, every, phrase, context.graph)


def _members(phrase: Phrase, things: Things, context: Context) -> Things:
    """In "all the blocks but the biggest", the biggest is one of the blocks."""
    if phrase.headless and not phrase.text.startswith("the ") and not phrase.ranks:
        phrase = replace(phrase, plural=True)  # "except red" leaves out all that are red
    if phrase.vague or not phrase.many:
        outside = [thing.id for thing in context.graph if thing not in things]
        try:
            return _resolve(phrase, replace(context, besides=outside, mentioned=()))
        except NotFound:
            pass  # it is not one of them, but it must exist
    return _resolve(phrase, context)


def _ranked(rank: Rank, things: Things, phrase: Phrase, context: Context) -> Things:
    origin = rank.origin
    if isinstance(origin, Phrase):
        anchor, *more = _resolve(origin, context)
        if more:
            raise Ambiguous(f'"{origin.text}" must be one object to measure from')
        things = [thing for thing in things if thing is not anchor]
    if rank.scale in ("high", "low"):
        things = in_state("stacked", things, context)
    if not things:
        return []
    scale = Scale(
        rank.scale, context.graph, things, anchor.xy if isinstance(origin, Phrase) else origin
    )
    return comparisons.ranked(rank, things, scale, phrase)
