"""Writing a call of a skill plugin."""

from robomp2_core.errors import NotUnderstood
from robomp2_core.skill import Skill, Thing, signature_of
from robomp2_planner.builtin.meaning import Command
from robomp2_planner.builtin.measures import Angle, Distance
from robomp2_planner.builtin.script import Script, Value


def write_skill(script: Script, command: Command, skill: type[Skill]) -> None:
    """A quantity fills only the field that is named for it, so degrees never become metres."""
    signature = signature_of(skill)
    fields = [name for name, field in signature.parameters.items() if field.annotation is Thing]
    theme = script.theme(command) if command.objects else Value("")
    others = [script.find(ref, "other") for ref in command.objects[1:]]
    if len(command.objects) > len(fields) or any(other.many for other in others):
        raise NotUnderstood(f"that is too many objects for the skill {command.skill}")
    codes = ["{}", *(other.code for other in others)][: len(command.objects)]
    arguments = dict(zip(fields, codes, strict=False))
    match command.quantity:
        case Distance(metres):
            arguments["distance"] = f"{metres:g}"
        case Angle(degrees):
            arguments["degrees"] = f"{degrees:g}"
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise NotUnderstood(f"that does not fit the skill {command.skill}: {error}") from error
    listed = ", ".join(f"{name}={code}" for name, code in arguments.items())
    script.each(theme, f"{command.skill}({listed})")
