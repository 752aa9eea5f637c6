"""From typed text to the words that a grammar reads."""

import re
import unicodedata
from collections.abc import Iterator

from robomp2_core.errors import BadInput

MAX_CHARACTERS = 2000
NUMBER = r"-?\d+(?:\.\d+)?"
PICTURE = r"\{[^{}\s]+\}"
STOP, COMMA = ".", ","

_REWRITES = [
    (r"[\u2018\u2019`\u00b4]", "'"),
    (r"\u2212|(?<![\w)])\u2013(?=[\d.])", "-"),
    (r"<[-=]+>|\u2194", " and "),
    (r"(?<=[a-z]) -+ (?=[a-z])", " , "),
    (r"[-=]+>|\u2192", " to "),
    (r"[:;]-?[)(dp]\B", " "),
    (r"\u00b0", " degrees "),
    (r'(?<=\d)"', " inches "),
    (r"&|(?<=[a-z]{2}) ?\+ ?(?=[a-z]{2})", " and "),
    (r"(?<!the)(?<!letter) '?n'? (?=[a-z]+ (it|them|the)\b|the\b)", " and "),
    (r"\bw/", " with "),
    (r"\b(can't|cannot)\b", "can not"),
    (r"\b(do|does|is|are|was|were|would|should)n'?t\b", r"\1 not"),
    (r"\blet'?s\b", "let us"),
    (r"\b(i|you|we)'d\b|\b(i)d\b", r"\1\2 would"),
    (r"\b(it|that|what|there|whatever|everything|which|anything)'s\b|\b(that|what)s\b", r"\1\2 is"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
    (r"\b(then|and) again\b(?=\W*$|[.,;!])", "then it"),
    (
        r",(?=[^,.;]*\b(too|as well)\b)(?! *(too|as well|and|then)\b)",
        " and ",
    ),  # a list, not an afterthought
    (r"'ve\b", " have"),
    (r"(?<![\d.,])(\d+),(\d{1,2})(?![\d.]|,\d)(?= ?[a-z]|[;,] )", r"\1.\2"),  # a decimal comma
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"(?<=[a-z]{2})-|-(?![\d]|[xy]\b)|(?<=\d)-", " "),
    (
        r"(\d*) ?\*? ?(?:\bpi|(?<=\d)pi|\u03c0) ?/ ?([1-9]\d*)",
        lambda match: f" {int(match[1] or 1) / int(match[2]):f} pi",
    ),
    (r"(\d+)[/\u2044]([1-9])\b", lambda match: f"{int(match[1]) / int(match[2]):f}"),
]
_LIST_ITEM = r"(?i)(?<!\S)\s*(step )?\d[.):](?=\s+[a-z])"
_TOKEN = re.compile(rf"\d+(?:st|nd|rd|th)\b|{NUMBER}|[+-][xy]\b|'s\b|[^\W\d_]+|[^\s]|\n")
_BEFORE_SIGN = ("x", "y", ",", "by", "to", "at")  # elsewhere, "minus" means "except"
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMERALS = {word: n for n, word in enumerate(_UNITS.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}


def split(text: str) -> list[str]:
    """Lower-case words, numbers in digits, `{pictures}`, and full stops and commas."""
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"the text is over the limit of {MAX_CHARACTERS} characters")
    if re.match(_LIST_ITEM, text):
        text = re.sub(_LIST_ITEM, " . ", text)
    words: list[str] = []
    for number, piece in enumerate(re.split(f"({PICTURE})", text)):
        words += [piece] if number % 2 else _split_prose(piece)
    return words


def _split_prose(text: str) -> Iterator[str]:
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    for token in _TOKEN.findall(text):
        if token in ".!?;\n":
            yield STOP
        elif token in ",:\u2014\u2013":
            yield COMMA
        elif len(token) > 1 or token.isalnum() or token in "%<>{}":
            yield token


def with_digits(words: list[str]) -> list[str]:
    """Write spelt-out numbers in digits. A lone "one" stays, since it may be a noun."""
    result, at = [], 0
    while at < len(words):
        value, end = _numeral(words, at)
        if value is None or words[at:end] in (["one"], ["a"]):
            result.append(words[at])
            at += 1
            continue
        if result[-1:] == ["negative"] or (
            result[-1:] == ["minus"] and words[at - 2] in _BEFORE_SIGN
        ):
            value = -value
            result.pop()
        result.append(f"{value:f}".rstrip("0").rstrip("."))
        at = end
    return result


def _numeral(words: list[str], at: int) -> tuple[float | None, int]:
    def word(offset: int = 0) -> str:
        return words[at + offset] if at + offset < len(words) else ""

    value: float
    if re.fullmatch(NUMBER, word()):
        value, at = float(word()), at + 1
    elif word() in NUMERALS or "hundred" in (word(), word(1) if word() == "a" else ""):
        value = 0
        if word() == "hundred" or word(1) == "hundred":
            value, at = 100 * NUMERALS.get(word(), 1), at + 1 + (word() != "hundred")
            at += word() == "and" and word(1) in NUMERALS
        if NUMERALS.get(word(), 0) >= 20:
            value, at = value + NUMERALS[word()], at + 1
            if 0 < NUMERALS.get(word(), 0) < 10:
                value, at = value + NUMERALS[word()], at + 1
        elif word() in NUMERALS:
            value, at = value + NUMERALS[word()], at + 1
        if word() == "point" and word(1) in NUMERALS:
            at, scale = at + 1, 0.1
            while NUMERALS.get(word(), 10) < 10:
                value, at, scale = value + scale * NUMERALS[word()], at + 1, scale / 10
    else:
        return None, at
    if (word(), word(1), word(2)) == ("and", "a", "half"):
        value, at = value + 0.5, at + 3
    return value, at
