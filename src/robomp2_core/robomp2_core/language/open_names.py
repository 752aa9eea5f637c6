"""Names that the vocabulary lacks, and that only a model or a photo can tell."""

import re
from collections.abc import Collection
from typing import Protocol

from robomp2_core.language.lexicon import MAX_PHRASE, Entries, Lexicon
from robomp2_core.language.phrases import phrase_grammar
from robomp2_core.language.terms import Has, Phrase
from robomp2_core.language.words import with_digits
from robomp2_core.scene import SceneObject
from robomp2_core.vocabulary import plural

_NOUNS = {"NAME", "NAMES", "SHAPE", "SHAPES", "THING", "THINGS"}
_PLURALS = {"NAMES", "SHAPES", "THINGS", "MASS", "ALL", "THOSE"}
_NARROWING = {"NOT", "EXCEPT", "SUPERLATIVE", "THAN", "PROXIMITY", "BETWEEN", "SAME", "UNLIKE"}
_PLACING = {"RELATION", "ADJOINING", "SIDE", "MIDDLE", "ORDINAL", "COMPARATIVE", "STATE"}
# A letter stands for each phrase: Unknown, Noun, Colour, Determiner, "With", "Of" or "'S".
_NAME = re.compile("c*[un][uns]*(?:(?:o|wd?)c*[un]+)?")


class Names(Protocol):
    """What is known, by any means but geometry, of the objects in one snapshot."""

    @property
    def entries(self) -> Entries:
        """The names that it knows, for the lexicon."""

    @property
    def is_open(self) -> bool:
        """Whether it can also judge other words."""

    def fitting(self, words: str, things: list[SceneObject]) -> Collection[int]:
        """The ids of those of `things` that a name or a description fits."""


def name_entries(name: str) -> dict[str, dict[str, str]]:
    return {plural(name): {"NAMES": name}, name: {"NAME": name}}


def unknown_names(words: list[str], lexicon: Lexicon) -> Entries:
    """Each run of words that looks like one name, as "red cordless drill" does."""
    units = lexicon.units(words)
    kinds = "".join(_letter(text, classes) for text, classes in units)
    entries: dict[str, dict[str, str]] = {}
    for match in _NAME.finditer(kinds):
        run = units[match.start() : match.end()]
        text = " ".join(text for text, _ in run)
        if ("u" in match[0] or "nn" in match[0]) and len(text.split()) <= MAX_PHRASE:
            entries[text] = {"NAMES" if _is_plural(*run[-1]) else "NAME": text}
    return entries


def as_one_name(words: list[str], lexicon: Lexicon) -> Phrase:
    """A phrase that only its first words tell anything about: how many it means."""
    text, units = " ".join(words), lexicon.units(with_digits(words))
    first, classes = units[0]
    head = next((kinds for _, kinds in units if kinds & {*_NOUNS, "MASS", "ANYTHING"}), set())
    meaning = lexicon.entries.get(first, {}).get("ANYTHING")
    count = int(first) if first.isdecimal() else None
    single = "A" in classes or meaning == "a"
    return Phrase(
        (Has("name", (text,)),),
        definite=not (single or count),
        count=count,
        plural=bool((classes | head) & _PLURALS or meaning) and not single,
        text=text,
    )


def is_about_looks(words: list[str], lexicon: Lexicon) -> bool:
    """Whether a picture of one object alone can show if the words fit it."""
    return not any(classes & (_NARROWING | _PLACING) for _, classes in lexicon.units(words))


def is_plain(words: list[str], lexicon: Lexicon) -> bool:
    """Whether the words neither deny nor compare, which an embedding would overlook."""
    denies = {"never", "no", "nobody", "without"} & set(words)
    return not (denies or any(classes & _NARROWING for _, classes in lexicon.units(words)))


def _letter(text: str, classes: set[str]) -> str:
    if not classes & {*phrase_grammar().terminals, "FILLER"}:  # such as a verb
        return "u" if text[0].isalpha() else "-"
    letters = {"COLOR": "c", "THE": "d", "A": "d", "WITH": "w", "OF": "o", "POSSESSIVE": "s"}
    return next((letters[k] for k in letters if k in classes), "n" if classes & _NOUNS else "-")


def _is_plural(text: str, classes: set[str]) -> bool:
    return bool(classes & _PLURALS) if classes else bool(re.search("[^su]s$", text))
