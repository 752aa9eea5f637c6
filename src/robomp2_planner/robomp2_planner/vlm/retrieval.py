"""Finding the examples most like an instruction: coarsely by its words, then by its meaning."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np

from robomp2_core.language.lexicon import lexicon_of
from robomp2_core.settings import Settings
from robomp2_core.vocabulary import Vocabulary, load_vocabulary
from robomp2_models.naming.catalogue import catalogue_of
from robomp2_models.sentences import SentenceEncoder, sentence_encoder
from robomp2_models.vectors import cached_vectors
from robomp2_planner.vlm.library import Example, load_examples
from robomp2_planner.vlm.rewriting import by_rule

SHORTLIST = 30  # examples
LEXICAL = 0.3  # the weight of shared words in the fine rank, beside a cosine


class Retriever:
    """An example's wordings count as one document. In meaning, their mean and the closest count."""

    def __init__(
        self, examples: Sequence[Example], vocabulary: Vocabulary, encoder: SentenceEncoder
    ) -> None:
        import bm25s

        lexicon = lexicon_of(vocabulary).joined(catalogue_of(vocabulary).entries)
        self.examples, self._lexicon, self._encoder = examples, lexicon, encoder
        templates = [[by_rule(text, lexicon) for text in (e.say, *e.also)] for e in examples]
        documents = [[term for template in some for term in template.terms] for some in templates]
        self._words = bm25s.BM25(k1=3)
        self._words.index(documents, show_progress=False)
        vectors = cached_vectors(
            encoder.name, [t.text for some in templates for t in some], encoder
        )
        self._typical = vectors.mean(axis=0)  # what all instructions share tells none apart
        self._wordings = np.split(_unit(vectors - self._typical), np.cumsum([*map(len, templates)]))

    def ranked(self, instruction: str, without: Collection[str] = ()) -> list[Example]:
        """The shortlist, the likest first."""
        template = by_rule(instruction, self._lexicon)
        shared = self._words.get_scores(list(template.terms))
        coarse = np.argsort(-shared, kind="stable")
        shortlist = [
            *islice((k for k in coarse if self.examples[k].name not in without), SHORTLIST)
        ]
        meaning = _unit(self._encoder([template.text])[0] - self._typical)
        rows = [self._wordings[k] for k in shortlist]
        cosines = [
            (_unit(some.sum(axis=0)) @ meaning + (some @ meaning).max()) / 2 for some in rows
        ]
        fine = cosines + LEXICAL * shared[shortlist] / max(shared.max(), 1e-6)
        return [self.examples[shortlist[k]] for k in np.argsort(-fine, kind="stable")]


def _unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def retriever_for(settings: Settings) -> Retriever:
    """It is built again only when an example has changed, so running nodes take up new ones."""
    vocabulary = load_vocabulary(*settings.vocabulary)
    return _built(load_examples(settings), vocabulary, settings.planning.encoder)


@lru_cache(maxsize=2)
def _built(examples: tuple[Example, ...], vocabulary: Vocabulary, encoder: str) -> Retriever:
    return Retriever(examples, vocabulary, sentence_encoder(encoder))
