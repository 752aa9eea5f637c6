"""A chart parser that gives every meaning of some words.

Lark reads the grammar files. Its own parsers do not serve: a phrase of several words may belong to
several classes, and meanings must prune the readings as they are built.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lark import Lark

from robomp2_core.errors import NotUnderstood, UnknownWord
from robomp2_core.language.lexicon import Lexicon

MAX_WORDS = 60  # in one clause
MAX_STEPS = 25_000  # of the parser, for one clause


class Nonsense(Exception):
    """Raised by a rule to discard a reading that the grammar allows but that means nothing."""


def require(condition: object) -> None:
    """Discard the reading unless `condition` holds."""
    if not condition:
        raise Nonsense


def reject(condition: object) -> None:
    """Discard the reading if `condition` holds."""
    require(not condition)


@dataclass(frozen=True)
class Word:
    kind: str
    meaning: str


class Match:
    """The children of a rule, which it looks up by word class or by type."""

    def __init__(self, children: tuple[Any, ...], text: str) -> None:
        self.children, self.text = children, text

    def words(self, *kinds: str) -> list[str]:
        return [c.meaning for c in self.children if isinstance(c, Word) and c.kind in kinds]

    def word(self, *kinds: str) -> str:
        return next(iter(self.words(*kinds)), "")

    def parts(self, kind: Any) -> list[Any]:
        return [child for child in self.children if isinstance(child, kind)]

    def part(self, kind: Any) -> Any:
        return next(iter(self.parts(kind)), None)


Rule = Callable[[Match], Any]


class Rules(dict[str, Rule]):
    """A decorator that collects functions, each the meaning of the grammar rule of its name."""

    def __call__(self, function: Rule) -> Rule:
        self[function.__name__] = function
        return function


Children = tuple[Any, ...]
Edge = tuple[str, int, Children]  # a symbol, where it ends, and what it adds to the rule above it


@dataclass
class _Branch:
    """The grammar as a tree of the rules' right-hand sides."""

    following: dict[str, "_Branch"] = field(default_factory=dict)
    completes: list[tuple[str, Rule | None]] = field(default_factory=list)


class Grammar:
    """`rules` gives each rule of the `.lark` files its meaning, as a hashable value."""

    def __init__(self, files: Iterable[Path], start: str, rules: dict[str, Rule]) -> None:
        self._start, self._root = start, _Branch()
        source = "\n".join(file.read_text() for file in files)
        self.terminals = set(re.findall(r"\b[A-Z]+\b", re.sub("//.*", "", source)))
        source += "".join(f'\n{name}: "{name}"' for name in self.terminals)
        for rule in Lark(source, start=start, parser=None, lexer="basic").rules:
            branch, name = self._root, str(rule.origin.name)
            for symbol in rule.expansion:
                branch = branch.following.setdefault(str(symbol.name), _Branch())
            inlined = name.startswith("_") or rule.options.expand1
            branch.completes.append((name, None if inlined else rules[rule.alias or name]))

    def parse(self, words: list[str], lexicon: Lexicon) -> list[Any]:
        """Commas are tried as list separators first, and then as mere pauses."""
        if len(words) > MAX_WORDS:
            raise NotUnderstood(f"one clause has more than {MAX_WORDS} words: split it with 'then'")
        edges = self._edges(words, lexicon)
        if readings := [
            value[0] for name, end, value in edges if (name, end) == (self._start, len(words))
        ]:
            return readings
        if "," in words:
            return self.parse([word for word in words if word != ","], lexicon)
        if stray := _stray(words, lexicon):
            raise UnknownWord(f'I do not know the word "{stray}" here')
        understood, text = max((end for _, end, _ in edges), default=0), " ".join(words)
        if 0 < understood < len(words):
            raise NotUnderstood(
                f'I cannot make sense of "{" ".join(words[understood:])}" in "{text}"'
            )
        raise NotUnderstood(f'I cannot make sense of "{text}"')

    def openings(self, words: list[str], lexicon: Lexicon) -> list[tuple[Any, int]]:
        """Every meaning that the first few words have, and how many words it takes."""
        edges = self._edges(words, lexicon)
        return [(value[0], end) for name, end, value in edges if name == self._start]

    def _edges(self, words: list[str], lexicon: Lexicon) -> list[Edge]:
        """All that starts at the first word. The chart fills from the last word backwards."""
        chart: list[list[Edge]] = [[] for _ in range(len(words) + 1)]
        steps = 0
        for start in reversed(range(len(words))):
            edges = chart[start]
            edges += [
                (kind, end, (Word(kind, meaning),))
                for end, kind, meaning in lexicon.classes_at(words, start)
            ]
            seen = set(edges)
            for first in edges:  # which grows as rules complete
                for branch, end, children in _extend(self._root, [first], (), chart):
                    if (steps := steps + 1) > MAX_STEPS:
                        raise NotUnderstood(f'"{" ".join(words)}" can be read in too many ways')
                    for name, meaning in branch.completes:
                        try:
                            value = (
                                (meaning(Match(children, " ".join(words[start:end]))),)
                                if meaning
                                else children
                            )
                        except Nonsense:
                            continue
                        if (edge := (name, end, value)) not in seen:
                            seen.add(edge)
                            edges.append(edge)
        return chart[0]


def _stray(words: list[str], lexicon: Lexicon) -> str:
    """A word that the vocabulary has only as part of some other phrase, if there is one."""
    covered = 0
    for at, word in enumerate(words):
        covered = max([covered, *(end for end, _, _ in lexicon.classes_at(words, at))])
        if covered <= at:
            return word
    return ""


def _extend(
    branch: _Branch, edges: list[Edge], children: Children, chart: list[list[Edge]]
) -> Iterator[tuple[_Branch, int, Children]]:
    """Every way to go on with a right-hand side."""
    for name, end, value in edges:
        if following := branch.following.get(name):
            yield following, end, children + value
            if following.following:
                yield from _extend(following, chart[end], children + value, chart)
