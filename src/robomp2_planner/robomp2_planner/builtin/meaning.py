"""What a clause means: commands, whose objects are still phrases."""

from dataclasses import dataclass

from robomp2_core.geometry import XY
from robomp2_core.language.phrases import Phrases
from robomp2_core.language.terms import OTHER, Has, Phrase, Related


@dataclass(frozen=True)
class Ref:
    """A phrase, with what a plan needs to know about it. Its readings are left to `find`."""

    text: str
    many: bool = False
    pronoun: bool = False  # it is "it" or "them", and nothing else
    refers: bool = False  # it has a pronoun, or "other", somewhere in it
    vague: bool = False  # "everything", "the red one": it could take in the destination
    listed: bool = False  # its objects are named one by one, so they have an order
    definite: bool = True
    source: str = ""  # the phrase after "out of" or "off"
    landmark: str = ""  # the last single object named within it

    @classmethod
    def of(cls, found: Phrase | Phrases) -> "Ref":
        items = found.items if isinstance(found, Phrases) else (found,)
        nested = [inner for item in items for inner in item.nested()]
        terms = [term for item in items for term in item.terms]
        sources = [
            t.others[0].text for t in terms if isinstance(t, Related) and t.relation == "from"
        ]
        inner = [p.text for p in nested if p not in items and not p.many and not p.pronoun]
        return cls(
            found.text,
            many=len(items) > 1 or items[0].many,
            pronoun=len(items) == 1 and items[0].pronoun and len(terms) == 1,
            refers=any(
                p.pronoun or OTHER in p.terms or Has("state", ("these",)) in p.terms for p in nested
            ),
            vague=any(isinstance(t, Has) and t.attribute == "kind" for t in terms),
            listed=len(items) > 1,
            definite=items[0].definite,
            source=next(iter(sources), "the stack" * (Has("state", ("stacked",)) in terms)),
            landmark=next(iter(inner), ""),
        )


IT = Ref("it", pronoun=True, refers=True)


@dataclass(frozen=True)
class Destination:
    """`kind` is a function of the skill API, or shift, back, there, down or together."""

    kind: str
    ref: Ref | None = None
    side: str = ""
    vector: XY = (0.0, 0.0)
    distance: float = 0.0
    guessed: bool = False  # no distance was given


@dataclass(frozen=True)
class Tier:
    ref: Ref
    level: str  # low, middle or high; empty if only its place in the list tells


@dataclass(frozen=True)
class Command:
    verb: str  # move, pick, mention, repeat, turn, swap, stack, sort, empty, keep, undo or match
    theme: Ref | None = None
    destination: Destination | None = None
    other: Ref | None = None  # the other half of a swap, or the containers to sort into
    excepted: Ref | None = None
    degrees: float = 0.0
    order: str = ""  # of a stack: a scale, "up" or "down"
    tiers: tuple[Tier, ...] = ()
    picture: str = ""
