"""Users' planners, perceivers and policies, named as `module:Class` or by an entry point."""

import inspect
import os
import pkgutil
import random
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import numpy as np

from robomp2_core.errors import BadInput, RoboError
from robomp2_core.files import suggestion
from robomp2_core.policy import Policy
from robomp2_core.ports import Capabilities, Perceiver, Planner, Sensor
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_core.vocabulary import load_vocabulary

BUILT_IN = {"planner": ("auto", "builtin", "vlm"), "perceiver": ("builtin",)}  # the default first
# Each kind's protocol, and what its constructor may ask for by naming a parameter so.
_KINDS: dict[str, tuple[type, tuple[str, ...]]] = {
    "planner": (Planner, ("settings", "vocabulary")),
    "perceiver": (Perceiver, ("settings", "vocabulary", "sensor")),
    "policy": (Policy, ("settings", "vocabulary", "capabilities")),
}


@dataclass(frozen=True)
class Plugins:
    """The names of the parts that replace built-in ones. An empty name replaces nothing."""

    planner: str = ""
    perceiver: str = ""
    policy: str = ""

    @property
    def named(self) -> dict[str, str]:
        """Those that are not the default."""
        names = asdict(self).items()
        return {k: name for k, name in names if name not in ("", *BUILT_IN.get(k, ())[:1])}

    @property
    def _outside(self) -> dict[str, str]:
        return {k: name for k, name in self.named.items() if name not in BUILT_IN.get(k, ())}

    def check(self) -> None:
        """Raise what is wrong with the names, without making anything."""
        if "policy" in self.named and len(self.named) > 1:
            raise BadInput("a policy sees and plans for itself, so it takes no other plugin")
        for kind, name in self._outside.items():
            _find(kind, name)

    def make_planner(self, default: Callable[..., Planner], settings: Settings) -> Planner:
        return self._make("planner", default, settings)

    def make_perceiver(
        self, default: Callable[..., Perceiver], settings: Settings, sensor: Sensor
    ) -> Perceiver:
        return self._make("perceiver", default, settings, sensor=_OnlyFrames(sensor.capture))

    def make_policy(self, settings: Settings, capabilities: Capabilities) -> Policy:
        return self._make("policy", None, settings, capabilities=capabilities)

    def _make(self, kind: str, default: Any, settings: Settings, **more: object) -> Any:
        name = self._outside.get(kind)
        maker = _find(kind, name) if name else default
        offered = {"settings": settings, "vocabulary": load_vocabulary(*settings.vocabulary)} | more
        asked = inspect.signature(maker).parameters
        try:
            return maker(**{key: value for key, value in offered.items() if key in asked})
        except Exception as error:
            if not name or isinstance(error, RoboError):
                raise
            raise BadInput(f'the {kind} "{name}" could not be made: {error!r}') from error


def seed_global_generators() -> None:
    """For plugins that draw from them. The seed is a constant, as an episode's is not theirs."""
    random.seed(0)
    np.random.seed(0)


class _OnlyFrames:
    """A simulator is its own sensor, and the rest of it is not for the agent."""

    def __init__(self, capture: Callable[[float], View]) -> None:
        self._capture = capture

    def capture(self, after: float) -> View:
        return self._capture(after)


@cache
def _find(kind: str, name: str) -> type:
    found, (protocol, offered) = import_plugin(kind, name), _KINDS[kind]
    if not inspect.isclass(found):
        raise BadInput(f'the {kind} "{name}" is not a class')
    for method in vars(protocol):
        if not method.startswith("_") and not callable(getattr(found, method, None)):
            raise BadInput(f'"{name}" is not a {kind}: it has no method `{method}`')
    signature = inspect.signature(found)
    try:
        signature.bind(**dict.fromkeys(signature.parameters.keys() & offered))
    except TypeError as error:
        raise BadInput(
            f'the {kind} "{name}" can be given only {", ".join(offered)}: {error}'
        ) from error
    return found


def import_plugin(kind: str, name: str) -> Any:
    target = name
    if ":" not in name:
        installed = {e.name: f"{e.module}:{e.attr}" for e in entry_points(group=f"robomp2.{kind}")}
        if name not in installed:
            choices = [*installed, *BUILT_IN.get(kind, ()), "module:Class"]
            raise BadInput(f'unknown {kind} "{name}": {suggestion(name, choices)}')
        target = installed[name]
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return pkgutil.resolve_name(target)
    except (Exception, SystemExit) as error:
        raise BadInput(
            f'cannot load the {kind} "{name}": {type(error).__name__}: {error}'
        ) from error
