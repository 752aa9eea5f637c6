"""The household things that are known by name, and which of them some words may mean."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np

from robomp2_core.files import read_model
from robomp2_core.language.lexicon import Entries
from robomp2_core.language.open_names import name_entries
from robomp2_core.language.words import split
from robomp2_core.vocabulary import Vocabulary
from robomp2_models.sentences import sentence_encoder
from robomp2_models.vectors import cached_vectors

BUILT_IN = Path(__file__).parent.parent / "data" / "things.yaml"
LEAST_ALIKE = 0.45  # the cosine of a purpose and a use


class Catalogue:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.things = read_model(BUILT_IN, Vocabulary).things | vocabulary.things
        self.names = list(self.things)
        self._meanings: dict[str, set[str]] = {}
        for name, thing in self.things.items():
            for word in (name, *thing.words, *thing.kinds):
                self._meanings.setdefault(" ".join(split(word)), set()).add(name)

    @cached_property
    def entries(self) -> Entries:
        entries: dict[str, dict[str, str]] = {}
        for word in self._meanings:
            for form, meanings in name_entries(word).items():
                entries.setdefault(form, {}).update(meanings)
        return entries

    def called(self, word: str) -> set[str]:
        """The things that have this name, or are of this kind."""
        return self._meanings.get(word, set())

    def properly_called(self, word: str) -> set[str]:
        """A "jug" is a pitcher before it is a bottle of that kind."""
        return {name for name in self.called(word) if word not in self.things[name].kinds}

    def nouns_in(self, name: str) -> list[str]:
        """The known names within a longer one, its head first: "soup" in "tomato soup"."""
        words = name.partition(" with ")[0].split()
        spans = (" ".join(words[a:b]) for b in range(len(words), 0, -1) for a in range(b))
        return [next(iter(self.entries[span].values())) for span in spans if span in self.entries]

    def implied(self, name: str) -> set[str]:
        """What its head is, narrowed by its other nouns where they can: a "tuna fish can"."""
        things: set[str] = set()
        for more in map(self.called, self.nouns_in(name)):
            things = things & more or things or more
        return things

    def good_for(self, purpose: str, encoder: str) -> dict[str, float]:
        """The things with a use that is like a purpose, each with its fitness: at most 1."""
        owners, uses = zip(
            *((k, use) for k, t in self.things.items() for use in t.uses), strict=True
        )
        encode = sentence_encoder(encoder)
        alike = cached_vectors(encoder, uses, encode) @ encode([purpose])[0]
        fitting = (k for k in np.argsort(alike) if alike[k] > LEAST_ALIKE)  # the likest last
        slack = 1.04 - alike.max()  # the closer the best use is, the less will another do
        return {owners[k]: float(1 - (alike.max() - alike[k]) / slack) for k in fitting}


catalogue_of = cache(Catalogue)
