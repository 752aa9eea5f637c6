"""What a phrase means: a quantity of the objects that pass its terms."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Has:
    """An attribute with any of some values: colour, shape, pattern, picture, kind or state."""

    attribute: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Colors:
    """As in "red and blue": objects that wear both, or else some of each."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Related:
    """A spatial relation, a comparison ("more big"), a likeness ("same color") or "among"."""

    relation: str
    others: tuple[Phrase, ...]


@dataclass(frozen=True)
class Rank:
    """The `nth` on a scale. A `graded` rank with no count takes all that are on its side."""

    scale: str
    nth: int = 1
    origin: Phrase | str | None = None  # for near and far: a phrase, "me" or "robot"
    graded: bool = False


@dataclass(frozen=True)
class Not:
    term: Term


@dataclass(frozen=True)
class Formerly:
    """A term that held before anything was moved."""

    term: Term


Term = Has | Colors | Related | Rank | Not | Formerly


@dataclass(frozen=True)
class Phrase:
    terms: tuple[Term, ...] = ()
    definite: bool = True  # "the", or no article; otherwise any that fit will do
    count: int | None = None
    spare: float = 0.0  # how many to leave: a number ("all but one") or a share ("half")
    plural: bool = False
    headless: bool = False  # "the red": its noun comes from a neighbour
    text: str = field(default="", compare=False)

    @property
    def many(self) -> bool:
        """Whether it may stand for more than one object."""
        if self.count is not None:
            return self.count > 1
        two_colors = any(isinstance(term, Colors) for term in self.terms)
        return self.plural or (two_colors and not self.has("pattern"))

    def has(self, attribute: str) -> tuple[str, ...]:
        """The values that its own terms ask of an attribute."""
        wanted = (t for t in self.terms if isinstance(t, Has) and t.attribute == attribute)
        return tuple(value for term in wanted for value in term.values)

    @property
    def ranks(self) -> list[Rank]:
        return [term for term in self.terms if isinstance(term, Rank)]

    @property
    def vague(self) -> bool:
        """Whether its noun is no more than "thing" or "one"."""
        return bool({"thing", "one"} & set(self.has("kind")))

    @property
    def names_a_container(self) -> bool:
        return bool({"bowl", "tray", "container"} & {*self.has("shape"), *self.has("kind")})

    @property
    def pronoun(self) -> bool:
        return IT in self.terms

    def nested(self) -> Iterator[Phrase]:
        """Itself, and every phrase within it."""
        yield self
        for term in self.terms:
            while isinstance(term, Not | Formerly):
                term = term.term
            inner = term.others if isinstance(term, Related) else ()
            if isinstance(term, Rank) and isinstance(term.origin, Phrase):
                inner = (term.origin,)
            for phrase in inner:
                yield from phrase.nested()


@dataclass(frozen=True)
class Phrases:
    """A list of phrases, such as "the star and both rings"."""

    items: tuple[Phrase, ...]
    text: str


@dataclass(frozen=True)
class Terms:
    """What a noun, an adjective or a modifier adds to a phrase."""

    terms: tuple[Term, ...] = ()
    count: int | None = None


def in_state(name: str) -> Has:
    return Has("state", (name,))


def of_kind(name: str) -> Has:
    return Has("kind", (name,))


IT, OTHER, THESE, SUMMIT = map(in_state, ("it", "other", "these", "summit"))
PRONOUN = Phrase((IT,), text="it")
