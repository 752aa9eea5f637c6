"""Finding the examples most like an instruction: coarsely by its words, then by its meaning."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from robomp2_core.language.lexicon import Lexicon, lexicon_of
from robomp2_core.settings import Settings
from robomp2_core.vocabulary import Vocabulary, load_vocabulary
from robomp2_models.sentences import SentenceEncoder, sentence_encoder
from robomp2_models.vectors import cached_vectors
from robomp2_planner.vlm.library import Example, load_examples
from robomp2_planner.vlm.rewriting import by_rule

SHORTLIST = 40  # examples
LEXICAL = 0.35  # the weight of shared words in the fine rank, beside a cosine


class Retriever:
    def __init__(
        self, examples: Sequence[Example], lexicon: Lexicon, encoder: SentenceEncoder
    ) -> None:
        import bm25s

        self.examples, self._lexicon, self._encoder = examples, lexicon, encoder
        wordings = [(example.say, *example.also) for example in examples]
        templates = [by_rule(text, lexicon) for texts in wordings for text in texts]
        self._starts = np.cumsum([0, *map(len, wordings)])  # each example's first row
        self._words = bm25s.BM25()
        self._words.index([list(template.terms) for template in templates], show_progress=False)
        self._vectors = cached_vectors(encoder.name, [t.text for t in templates], encoder)

    def ranked(self, instruction: str, without: Collection[str] = ()) -> list[Example]:
        """The shortlist, the likest first."""
        template = by_rule(instruction, self._lexicon)
        shared = self._words.get_scores(list(template.terms))
        coarse = np.argsort(-np.maximum.reduceat(shared, self._starts[:-1]), kind="stable")
        allowed = (k for k in coarse if self.examples[k].name not in without)
        shortlist = [k for k, _ in zip(allowed, range(SHORTLIST), strict=False)]
        (meaning,), best = self._encoder([template.text]), max(shared.max(), 1e-6)

        def likeness(k: int) -> float:
            rows = slice(*self._starts[k : k + 2])
            return float((self._vectors[rows] @ meaning + LEXICAL * shared[rows] / best).max())

        return [self.examples[k] for k in sorted(shortlist, key=likeness, reverse=True)]


def retriever_for(settings: Settings) -> Retriever:
    """It is built again only when an example has changed, so running nodes take up new ones."""
    vocabulary = load_vocabulary(*settings.vocabulary)
    return _built(load_examples(settings), vocabulary, settings.planning.encoder)


@lru_cache(maxsize=2)
def _built(examples: tuple[Example, ...], vocabulary: Vocabulary, encoder: str) -> Retriever:
    return Retriever(examples, lexicon_of(vocabulary), sentence_encoder(encoder))
