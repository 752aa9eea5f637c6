"""Which objects have an attribute: a colour, a shape, a kind, a state."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from robomp2_core.errors import BadInput, NotUnderstood
from robomp2_core.language.lexicon import Entries
from robomp2_core.language.open_names import Names
from robomp2_core.language.terms import OTHER, Has, Phrase
from robomp2_core.likeness import lookalikes, subject
from robomp2_core.scene import SceneGraph, SceneObject
from robomp2_core.vocabulary import Vocabulary, load_vocabulary

Things = list[SceneObject]

NEUTRALS = {"white", "gray", "black"}
FORMS = {"round": ("cylinder", "ring", "bowl"), "square": ("block", "tray")}
AT_POINT = 0.03  # how close to named coordinates an object must be


@dataclass(frozen=True)
class Context:
    """A scene, and what has been said about it."""

    graph: SceneGraph
    start: SceneGraph | None = None  # before anything moved
    pictures: Mapping[str, SceneGraph] = field(default_factory=dict)
    it: Sequence[int] = ()  # what a pronoun stands for
    mentioned: Sequence[int] = ()  # what earlier phrases meant, the latest last
    moved: Sequence[int] = ()  # what the robot has last moved
    besides: Sequence[int] = ()  # never the answer
    taught: Entries = field(default_factory=dict)  # words that examples have defined
    vocabulary: Vocabulary = field(default_factory=load_vocabulary)
    undecided: bool = False  # where any will do, give all that would
    names: Names | None = None

    def picture(self, name: str) -> SceneGraph:
        if name not in self.pictures:
            raise BadInput(f"no picture is given for {{{name}}}")
        return self.pictures[name]


def main_colors(thing: SceneObject) -> set[str]:
    """White dots do not make a red block white."""
    return set(thing.colors) - NEUTRALS or set(thing.colors)


def having(term: Has, things: Things, phrase: Phrase, context: Context) -> Things:
    values, value = set(term.values), term.values[0]
    match term.attribute:
        case "name":
            return _named(value, things, context)
        case "color" if phrase.has(
            "name"
        ):  # real things wear labels, and white looks grey in shade
            values |= {"gray"} if "white" in values else set()
            return [thing for thing in things if values & set(thing.colors)]
        case "color":
            return [thing for thing in things if values & main_colors(thing)]
        case "wears":
            return [thing for thing in things if values <= set(thing.colors)]
        case "pattern" if value == "patterned":
            return [thing for thing in things if thing.pattern != "plain"]
        case "pattern":
            limit = 0.8 if context.graph.flat else 0.55  # sides and rims blur a pattern
            return [thing for thing in things if thing.patterns.get(value, 1) < limit]
        case "shape" if values == {"block"} and set(phrase.has("form")) - {"square"}:
            return things  # "the triangular block"
        case "shape" if values in ({"bowl"}, {"tray"}):
            return _shaped(values, things) or _named(value, things, context)
        case "shape":
            return _shaped(set(FORMS.get(value, values)), things)
        case "form" if phrase.has("name"):  # geometry knows no shape for most real things
            shaped = _shaped(set(FORMS.get(value, values)), things)
            return shaped or [thing for thing in things if not thing.shapes]
        case "form":
            return _shaped(set(FORMS.get(value, values)), _loose(things) if phrase.many else things)
        case "position":
            return [t for t in things if math.dist(t.xy, [*map(float, term.values)]) < AT_POINT]
        case "picture":
            shown = [(subject(graph), graph) for graph in map(context.picture, term.values)]
            alike = (lookalikes(one, things, graph.frame == "base") for one, graph in shown)
            return list(dict.fromkeys(thing for some in alike for thing in some))
        case "kind":
            return _of_kind(value, things, phrase, context)
    return in_state(value, things, context)


def _named(name: str, things: Things, context: Context) -> Things:
    fitting = context.names.fitting(name, things) if context.names else ()
    return [thing for thing in things if thing.id in fitting]


def _loose(things: Things) -> Things:
    return [thing for thing in things if thing.floor is None and not thing.is_marking]


def _shaped(names: set[str], things: Things) -> Things:
    """An object's second-best name counts only if it is no other object's best."""
    surely = [thing for thing in things if names & set(thing.shapes[:1])]
    return surely or [thing for thing in things if names & set(thing.shapes)]


def _of_kind(kind: str, things: Things, phrase: Phrase, context: Context) -> Things:
    match kind:
        case "container":
            return [thing for thing in things if context.graph.is_hollow(thing)]
        case "letter":
            return [t for t in things if t.shapes and t.shapes[0].startswith("letter")]
        case "line" | "zone":
            thin = filter(context.graph.is_marked, things)
            return [thing for thing in thin if thing.is_line == (kind == "line")]
        case "box":
            return _shaped({"tray", "block"}, things) or _named(kind, things, context)
        case "one" if (alike := _like_the_last(things, phrase, context)) is not None:
            return alike
    # "Everything" and "the biggest object" leave the containers out; "the red thing" may not.
    if phrase.many:
        return _loose(things)
    things = [thing for thing in things if not thing.is_marking] or things
    by_size = any(rank.scale in ("big", "wide", "short", "tall") for rank in phrase.ranks)
    return (_loose(things) or things) if by_size or not phrase.definite else things


def _like_the_last(things: Things, phrase: Phrase, context: Context) -> Things | None:
    """What "one" means after another object has been named. None leaves it open."""
    another = OTHER in phrase.terms and bool(context.it)
    if phrase.definite and phrase.many and not (another and phrase.count):
        return None
    for said in filter(
        None, map(context.graph.get, reversed(context.it if another else context.mentioned))
    ):
        alike = [thing for thing in _loose(things) if thing.shapes[:1] == said.shapes[:1]]
        twins = [thing for thing in alike if thing.colors == said.colors]
        contrasts = another or any(rank.graded for rank in phrase.ranks)  # "the bigger one"
        if alike or another:
            return twins if contrasts and set(twins) - {said} else alike
    return None


def in_state(state: str, things: Things, context: Context) -> Things:
    graph = context.graph
    if state in ("it", "these") and context.it:
        return [graph[said] for said in context.it if graph[said] in things]
    if state == "it":
        raise NotUnderstood('nothing has been named that "it" could stand for')

    def on_solid(thing: SceneObject) -> bool:
        return any(lower.floor is None for lower in graph.beneath(thing))

    tests: dict[str, Callable[[SceneObject], object]] = {
        "these": lambda thing: _loose([thing]),
        "empty": lambda thing: not graph.load(thing),
        "full": graph.load,
        "loose": lambda thing: not graph.support(thing),
        "stacked": lambda thing: on_solid(thing) or (thing.floor is None and graph.load(thing)),
        "summit": lambda thing: on_solid(thing) and not graph.load(thing),
        "other": lambda thing: thing.id not in context.mentioned,
        "same": lambda thing: thing.id in context.mentioned,
        "moved": lambda thing: thing.id in context.moved,
    }
    return list(filter(tests[state], things))
