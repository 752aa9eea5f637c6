"""Unknown words: correcting slips of the finger, and refusing the rest by name."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from robomp2_core.errors import NotUnderstood, UnknownWord
from robomp2_core.language import words as lexing
from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.words import COMMA, STOP

MAX_SPELLINGS = 12
RARE = 1000  # English words with a lower count than this are more likely slips than meant


@dataclass(frozen=True)
class Spelling:
    words: list[str]
    corrections: tuple[str, ...]


@cache
def english() -> SpellChecker:
    return SpellChecker()


def spellings(typed: list[str], lexicon: Lexicon) -> list[Spelling]:
    """The ways to read what was typed with known words only, without its fillers."""
    known = lexicon.words
    options = [
        [word]
        if word in known or re.fullmatch(f"{lexing.NUMBER}|{lexing.PICTURE}", word)
        else _slips(word, known)
        for word in typed
    ]
    if unknown := [word for word, meant in zip(typed, options, strict=True) if not meant]:
        named = ", ".join(f'"{word}"' for word in dict.fromkeys(unknown))
        raise UnknownWord(f"I do not know the word{'s' * (len(set(unknown)) > 1)} {named}")
    return [
        Spelling(
            _without_fillers(lexing.with_digits(" ".join(choice).split()), lexicon),
            tuple(f'I read "{a}" as "{b}"' for a, b in zip(typed, choice, strict=True) if a != b),
        )
        for choice in islice(product(*options), MAX_SPELLINGS)
    ]


def _slips(word: str, known: frozenset[str]) -> list[str]:
    """What `word` may be a slip for. A real word is none: "cone" is not a slip for "one"."""
    if len(word) < 2 or not word.isalpha() or english()[word] > RARE:
        return []
    limit = 2 if len(word) > 7 and not english()[word] else 1
    hits = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=limit, limit=None)
    close = [hit for hit, distance, _ in hits if distance == hits[0][1] and len(hit) > 1]
    # Letters that are swapped, dropped or doubled are likelier than ones that are wrong.
    likely = [
        hit
        for hit in close
        if set(word) <= set(hit) and (len(hit) >= len(word) or set(hit) == set(word))
    ]
    halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1))
    joined = [f"{a} {b}" for a, b in halves if a in known and b in known]
    return likely or joined or (close if len(word) > 3 else [])


def _without_fillers(words: list[str], lexicon: Lexicon) -> list[str]:
    kept: list[str] = []
    at = 0
    while at < len(words):
        end, classes = lexicon.longest(words, at)
        said = set(kept) - {COMMA, STOP}
        if "CORRECTION" in classes and said:
            raise NotUnderstood(
                f'"{" ".join(words[at:end])}" takes something back: say it again as you mean it'
            )
        opens = not kept or kept[-1] in (COMMA, STOP, "then", "and")
        if (
            classes != {"FILLER"}
            and "CORRECTION" not in classes
            and not (opens and classes & {"FILLER", "GREETING"})
        ):
            kept += words[at:end]
        at = end
    return kept
