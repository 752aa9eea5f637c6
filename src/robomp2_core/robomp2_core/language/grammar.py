"""An Earley parser over the vocabulary, which returns every reading of some words."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedEOF, UnexpectedInput

from robomp2_core.errors import NotUnderstood
from robomp2_core.language.words import NUMBER, PICTURE
from robomp2_core.vocabulary import Vocabulary

MAX_WORDS = 60  # in one clause
MAX_READINGS = 64  # of any stretch of words
_OPEN_CLASSES = {"DIGITS": NUMBER, "PICTURE": PICTURE, "COMMA": ","}


class Nonsense(Exception):
    """Raised by a rule to discard a reading that the grammar allows but that means nothing."""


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


class Grammar:
    """`rules` gives each rule of the `.lark` files its meaning, as a hashable value."""

    def __init__(
        self, files: Iterable[Path], start: str, rules: dict[str, Rule], vocabulary: Vocabulary
    ) -> None:
        self._rules, self._lexicon = rules, vocabulary.lexicon
        source = "\n".join(file.read_text() for file in files)
        used = set(re.findall(r"\b[A-Z]+\b", re.sub("//.*", "", source)))
        for name in sorted(used):
            pattern = _OPEN_CLASSES.get(name) or _alternatives(self._lexicon[name])
            source += f"\n{name}: /(?:{pattern}) /"
        self._parser = Lark(source, start=start, lexer="dynamic_complete", ambiguity="explicit")

    def parse(self, words: list[str]) -> list[Any]:
        """Commas are tried as list separators first, and then as mere pauses."""
        if len(words) > MAX_WORDS:
            raise NotUnderstood(f"one clause has more than {MAX_WORDS} words: split it with 'then'")
        try:
            return self._parse(words)
        except NotUnderstood:
            if "," not in words:
                raise
            return self._parse([word for word in words if word != ","])

    def _parse(self, words: list[str]) -> list[Any]:
        text = " ".join(words) + " "
        try:
            tree = self._parser.parse(text)
        except UnexpectedEOF as error:
            raise NotUnderstood(f'"{text.strip()}" is incomplete') from error
        except UnexpectedInput as error:
            word = text[error.pos_in_stream :].split()[0]
            raise NotUnderstood(f'I cannot make sense of "{word}" in "{text.strip()}"') from error
        if readings := self._read(tree, text, {})[0]:
            return readings
        raise NotUnderstood(f'I cannot make sense of "{text.strip()}"')

    def _read(
        self, node: Tree[Token] | Token, text: str, memo: dict[int, Any]
    ) -> tuple[list[Any], int, int]:
        """The distinct meanings of a node, and where in `text` it starts and ends."""
        if isinstance(node, Token):
            phrase, start = node.strip(), node.start_pos or 0
            meaning = self._lexicon.get(node.type, {}).get(phrase, phrase)
            return [Word(node.type, meaning)], start, start + len(node)
        if id(node) not in memo:
            children = [self._read(child, text, memo) for child in node.children]
            start, end = children[0][1], children[-1][2]
            if node.data == "_ambig":
                meanings = [meaning for options, _, _ in children for meaning in options]
            else:
                meanings = []
                for choice in islice(product(*(options for options, _, _ in children)), MAX_READINGS + 1):
                    try:
                        meanings.append(self._rules[node.data](Match(choice, text[start : end - 1])))
                    except Nonsense:
                        continue
            meanings = list(dict.fromkeys(meanings))
            if len(meanings) > MAX_READINGS:
                raise NotUnderstood(f'"{text[start : end - 1]}" can be read in too many ways')
            memo[id(node)] = meanings, start, end
        return memo[id(node)]  # type: ignore[no-any-return]


def _alternatives(phrases: Iterable[str]) -> str:
    """The longest first: the parser finds the shorter matches within a match by itself."""
    ordered = sorted(phrases, key=len, reverse=True)
    return "|".join(re.sub(r"[^\w ]", lambda sign: f"[{sign[0]}]", phrase) for phrase in ordered)
