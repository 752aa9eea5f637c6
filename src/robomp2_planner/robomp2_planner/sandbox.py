"""Running a plan where it can do nothing but call the skill API."""

import inspect
import json
import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cache, wraps
from typing import Any

import pydantic_monty as monty
from pydantic import ConfigDict, ValidationError, validate_call

from robomp2_core.errors import InvalidPlan

MAX_CHARACTERS = 50_000
LIMITS = monty.ResourceLimits(
    max_feed_duration_secs=1.0,
    max_memory=64_000_000,
    max_recursion_depth=100,
    max_suspensions=1000,
    max_total_sleep_secs=0.0,
)
_STRICT = ConfigDict(allow_inf_nan=False, strict=True)
_ENDLESS = "it runs past a limit (1 s, 1000 calls, 64 MB): does it loop for ever?"
_CAUSES = {
    "PermissionError": "plans cannot use files, the environment or the network",
    "TimeoutError": _ENDLESS,
    "MemoryError": _ENDLESS,
    "RecursionError": _ENDLESS,
}


def stubs(functions: Mapping[str, Callable[..., Any]], handles: tuple[str, ...]) -> str:
    """The typed declarations that a plan is checked against."""
    lines = [f"class {name}: ..." for name in handles]
    for name, function in functions.items():
        manual = json.dumps(inspect.getdoc(function), ensure_ascii=False)
        lines.append(f"def {name}{signature_text(function)}:\n    {manual}")
    return "\n".join(lines)


def signature_text(function: Callable[..., Any]) -> str:
    signature = re.sub(r"\b(?:[a-z_]\w*\.)+", "", str(inspect.signature(function)))
    return re.sub(r"Optional\[(.*?)\](?= =)", r"\1 | None", signature)


class Sandbox:
    """A worker process that type-checks plans and runs them under limits."""

    def __init__(self, declarations: str) -> None:
        self._declarations = declarations
        self._exit = ExitStack()
        self._pool = self._exit.enter_context(monty.Monty(request_timeout=10, max_processes=2))

    def close(self) -> None:
        self._exit.close()

    def run(self, source: str, functions: Mapping[str, Callable[..., Any]]) -> None:
        """`functions` are bound methods. An error from one fails the plan, even if it is caught."""
        if len(source) > MAX_CHARACTERS:
            raise InvalidPlan(f"the plan is over the limit of {MAX_CHARACTERS} characters")
        raised: list[Exception] = []
        guarded = {name: _guard(function, raised) for name, function in functions.items()}
        try:
            with self._pool.checkout(
                script_name="plan",
                limits=LIMITS,
                type_check=True,
                type_check_stubs=self._declarations,
                type_check_format="concise",
            ) as session:
                session.feed_run(source, external_lookup=guarded, print_callback=lambda *_: None)
        except monty.MontyError as error:
            if not raised:
                raise InvalidPlan(_explain(error)) from error
        if raised:
            raise raised[0]


@cache
def _checked(function: Callable[..., Any]) -> Callable[..., Any]:
    return validate_call(config=_STRICT)(function)


def _guard(function: Any, raised: list[Exception]) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if raised:
            raise RuntimeError("an earlier call failed")
        try:
            return _checked(function.__func__)(function.__self__, *args, **kwargs)
        except ValidationError as error:
            cause = error.errors()[0]["msg"].lower()
            raised.append(InvalidPlan(f"the plan calls {function.__name__} wrongly: {cause}"))
        except Exception as error:
            raised.append(error)
        raise RuntimeError(str(raised[0]))

    return call


def _explain(error: monty.MontyError) -> str:
    if isinstance(error, monty.MontyTypingError):
        first = str(error).strip().splitlines()[0]
        return "the plan does not type-check: " + re.sub(
            r"^\S*?:(\d+):\d+: \S+ ", r"line \1: ", first
        )
    kind = str(error).partition(":")[0]
    endless = isinstance(error, monty.MontyCrashedError) or "suspension" in str(error)
    return f"the plan was stopped: {_ENDLESS if endless else _CAUSES.get(kind, error)}"
