"""The household things that are known by name, and which of them some words may mean."""

import re
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from robomp2_core.files import read_model
from robomp2_core.language.lexicon import Entries
from robomp2_core.language.open_names import name_entries
from robomp2_core.language.words import split
from robomp2_core.vocabulary import Vocabulary, plural
from robomp2_models.sentences import sentence_encoder
from robomp2_models.vectors import cached_vectors

BUILT_IN = Path(__file__).parent.parent / "data" / "things.yaml"
LEAST_ALIKE, AS_ALIKE = 0.4, 0.07  # cosines: of a purpose and a use; below that of the best use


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
            for form, meanings in name_entries(word, plural(word)).items():
                entries.setdefault(form, {}).update(meanings)
        return entries

    def called(self, word: str) -> set[str]:
        """The things that have this name, or are of this kind."""
        return self._meanings.get(word, set())

    def implied(self, name: str) -> set[str]:
        """By the known words in a longer name: "tomato soup" is soup, and a "tuna can" is both."""
        main = re.split(" with ", name)[0].split()
        spans = (main[a:b] for b in range(len(main), 0, -1) for a in range(b))
        meant = [
            self.called(e["NAME" if "NAME" in e else "NAMES"])
            for s in spans
            if (e := self.entries.get(" ".join(s)))
        ]
        things = next(iter(meant), set())
        for more in meant:
            things = things & more or things
        return things

    def good_for(self, purpose: str, encoder: str) -> set[str]:
        """The things whose use is the most like a purpose, if any is like it."""
        encode = sentence_encoder(encoder)
        uses = [f"{', '.join([*t.kinds[:1], t.use])}" for t in self.things.values()]
        alike = cached_vectors(encoder, uses, encode) @ encode([purpose])[0]
        return {
            self.names[k] for k in np.flatnonzero(alike > max(alike.max() - AS_ALIKE, LEAST_ALIKE))
        }


catalogue_of = cache(Catalogue)
