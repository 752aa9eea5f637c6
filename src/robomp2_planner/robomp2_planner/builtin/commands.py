"""The grammar of commands: `commands.lark`, with the meanings of its rules."""

from functools import cache
from pathlib import Path

from robomp2_core.language import phrases
from robomp2_core.language.grammar import Grammar
from robomp2_planner.builtin import destinations, measures, moving, ordering, showing, turning


@cache
def command_grammar() -> Grammar:
    rules = dict(phrases.RULES)
    for module in (measures, destinations, moving, turning, ordering, showing):
        rules |= module.rule
    return Grammar([phrases.SYNTAX, Path(__file__).with_suffix(".lark")], "clause", rules)
