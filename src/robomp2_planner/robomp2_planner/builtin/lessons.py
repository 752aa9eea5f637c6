"""Taking the definitions out of an instruction: "this is a dax {a}", "{a} is daxer than {b}"."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from robomp2_core.errors import NotUnderstood
from robomp2_core.language.grammar import Grammar, Match, Rules, reject
from robomp2_core.language.lexicon import Entries, Lexicon, adjective_entries, noun_entries
from robomp2_core.language.words import COMMA, PICTURE, STOP

LONGEST = 16  # words in one definition
_BREAKS = (STOP, COMMA, "and", "then")
_NOT_NAMES = {"A", "THE", "IT", "THEM", "ALL", "AND", "OF", "GOAL", "RELATION", "WHICH", "THEN"}

rule = Rules()


@dataclass(frozen=True)
class Lesson:
    kind: str  # noun, adjective, verb, or example: one of the verb before it
    word: str = ""
    pictures: tuple[str, ...] = ()


def _pictures(m: Match) -> tuple[str, ...]:
    return tuple(picture[1:-1] for picture in m.words("PICTURE"))


@rule
def name(m: Match) -> str:
    return m.text


@rule
def noun(m: Match) -> Lesson:
    return Lesson("noun", m.part(str), _pictures(m))


@rule
def adjective(m: Match) -> Lesson:
    reject(m.word("DEGREE") in ("most", "least"))
    return Lesson(
        "adjective", m.word("NEW"), _pictures(m)[:: -1 if m.word("DEGREE") == "less" else 1]
    )


@rule
def verb(m: Match) -> Lesson:
    return Lesson("verb", m.word("NEW"))


@rule
def example(m: Match) -> Lesson:
    return Lesson("example", pictures=_pictures(m))


@cache
def _grammar() -> Grammar:
    return Grammar([Path(__file__).with_suffix(".lark")], "lesson", rule)


@dataclass
class Lessons:
    """For each word that is taught, its examples."""

    nouns: dict[str, list[str]] = field(default_factory=dict)
    adjectives: dict[str, list[tuple[str, ...]]] = field(default_factory=dict)
    verbs: dict[str, list[tuple[str, ...]]] = field(default_factory=dict)

    def learn(self, lesson: Lesson) -> bool:
        """False if it is no lesson after all: "from {a} to {b}", with no verb being defined."""
        match lesson.kind:
            case "noun":
                self.nouns.setdefault(lesson.word, []).extend(lesson.pictures)
            case "adjective":
                self.adjectives.setdefault(lesson.word, []).append(lesson.pictures)
            case "verb":
                self.verbs[lesson.word] = self.verbs.pop(lesson.word, [])
            case _ if self.verbs:
                self.verbs[next(reversed(self.verbs))].append(lesson.pictures)
            case _:
                return False
        return True

    @property
    def lines(self) -> list[str]:
        """What tells a plan the nouns and adjectives."""
        return [
            f"define_{kind}({json.dumps(word)}, {literal(examples)})"
            for kind, words in (("noun", self.nouns), ("adjective", self.adjectives))
            for word, examples in words.items()
        ]

    @property
    def entries(self) -> Entries:
        """The planner sees no pictures, so here an adjective's scale goes by the adjective."""
        entries = {word: {"TAUGHT": literal(examples)} for word, examples in self.verbs.items()}
        taught = [noun_entries(*item) for item in self.nouns.items()]
        taught += [adjective_entries(word, word) for word in self.adjectives]
        return entries | {phrase: dict(kinds) for some in taught for phrase, kinds in some.items()}


def literal(value: object) -> str:
    """Names of pictures, in lists and tuples, as code."""
    if isinstance(value, list | tuple):
        return ("[{}]" if isinstance(value, list) else "({})").format(
            ", ".join(map(literal, value))
        )
    return json.dumps(value)


def take_lessons(words: list[str], lexicon: Lexicon) -> tuple[Lessons, list[str]]:
    """The definitions, and the words that are left."""
    lessons, rest, at = Lessons(), list[str](), 0
    if not any(re.fullmatch(PICTURE, word) for word in words):
        return lessons, words
    any_word = lexicon.taught(
        {
            word: {**known, "NEW": word}
            for word in words
            if word.isalpha() and not _NOT_NAMES & set(known := lexicon.entries.get(word, {}))
        }
    )
    while at < len(words):
        opens = not rest or rest[-1] in _BREAKS
        if opens and (found := _lesson_at(words, at, any_word)) and lessons.learn(found[0]):
            at = found[1] + 1
        else:
            rest.append(words[at])
            at += 1
    for word, examples in lessons.verbs.items():
        if not examples:
            raise NotUnderstood(f'show what "{word}" does: "from {{before}} to {{after}}"')
    return lessons, rest


def _lesson_at(words: list[str], at: int, lexicon: Lexicon) -> tuple[Lesson, int] | None:
    found = [
        (lesson, at + length)
        for lesson, length in _grammar().openings(words[at : at + LONGEST], lexicon)
        if [*words, STOP][at + length] in _BREAKS
    ]
    return max(found, key=lambda pair: (pair[1], -len(pair[0].word)), default=None)
