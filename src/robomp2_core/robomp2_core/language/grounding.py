"""Finding the objects that a phrase means. When it could mean others, that is an error."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cmp_to_key
from itertools import groupby

from robomp2_core import relations
from robomp2_core.errors import Ambiguous, BadInput, NotFound, NotUnderstood
from robomp2_core.geometry import DIRECTIONS
from robomp2_core.language.phrases import Phrases, parse_phrases
from robomp2_core.language.scales import Scale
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
from robomp2_core.likeness import pictured
from robomp2_core.relations import Fit
from robomp2_core.scene import SceneGraph, SceneObject, listing
from robomp2_core.vocabulary import Vocabulary

Things = list[SceneObject]

NEUTRALS = {"white", "gray", "black"}
FORMS = {"round": ("cylinder", "ring", "bowl"), "square": ("block", "tray")}


@dataclass(frozen=True)
class Grounder:
    """A scene, and what has been said about it."""

    graph: SceneGraph
    vocabulary: Vocabulary
    start: SceneGraph | None = None  # before anything moved
    pictures: Mapping[str, SceneGraph] = field(default_factory=dict)
    it: Sequence[int] = ()  # what a pronoun stands for
    mentioned: Sequence[int] = ()  # what earlier phrases meant, the latest last
    moved: Sequence[int] = ()  # what the robot has last moved
    besides: Sequence[int] = ()  # never the answer

    def locate(self, text: str) -> Things:
        """The objects that `text` names.

        Of the readings that fit the scene, those that nest deepest win, as they do in English:
        in "the block by the star in the bowl", it is the star that is in the bowl.
        """
        answers: dict[frozenset[int], Things] = {}
        errors: list[NotFound | Ambiguous] = []
        readings = sorted(parse_phrases(text, self.vocabulary), key=_depth, reverse=True)
        for _, alike in groupby(readings, _depth):
            for reading in alike:
                try:
                    found = self._all(reading.items)
                    answers.setdefault(frozenset(thing.id for thing in found), found)
                except (NotFound, Ambiguous) as error:
                    errors.append(error)
            if answers or any(isinstance(error, Ambiguous) for error in errors):
                break
        if len(answers) > 1:
            choices = "; or ".join(listing(found) for found in answers.values())
            raise Ambiguous(f'"{text}" can mean {choices}')
        if not answers:
            raise max(errors, key=lambda error: isinstance(error, Ambiguous))
        return next(iter(answers.values()))

    def _all(self, phrases: Sequence[Phrase]) -> Things:
        found: Things = []
        for phrase in phrases:
            earlier = [thing.id for thing in found]
            grounder = replace(self, mentioned=[*self.mentioned, *earlier])
            found += [thing for thing in grounder._resolve(phrase, earlier) if thing not in found]
        return found

    def _resolve(self, phrase: Phrase, taken: Sequence[int] = ()) -> Things:
        found = self._candidates(phrase)
        if phrase.definite:
            if not phrase.many and len(found) > 1:
                found = [
                    t for t in found if t.id in self.mentioned and self._recalls(phrase)
                ] or found
            expected = phrase.count or (None if phrase.many else 1)
            if (expected and len(found) > expected) or self._doubles(phrase, found):
                raise Ambiguous(f'"{phrase.text}" could mean any of {listing(found)}')
            found.sort(key=lambda thing: -round(thing.bottom, 2) * (not phrase.pronoun))
        else:
            found = sorted((t for t in found if t.id not in taken), key=self._handiness)
            if phrase.plural and not phrase.count:
                raise Ambiguous(f'say how many are meant by "{phrase.text}"')
        if phrase.spare:
            spare = phrase.spare * len(found) if phrase.spare < 1 else phrase.spare
            if not float(spare).is_integer() or spare >= len(found):
                raise Ambiguous(f'"{phrase.text}" is no whole number of {listing(found)}')
            return sorted(found, key=self._handiness)[: -int(spare)]
        if len(found) < (phrase.count or 1):
            raise NotFound(
                f'"{phrase.text}" asks for {phrase.count or 1}, but I see only {listing(found)}'
            )
        return found[: phrase.count or (None if phrase.many else 1)]

    def _recalls(self, phrase: Phrase) -> bool:
        """A bare "the block" can point back to one that was named before; a tied rank cannot."""
        return not any(isinstance(term, Rank) for term in phrase.terms)

    def _doubles(self, phrase: Phrase, found: Things) -> bool:
        """ "The red and blue block" is one of each."""
        lists = [term for term in phrase.terms if isinstance(term, Colors)]
        return bool(lists) and not phrase.plural and len(found) > len(lists[0].names)

    def _handiness(self, thing: SceneObject) -> tuple[bool, int, bool]:
        """When any will do, take one that is not spoken for, not covered and not put away."""
        return (
            thing.id in self.mentioned,
            len(self.graph.load(thing)),
            bool(self.graph.support(thing)),
        )

    def _candidates(self, phrase: Phrase) -> Things:
        """All that fit the phrase, whatever its quantity."""
        found = [thing for thing in self.graph if thing.id not in self.besides or phrase.pronoun]
        if any(isinstance(term, Has) and term.attribute == "form" for term in phrase.terms):
            phrase = replace(
                phrase,
                terms=tuple(
                    t
                    for t in phrase.terms
                    if t != Has("shape", ("block",)) or Has("form", ("square",)) in phrase.terms
                ),
            )
        for term in sorted(phrase.terms, key=_order):
            found = self._filter(term, found, phrase) if found else []
        if not found:
            raise NotFound(f'I see nothing that fits "{phrase.text}"')
        return found

    def _filter(self, term: Term, things: Things, phrase: Phrase) -> Things:
        match term:
            case Has(attribute, values):
                return self._having(attribute, values, things, phrase)
            case Colors(names):
                each = [self._having("color", (name,), things, phrase) for name in names]
                both = [thing for thing in things if set(names) <= set(thing.colors)]
                return both or (
                    list(dict.fromkeys(t for some in each for t in some)) if all(each) else []
                )
            case Not(inner):
                ranks = isinstance(inner, Rank) and not inner.graded
                excluded = self._filter(
                    inner, things, replace(phrase, plural=not ranks, count=None)
                )
                return [thing for thing in things if thing not in excluded]
            case Formerly(inner):
                then = replace(self, graph=self.start or self.graph)
                passed = then._filter(inner, [then.graph[thing.id] for thing in things], phrase)
                return [self.graph[thing.id] for thing in passed]
            case Related(relation, others):
                return self._related(relation, others, things, phrase)
        return self._ranked(term, things, phrase)

    def _having(
        self, attribute: str, values: tuple[str, ...], things: Things, phrase: Phrase
    ) -> Things:
        match attribute:
            case "color":
                return [t for t in things if set(values) & set(_main_colors(t))]
            case "wears":
                return [t for t in things if set(values) <= set(t.colors)]
            case "pattern":
                return [
                    t
                    for t in things
                    if t.pattern in values or (values == ("patterned",) and t.pattern != "plain")
                ]
            case "shape" | "form":
                names = set(FORMS.get(values[0], values))
                if attribute == "form" and phrase.many:
                    things = self._loose(things)
                surely = [t for t in things if names & set(t.shapes[:1])]
                return surely or [t for t in things if names & set(t.shapes)]
            case "picture":
                if values[0] not in self.pictures:
                    raise BadInput(f"no picture is given for {{{values[0]}}}")
                return pictured(self.pictures[values[0]], things)
            case "kind":
                return self._of_kind(values[0], things, phrase)
        return self._in_state(values[0], things)

    def _loose(self, things: Things) -> Things:
        return [thing for thing in things if thing.floor is None]

    def _of_kind(self, kind: str, things: Things, phrase: Phrase) -> Things:
        if kind == "container":
            return [thing for thing in things if self.graph.is_hollow(thing)]
        if kind == "letter":
            return [t for t in things if t.shapes and t.shapes[0].startswith("letter")]
        if kind == "box":
            return [t for t in things if {"tray", "block"} & set(t.shapes)]
        if kind == "one" and self.it and not phrase.definite and OTHER in phrase.terms:
            model = self.graph[self.it[-1]]  # "another one" is one more of the same
            alike = [thing for thing in things if thing.shapes[:1] == model.shapes[:1]]
            return [thing for thing in alike if thing.colors == model.colors] or alike
        if kind == "one" and self.mentioned:
            kinds = [
                self.graph[said].shapes[:1]
                for said in reversed(self.mentioned)
                if self.graph.get(said)
            ]
            for shape in kinds if not phrase.definite or not phrase.many else []:
                if alike := [
                    thing for thing in things if thing.shapes[:1] == shape and thing.floor is None
                ]:
                    return alike
        # "Everything" and "the biggest object" leave the containers out; "the red thing" may not.
        sized = any(
            isinstance(t, Rank) and t.scale in ("big", "wide", "short", "tall")
            for t in phrase.terms
        )
        if phrase.many:
            return self._loose(things)
        return self._loose(things) or things if sized or not phrase.definite else things

    def _in_state(self, state: str, things: Things) -> Things:
        graph = self.graph

        def on_solid(thing: SceneObject) -> bool:
            return any(lower.floor is None for lower in graph.beneath(thing))

        if state == "it" and not self.it:
            raise NotUnderstood('nothing has been named that "it" could stand for')
        if state in ("it", "these"):
            return (
                [graph[k] for k in self.it if graph[k] in things]
                if self.it
                else self._loose(things)
            )
        tests = {
            "empty": lambda t: not graph.load(t),
            "full": lambda t: bool(graph.load(t)),
            "loose": lambda t: not graph.support(t),
            "stacked": lambda t: on_solid(t) or (t.floor is None and bool(graph.load(t))),
            "summit": lambda t: on_solid(t) and not graph.load(t),
            "other": lambda t: t.id not in self.mentioned,
            "moved": lambda t: t.id in self.moved,
            "same": lambda t: t.id in self.mentioned,
        }
        return [thing for thing in things if tests[state](thing)]

    def _related(
        self, relation: str, others: tuple[Phrase, ...], things: Things, phrase: Phrase
    ) -> Things:
        inner = replace(self, besides=())
        if relation == "among":
            within = replace(inner, graph=self.graph)._among(others, things)
            return [thing for thing in within if thing in things]
        if relation == "between":
            ends = inner._all(others)
            if len(ends) != 2:
                raise Ambiguous(f'"between" needs two objects, not {listing(ends)}')
            fits = [relations.fit_between(thing, *ends) for thing in things]
        else:
            anchors = inner._anchors(others[0], relation)
            every = (
                all
                if others[0].many
                and relation.startswith(("more", "left", "right", "front", "back"))
                else any
            )
            grades = [
                [self._fit(relation, thing, anchor) for anchor in anchors] for thing in things
            ]
            fits = [max(row) if every(row) else Fit.NO for row in grades]
            if relation == "near" and any(fits):
                gaps = [
                    min(relations.gap(t, a) for a in anchors if a is not t) if f else math.inf
                    for t, f in zip(things, fits, strict=True)
                ]
                limit = max(relations.NEAR, 1.5 * min(gaps) + 0.01)
                return [thing for thing, gap in zip(things, gaps, strict=True) if gap <= limit]
            side, choosy = (
                relation.removeprefix("next "),
                not phrase.many or phrase.text.startswith("what"),
            )
            if side in DIRECTIONS and (choosy or side != relation) and Fit.CLEAR in fits:
                found = _in_line(
                    [t for t, f in zip(things, fits, strict=True) if f == Fit.CLEAR], anchors, side
                )
                return (
                    found
                    if side == relation
                    else [min(found, key=lambda t: relations.gap(t, anchors[0]))]
                )
        needed = Fit.LOOSE if phrase.many else max(*fits, Fit.LOOSE)
        return [thing for thing, grade in zip(things, fits, strict=True) if grade >= needed]

    def _among(self, phrases: tuple[Phrase, ...], things: Things) -> Things:
        """In "all the blocks but the biggest", the biggest is one of the blocks."""
        found: Things = []
        for phrase in phrases:
            vague = Has("kind", ("one",)) in phrase.terms or Has("kind", ("thing",)) in phrase.terms
            outside = [thing.id for thing in self.graph if thing not in things]
            phrase = replace(phrase, plural=True) if _is_a_class(phrase) else phrase
            try:
                found += (
                    replace(self, besides=outside, mentioned=())._resolve(phrase)
                    if vague or not phrase.many
                    else self._resolve(phrase)
                )
            except NotFound:
                found += self._resolve(phrase)  # it is not one of them, but it must exist
        return list(dict.fromkeys(found))

    def _anchors(self, phrase: Phrase, relation: str) -> Things:
        """ "The block in the bowl" needs only one bowl to have a block in it."""
        local = relation in ("in", "on", "under", "holding", "from", "touching")
        if (not phrase.definite or (local and not phrase.many)) and IT not in phrase.terms:
            found = self._candidates(phrase)
            if not phrase.definite or not any(isinstance(term, Rank) for term in phrase.terms):
                return found
        return self._resolve(phrase)

    def _fit(self, relation: str, thing: SceneObject, anchor: SceneObject) -> Fit:
        match relation.split():
            case ["more", scale]:
                return Fit.of(Scale(scale, self.graph, []).compare(thing, anchor) > 0)
            case ["same", aspect]:
                return Fit.of(thing is not anchor and _alike(aspect, thing, anchor, self.graph))
            case ["with"]:  # in one stack
                return Fit.of(
                    thing is anchor or thing in self.graph.beneath(anchor) + self.graph.load(anchor)
                )
            case ["next", "on" | "under" as level]:
                return Fit.of(relations.fit(self.graph, level, thing, anchor) == Fit.CLEAR)
            case ["next", side]:
                return Fit.of(relations.fit(self.graph, side, thing, anchor) == Fit.CLEAR)
            case ["from"]:
                return Fit.of(anchor in self.graph.beneath(thing))
        return relations.fit(self.graph, relation, thing, anchor)

    def _ranked(self, rank: Rank, things: Things, phrase: Phrase) -> Things:
        origin = rank.origin
        if isinstance(origin, Phrase):
            anchors = replace(self, besides=())._resolve(origin)
            if len(anchors) > 1:
                raise Ambiguous(f'"{origin.text}" must be one object to measure from')
            things = [thing for thing in things if thing not in anchors]
        if rank.scale in ("high", "low"):
            things = self._in_state("stacked", things)
        if not things:
            return []
        scale = Scale(
            rank.scale, self.graph, things, anchors[0].xy if isinstance(origin, Phrase) else origin
        )
        order = sorted(things, key=cmp_to_key(scale.compare), reverse=True)
        if rank.graded and phrase.many and not phrase.count:
            values = [scale.value(thing) for thing in order]
            if scale.midpoint is not None:
                return [thing for thing in order if scale.value(thing) > scale.midpoint]
            return [
                t
                for t in order
                if scale.value(t) >= (values[0] + values[-1]) / 2 or not scale.compare(t, order[0])
            ]
        chosen = order[rank.nth - 1 :][: phrase.count or 1]
        return [t for t in order if t in chosen or any(not scale.compare(t, c) for c in chosen)]


def _depth(reading: Phrases) -> int:
    return sum(len([*inner.nested()]) - 1 for item in reading.items for inner in item.nested())


def _order(term: Term) -> int:
    """Nouns and colours narrow the field first; vague nouns and pictures choose within it; ranks come last."""
    inner = term.term if isinstance(term, Not | Formerly) else term
    if isinstance(inner, Rank):
        return 5 if inner is term and not inner.graded else 4
    if isinstance(inner, Has):
        return {
            "color": 0,
            "picture": 0,
            "kind": 3 if inner.values[0] in ("one", "thing") else 0,
        }.get(inner.attribute, 1)
    return (
        2 if inner is term or not (isinstance(inner, Related) and inner.relation == "among") else 4
    )


def _in_line(things: Things, anchors: Things, side: str) -> Things:
    """Of several objects on one side, one that is dead in line wins over those that are well off it."""
    across = int(DIRECTIONS[side][0] != 0)
    off = [min(abs(thing.xy[across] - anchor.xy[across]) for anchor in anchors) for thing in things]
    return [
        t for t, distance in zip(things, off, strict=True) if min(off) > 0.025 or distance < 0.08
    ]


def _is_a_class(phrase: Phrase) -> bool:
    """ "Except red" leaves out all that are red."""
    return (
        phrase.headless
        and not phrase.text.startswith("the ")
        and all(isinstance(t, Has) for t in phrase.terms)
    )


def _main_colors(thing: SceneObject) -> tuple[str, ...]:
    """White dots do not make a red block white."""
    return tuple(name for name in thing.colors if name not in NEUTRALS) or thing.colors


def _alike(aspect: str, a: SceneObject, b: SceneObject, graph: SceneGraph) -> bool:
    if aspect == "size":
        return not Scale("wide", graph, []).compare(a, b)
    if aspect == "color":
        return set(_main_colors(a)) == set(_main_colors(b))
    return a.shapes[:1] == b.shapes[:1] != () if aspect == "shape" else a.pattern == b.pattern
