"""Users' own skills: what one declares, and how those that are installed are found."""

import dataclasses
import inspect
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.metadata import entry_points
from typing import Any, ClassVar, NewType, get_type_hints

from pydantic import ConfigDict, ValidationError, create_model

from robomp2_core.errors import BadInput
from robomp2_core.files import suggestion
from robomp2_core.goals import Call
from robomp2_core.moves import Move
from robomp2_core.plugins import import_plugin
from robomp2_core.ports import Capabilities, Push, Transfer
from robomp2_core.scene import SceneGraph

Thing = NewType("Thing", int)  # an object's id: `graph[thing]` is the object

_FIELD_TYPES = (Thing, float, int, bool, str)
_STRICT = ConfigDict(allow_inf_nan=False, strict=True, extra="forbid")


class Skill:
    """Subclass it as a dataclass: the fields are its signature, and the docstring is its manual.

    A skill never holds the arm. It only describes motions, which are checked before any is made.
    """

    verbs: ClassVar[tuple[str, ...]] = ()

    def check(self, graph: SceneGraph) -> None:
        """Raise `Infeasible` unless its preconditions hold."""

    def effect(self, graph: SceneGraph) -> Sequence[Move]:
        """Where it leaves each object that it moves, in order."""
        raise NotImplementedError

    def motions(self, graph: SceneGraph, tool: Capabilities) -> Sequence[Transfer | Push] | None:
        """The tool's motions. With None, the cup makes each move of the effect."""
        return None


Skillset = Mapping[str, type[Skill]]


@cache
def load_skills(*named: str) -> Skillset:
    """Those of the entry point group `robomp2.skill`, and `named` ones, by their names in plans."""
    installed = sorted(point.name for point in entry_points(group="robomp2.skill"))
    skills: dict[str, type[Skill]] = {}
    for source in (*installed, *named):
        skill = _declared(source, import_plugin("skill", source))
        name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", skill.__name__).lower()
        if skills.setdefault(name, skill) is not skill:
            raise BadInput(f'two skills are named "{name}": rename the class of "{source}"')
    return skills


def signature_of(skill: type[Skill]) -> inspect.Signature:
    hints = get_type_hints(skill)
    parameters = inspect.signature(skill).parameters.values()
    typed = [parameter.replace(annotation=hints[parameter.name]) for parameter in parameters]
    return inspect.Signature(typed, return_annotation=None)


def skill_for(call: Call, skills: Skillset) -> Skill:
    """A goal may have come from anywhere, so its arguments are checked."""
    if call.name not in skills:
        hint = suggestion(call.name, skills) if skills else "none is installed"
        raise BadInput(f'unknown skill "{call.name}": {hint}')
    try:
        arguments = _arguments(skills[call.name]).model_validate(dict(call.arguments))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{call.name}: {first['loc'][0]}: {first['msg'].lower()}") from error
    return skills[call.name](**dict(arguments))


def _arguments(skill: Any) -> Any:
    fields: dict[str, Any] = {
        name: (p.annotation, ... if p.default is p.empty else p.default)
        for name, p in signature_of(skill).parameters.items()
    }
    return create_model(skill.__name__, __config__=_STRICT, **fields)


def _declared(source: str, found: Any) -> type[Skill]:
    def require(condition: object, what: str) -> None:
        if not condition:
            raise BadInput(f'the skill "{source}" must {what}')

    is_skill = inspect.isclass(found) and issubclass(found, Skill)
    require(is_skill and dataclasses.is_dataclass(found), "be a dataclass that subclasses Skill")
    verbs = found.verbs if isinstance(found.verbs, tuple | list) else ()
    require(verbs and all(re.fullmatch("[a-z]+( [a-z]+)*", v) for v in verbs), "list its `verbs`")
    require(found.effect is not Skill.effect, "predict its `effect`")
    require(not found.__doc__.startswith(f"{found.__name__}("), "have a docstring")
    try:
        types = [parameter.annotation for parameter in signature_of(found).parameters.values()]
    except NameError as error:
        raise BadInput(f'the skill "{source}" has a field of no known type: {error}') from error
    require(set(types) <= set(_FIELD_TYPES), "have fields of Thing, float, int, bool or str only")
    return found
