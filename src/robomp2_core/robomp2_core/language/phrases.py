"""The grammar of phrases: `phrases.lark`, with the meanings of its rules."""

from functools import cache
from pathlib import Path

from robomp2_core.errors import NotUnderstood
from robomp2_core.language import adjectives, modifiers, nouns
from robomp2_core.language.grammar import Grammar
from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.spelling import spellings
from robomp2_core.language.terms import Phrases
from robomp2_core.language.words import STOP, split

SYNTAX = Path(__file__).with_suffix(".lark")
RULES = adjectives.rule | modifiers.rule | nouns.rule


@cache
def phrase_grammar() -> Grammar:
    return Grammar([SYNTAX], "phrases", RULES)


def parse_phrases(text: str, lexicon: Lexicon) -> list[Phrases]:
    """Every reading of `text` as a list of phrases."""
    readings, errors = [], []
    for spelling in spellings(split(text), lexicon):
        try:
            readings += phrase_grammar().parse([w for w in spelling.words if w != STOP], lexicon)
        except NotUnderstood as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return readings
