"""The grammar of commands: `commands.lark`, with the meanings of its rules."""

from functools import cache
from pathlib import Path

from robomp2_core.language import phrases
from robomp2_core.language.grammar import Grammar
from robomp2_core.vocabulary import Vocabulary
from robomp2_planner.builtin import destinations, measures, moving, ordering, turning


@cache
def command_grammar(vocabulary: Vocabulary) -> Grammar:
    rules = dict(phrases.RULES)
    for module in (measures, destinations, moving, turning, ordering):
        rules |= module.rule
    return Grammar(
        [phrases.SYNTAX, Path(__file__).with_suffix(".lark")], "clause", rules, vocabulary
    )
