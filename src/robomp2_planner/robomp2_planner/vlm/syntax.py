"""A grammar of the plans that a local model may write for one instruction.

Calls are well typed, and phrases, pictures and marks are those of the instruction and the table,
so a small model cannot copy an example's objects by mistake.
"""

import inspect
import json
import re
from collections.abc import Iterable
from typing import Any, Literal, get_args, get_origin

from robomp2_core.ports import Brief
from robomp2_core.skill import Thing
from robomp2_planner.api import ORDERS, Place
from robomp2_planner.vlm.prompt import Functions
from robomp2_planner.vlm.spans import Spans

_SYMBOLS: dict[Any, str] = {
    None: "action",
    Thing: "thing",
    Place: "place",
    float: "number",
    int: "whole",
    bool: "truth",
    str: "TEXT",
    list[Thing]: "things",
    list[Thing] | None: "things",
    list[str]: "pictures",
    list[tuple[str, str]]: "pairs",
    dict[Thing, Place]: "places",
    tuple[float, float]: "point",
}
_BY_NAME = {"phrase": "PHRASE", "picture": "PICTURE", "word": "WORD", "by": "BY", "mark": "MARK"}
_BY_NAME |= dict.fromkeys(
    ("it", "besides"), '("[" THING "]" | THINGS)'
)  # so that calls do not nest
# A plan is inside a JSON string, so its lines end with a backslash and an n.
_FRAME = r"""
start: " "? "{\"plan\": \"" (line NEXT){0,15} last "\"}"
line: last | THING " = " thing | THINGS " = " things | "x, y = " point
last: action | "for " loop ":" block | "if " test ":" block (NEXT "else:" block)?
block: (NEXT "    " action){1,3}
loop: "item in " things | "i, item in enumerate(" things ")"
test: whole (" > " | " < " | " == ") whole
NEXT: "\\n"
THING: "thing" | "target" | "other" | "item"
THINGS: "things" | "targets"
TEXT: /'[^'"\\\x00-\x1f]{1,160}'/
truth: "True" | "False"
term: /-?[0-9]{1,3}(\.[0-9]{1,3})?/ | "i" | "x" | "y"
pictures: "[" PICTURE (", " PICTURE){0,15} "]"
pair: "(" PICTURE ", " PICTURE ")"
pairs: "[" pair (", " pair){0,7} "]"
"""
_VALUES = {
    "action": [],
    "thing": ["THING", 'THINGS "[" /-?[0-9]|i( % 2)?/ "]"'],
    "things": ["THINGS", '"[" thing (", " thing){0,11} "]"'],
    "place": [],
    "places": [
        '"{" thing ": " place (", " thing ": " place){0,11} "}"',
        '"{item: " place " for " loop "}"',
    ],
    "number": ['term ((" + " | " - " | " * " | " / ") term){0,3}'],
    "whole": ["/[0-9]{1,2}/"],
    "point": ['"(" number ", " number ")"'],
}


def plan_grammar(brief: Brief, functions: Functions, spans: Spans) -> str:
    """In the dialect of Lark that llguidance reads."""
    rules = {symbol: list(values) for symbol, values in _VALUES.items()}
    for name, function in functions.items():
        signature = inspect.signature(function)
        arguments = [_argument(*numbered) for numbered in enumerate(signature.parameters.values())]
        rules[_SYMBOLS[signature.return_annotation]].append(f'"{name}(" {" ".join(arguments)} ")"')
    words = [word for word in spans.words if word.isalpha()]
    rules |= {
        "PHRASE": _strings([*spans.phrases, *(f"the {p}" for p in spans.phrases if p[0] == "{")]),
        "PICTURE": _strings(brief.pictures),
        "WORD": _strings(words),
        "BY": _strings([*ORDERS, *words]),
        "MARK": [f'"{thing.id}"' for thing in brief.snapshot.graph] or ['"0"'],
    }
    return _FRAME + "".join(f"{symbol}: {' | '.join(ways)}\n" for symbol, ways in rules.items())


def _argument(position: int, parameter: inspect.Parameter) -> str:
    value, comma = (
        _BY_NAME.get(parameter.name) or _symbol(parameter.annotation),
        ", " * bool(position),
    )
    if parameter.default is parameter.empty:
        return f'"{comma}" {value}' if comma else value
    keyword = f'"{comma}{parameter.name}="'
    if position == 0:
        return f"({keyword}? {value})?"
    return f'(({keyword} | ", ") {value})?' if position == 1 else f"({keyword} {value})?"


def _symbol(annotation: Any) -> str:
    if annotation in _SYMBOLS:
        return _SYMBOLS[annotation]
    literals = [annotation] if get_origin(annotation) is Literal else get_args(annotation)
    return f"({' | '.join(_strings(v for literal in literals for v in get_args(literal) if v))})"


def _strings(texts: Iterable[str]) -> list[str]:
    """Python literals, as they stand within a JSON string. There is always at least one."""
    literals = (json.dumps(repr(text), ensure_ascii=False)[1:-1] for text in texts)
    printable = (text for text in dict.fromkeys(literals) if not re.search("[\ud800-\udfff]", text))
    return [json.dumps(text, ensure_ascii=False) for text in printable] or ["\"''\""]
