"""Which objects stand in a relation to others, or at one end of a scale."""

from functools import cmp_to_key

from robomp2_core import relations
from robomp2_core.geometry import DIRECTIONS
from robomp2_core.language.attributes import FORMS, Things, main_colors
from robomp2_core.language.scales import Scale
from robomp2_core.language.terms import Phrase, Rank
from robomp2_core.relations import Fit
from robomp2_core.resemblance import profile_of, same_texture
from robomp2_core.scene import SceneGraph, SceneObject

IN_LINE, OFF_LINE = 0.025, 0.08  # offsets across a direction


def best_fitting(fits: dict[SceneObject, Fit], phrase: Phrase) -> Things:
    """One object must fit as well as any does. For several, a loose fit is enough."""
    needed = Fit.LOOSE if phrase.many else max(Fit.LOOSE, *fits.values())
    return [thing for thing, fit in fits.items() if fit >= needed]


def related(
    relation: str, things: Things, anchors: Things, every: bool, phrase: Phrase, graph: SceneGraph
) -> Things:
    """Those of `things` that stand in `relation` to `every` anchor, or else to any."""
    combine = min if every else max
    relation = relation.replace("at ", "" if phrase.many else "next ")
    fits = {t: combine(_fit(relation, t, anchor, graph) for anchor in anchors) for t in things}
    side = relation.removeprefix("next ")

    def gap(thing: SceneObject) -> float:
        return min(relations.gap(thing, anchor) for anchor in anchors if anchor is not thing)

    if relation == "near" and (near := [thing for thing in things if fits[thing]]):
        limit = max(relations.NEAR, 1.5 * min(map(gap, near)) + 0.01)
        return [thing for thing in near if gap(thing) <= limit]
    clear = [thing for thing in things if fits[thing] == Fit.CLEAR]
    if side in DIRECTIONS and clear and side != relation:
        return [min(_in_line(clear, anchors, side), key=gap)]
    if side in DIRECTIONS and clear and (not phrase.many or phrase.text.startswith("what")):
        return _in_line(clear, anchors, side)
    return best_fitting(fits, phrase)


def _fit(relation: str, thing: SceneObject, anchor: SceneObject, graph: SceneGraph) -> Fit:
    match relation.split():
        case ["more", scale]:
            return Fit.of(Scale(scale, graph, []).compare(thing, anchor) > 0)
        case ["same", aspect]:
            return Fit.of(thing is not anchor and _alike(aspect, thing, anchor, graph))
        case ["with"]:  # in one stack
            return Fit.of(thing in (anchor, *graph.beneath(anchor), *graph.load(anchor)))
        case ["next", plain]:
            return Fit.of(relations.fit(graph, plain, thing, anchor) == Fit.CLEAR)
        case ["from"]:
            return Fit.of(anchor in graph.beneath(thing))
    return relations.fit(graph, relation, thing, anchor)


def _alike(aspect: str, a: SceneObject, b: SceneObject, graph: SceneGraph) -> bool:
    match aspect:
        case "size":
            return not Scale("wide", graph, []).compare(a, b)
        case "color":
            return main_colors(a) == main_colors(b)
        case "shape":
            return a.shapes[:1] == b.shapes[:1] != ()
        case "texture":
            return same_texture(a, b)
        case "profile":
            return _profile(a, graph) == _profile(b, graph) != ""
    return a.pattern == b.pattern


def _profile(thing: SceneObject, graph: SceneGraph) -> str:
    """With depth, the name of its shape is surer than its outline."""
    named = (form for form, shapes in FORMS.items() if set(thing.shapes[:1]) & set(shapes))
    return profile_of(thing) if graph.flat else next(named, profile_of(thing))


def _in_line(things: Things, anchors: Things, side: str) -> Things:
    """An object that is dead in line wins over those that are well off it."""
    across = int(DIRECTIONS[side][0] != 0)
    off = {t: min(abs(t.xy[across] - anchor.xy[across]) for anchor in anchors) for t in things}
    return things if min(off.values()) > IN_LINE else [t for t in things if off[t] < OFF_LINE]


def ranked(rank: Rank, things: Things, scale: Scale, phrase: Phrase) -> Things:
    """Those that `rank` picks, with any that are too close to them to tell apart."""
    order = sorted(things, key=cmp_to_key(scale.compare), reverse=True)
    chosen = order[rank.nth - 1 :][: phrase.count or 1]
    if rank.graded and phrase.many and not phrase.count:  # "the big blocks", "those on the left"
        if scale.midpoint is not None:
            return [thing for thing in order if scale.value(thing) > scale.midpoint]
        middle = (scale.value(order[0]) + scale.value(order[-1])) / 2
        chosen += [thing for thing in order if scale.value(thing) > middle]
    return [thing for thing in order if any(not scale.compare(thing, c) for c in chosen)]
