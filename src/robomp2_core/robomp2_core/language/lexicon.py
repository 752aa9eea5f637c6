"""The phrases that a grammar can read: the vocabulary's, and any that an instruction teaches."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from robomp2_core.language.words import COMMA, NUMBER, NUMERALS, PICTURE, STOP
from robomp2_core.vocabulary import Vocabulary, plural

MAX_PHRASE = 12  # words in one entry

Entries = Mapping[str, Mapping[str, str]]  # for each phrase, its meaning in each of its classes


@dataclass(frozen=True)
class Lexicon:
    entries: Entries
    words: frozenset[str]

    def taught(self, entries: Entries) -> "Lexicon":
        """With more phrases, which lose whatever they meant before."""
        if not entries:
            return self
        words = self.words | {word for phrase in entries for word in phrase.split()}
        return Lexicon(ChainMap(entries, self.entries), words)  # type: ignore[arg-type]

    def joined(self, entries: Entries) -> "Lexicon":
        """With more phrases, which also keep whatever they meant before."""
        return self.taught({k: {**self.entries.get(k, {}), **v} for k, v in entries.items()})

    def units(self, words: list[str]) -> list[tuple[str, set[str]]]:
        """The words as the longest phrases, each with its classes. An unknown word has none."""
        units, at = [], 0
        while at < len(words):
            end, classes = self.longest(words, at)
            units.append((" ".join(words[at:end]), classes))
            at = end
        return units

    def classes_at(self, words: list[str], at: int) -> Iterator[tuple[int, str, str]]:
        """The end, class and meaning of each phrase that starts at `at`, the shortest first."""
        for name, pattern in (("DIGITS", NUMBER), ("PICTURE", PICTURE)):
            if re.fullmatch(pattern, words[at]):
                yield at + 1, name, words[at]
        for end in range(at + 1, min(at + MAX_PHRASE, len(words)) + 1):
            for name, meaning in self.entries.get(" ".join(words[at:end]), {}).items():
                yield end, name, meaning

    def longest(self, words: list[str], at: int) -> tuple[int, set[str]]:
        """Where the longest phrase that starts at `at` ends, and its classes."""
        found = list(self.classes_at(words, at))
        last = found[-1][0] if found else at + 1
        return last, {name for end, name, _ in found if end == last}


@cache
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    entries = {COMMA: {"COMMA": COMMA}}
    for name, phrases in vocabulary.lexicon.items():
        for phrase, meaning in phrases.items():
            entries.setdefault(phrase, {})[name] = meaning
    phrases_and_numerals = (*entries, *NUMERALS, "hundred", "negative", STOP)
    return Lexicon(entries, frozenset(" ".join(phrases_and_numerals).split()))


def noun_entries(noun: str, pictures: list[str]) -> Entries:
    """A noun for whatever looks like one of the pictures."""
    meaning = " ".join(f"{{{name}}}" for name in pictures)
    return {plural(noun): {"PICTURES": meaning}, noun: {"PICTURE": meaning}}


def adjective_entries(comparative: str, scale: str) -> Entries:
    """Any comparative takes "more", "most", "less" and "least"; "daxer" has "daxest" as well."""
    return {
        re.sub("er$", "est", comparative): {"SUPERLATIVE": scale},
        comparative: {"COMPARATIVE": scale},
    }
