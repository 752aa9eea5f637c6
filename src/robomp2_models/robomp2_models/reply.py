"""What a chat model says, and how the answer is taken out of it. In doubt, there is none."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from robomp2_core.errors import RoboError, Unavailable
from robomp2_core.job import Usage

MAX_REPLY = 200_000  # characters

_THOUGHT = r"(?:\w+:)?(?:think|thinking|reasoning|thought)"
_OPENS = rf"(?i)[<\[\u25c1]{_THOUGHT}[>\]\u25b7]|<\|begin_of_thought\|>|<\|channel\|>analysis"
_CLOSES = (
    rf"(?i)[<\[\u25c1]/{_THOUGHT}[>\]\u25b7]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
)
_FENCED = r"```(?:\w* *\n)?((?s:.*?))```"
_JSON_LINE = r'(?m:^ *\{ *".*\} *$)'
_REFUSES = r"\b(cannot|can not|unable|sorry|declin\w+|refus\w+|(can|won)['\u2019]t)\b"
_DOUBTS = (
    r"\b(not|no(?! problem)|none|zero|error|wrong|wait|maybe|instead|unclear|ambiguous"
    r"|assum\w+|guess\w*|example|reference|hypothetical\w*)\b|n['\u2019]t\b"
)


@dataclass(frozen=True)
class Reply:
    text: str
    usage: Usage
    blind: bool = False  # the request had images, which the model does not take
    fault: RoboError | None = None  # it was paid for, but is cut off or a refusal

    @cached_property
    def answer(self) -> str:
        """The text without any reasoning, whose opening tag a chat template may have supplied."""
        if len(self.text) > MAX_REPLY:
            raise Unavailable(f"the model's reply is over the limit of {MAX_REPLY} characters")
        said = re.split(_OPENS, re.split(_CLOSES, self.text)[-1])[0]
        return said.encode(errors="replace").decode("utf-8-sig").strip().replace("\r\n", "\n")

    @property
    def excerpt(self) -> str:
        return f'"{" ".join(self.answer.split())[:200]}"'

    @property
    def blocks(self) -> list[str]:
        """What the answer has in code fences, or else all of it."""
        return re.findall(_FENCED, self.answer) or [self.answer]

    def field(self, name: str) -> Any:
        """Of a JSON object that is the answer, or a block or a line of it; else None."""
        found = [data[name] for data in self._objects if name in data]
        return found[0] if found and all(value == found[0] for value in found) else None

    def is_hedged(self, name: str) -> bool:
        """As in "I do not see it, but try:", or with an `error` beside the field."""
        prose, cuts = re.subn(f"{_FENCED}|{_JSON_LINE}", "", self.answer)
        others = (f"{k} {v}" for data in self._objects for k, v in data.items() if v and k != name)
        return bool(re.search(f"(?i){_REFUSES}|{_DOUBTS}", " ".join([prose * bool(cuts), *others])))

    @property
    def sounds_like_a_refusal(self) -> bool:
        return bool(re.search(_REFUSES, self.answer, re.IGNORECASE))

    @cached_property
    def _objects(self) -> list[dict[str, Any]]:
        parsed = []
        for text in {*map(str.strip, self.blocks), *re.findall(_JSON_LINE, self.answer)}:
            with suppress(ValueError, RecursionError):
                parsed.append(json.loads(text, strict=False))
        return [data for data in parsed if isinstance(data, dict)]
