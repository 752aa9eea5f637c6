"""The stretches of an instruction that may be whole names of objects."""

from collections.abc import Iterator
from itertools import pairwise

from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.words import COMMA, STOP, split

MAX_SPAN, MAX_SPANS = 24, 400  # words in one, and how many

_BETWEEN_NAMES = (STOP, "then", "into", "onto")
_OPENS = {"THE", "THOSE", "A", "ALL", "ANYTHING", "CONTENTS"}
_DESCRIBES = {"COLOR", "PATTERN", "SHAPED", "GRADE", "SUPERLATIVE", "COMPARATIVE", "DEGREE"}
_NOUNS = {"SHAPE", "SHAPES", "THING", "THINGS", "MASS", "PICTURE", "ANYTHING", "IT", "THEM"}
_NARROWS = {"WHICH", "THAN", "WITH", "OF", "AS", "EXCEPT", "PROXIMITY", "POSTURE", "SAME"}


class Spans:
    """None leaves off a word that narrows it, as "block" would in "the red block"."""

    def __init__(self, instruction: str, lexicon: Lexicon) -> None:
        self.words, fixed = split(instruction), {COMMA: {"BREAK"}, STOP: {"BREAK"}, "a": {"A"}}
        cuts = [at for at, word in enumerate(self.words) if word == "the"]  # it ends no phrase
        self._units = [
            (text, fixed.get(text) or classes or {"UNKNOWN"})
            for start, end in pairwise([0, *cuts, len(self.words)])
            for text, classes in lexicon.units(self.words[start:end])
        ]
        self.phrases = list(dict.fromkeys(self._phrases()))[:MAX_SPANS]

    def starting_with(self, phrase: str) -> list[str]:
        """Nothing, unless the phrase is itself a span, with or without its "the"."""
        said = " ".join(split(phrase)).removeprefix("the ")
        bare = {span.removeprefix("the "): span for span in reversed(self.phrases)}
        return [span for text, span in bare.items() if said in bare and text.startswith(said)]

    def _phrases(self) -> Iterator[str]:
        for start in filter(self._may_start, range(len(self._units))):
            for end in range(start, min(start + MAX_SPAN, len(self._units))):
                if self._units[end][0] in _BETWEEN_NAMES:
                    break
                if self._may_end(end):
                    yield " ".join(text for text, _ in self._units[start : end + 1])

    def _classes(self, at: int) -> set[str]:
        return self._units[at][1] if 0 <= at < len(self._units) else {"BREAK"}

    def _may_start(self, at: int) -> bool:
        here, before = self._classes(at), self._classes(at - 1)
        if here & _OPENS:
            return not before & _OPENS
        opens_sentence = "BREAK" in self._classes(at - 2)  # so an unknown word there is a verb
        inside = (
            _OPENS | _DESCRIBES | {"NUMBER", "DIGITS"} | (set() if opens_sentence else {"UNKNOWN"})
        )
        in_a_list = "AND" in before and self._classes(at - 2) & _DESCRIBES
        names = here & (_NOUNS | _DESCRIBES | {"NUMBER", "UNKNOWN"})
        return bool(names and not before & inside and not in_a_list)

    def _may_end(self, at: int) -> bool:
        here, after = self._classes(at), self._classes(at + 1)
        last = at + 1 == len(self._units) or self._units[at + 1][0] == STOP
        ends = (last and "BREAK" not in here) or here & (_NOUNS | {"UNKNOWN", "SIDE", "COLOR"})
        goes_on = after & (_NARROWS | ((_NOUNS | _DESCRIBES) if "PICTURE" not in here else set()))
        in_a_list = "COLOR" in here and "AND" in after
        return bool(ends and not goes_on and not in_a_list)
