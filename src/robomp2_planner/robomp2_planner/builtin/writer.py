"""Writing commands out as a plan, one after another."""

import json
import math
from dataclasses import dataclass, field, replace

from robomp2_core.errors import NotUnderstood
from robomp2_core.skill import Skillset
from robomp2_planner.builtin.meaning import EVERYTHING, IT, Command, Destination, Ref
from robomp2_planner.builtin.placing import place, there, write_move
from robomp2_planner.builtin.plugged import write_skill
from robomp2_planner.builtin.script import Script, Value, joined

THERE = Destination("there")


@dataclass
class Writer:
    script: Script = field(default_factory=Script)
    held: Command | None = None  # "pick up the block", until the next command says what for
    commands: int = 0  # that were said in full
    skills: Skillset = field(default_factory=dict)

    def write(self, command: Command) -> None:
        if self.held and _takes_up(self.held, command):
            self.held = None
        self.finish()
        previous = self.script.previous
        if command.verb == "onward":
            if not (previous and previous.destination and previous.destination.kind == "into"):
                raise NotUnderstood(f'say what to do with "{command.theme.text}"')
            command = Command("move", IT, Destination("into", command.theme))
        elif command.verb not in ("mention", "repeat"):
            self.commands += 1
        elif previous and previous.verb in ("move", "turn"):  # "... then the star"
            goal = previous.destination and THERE
            command = replace(previous, theme=command.theme, destination=goal, excepted=None)
        if command.destination == THERE:
            command = replace(command, destination=there(self.script))
        getattr(self, f"_{command.verb}")(command)
        if command.verb not in ("pick", "mention", "keep"):
            self.script.previous = command

    def finish(self) -> None:
        """An object that was picked up must go somewhere."""
        held, self.held = self.held, None
        if held and not held.destination:
            raise NotUnderstood(f'say what to do with "{held.theme.text}"')
        if held:
            self._move(replace(held, theme=IT, excepted=None))
            self.script.previous = replace(held, verb="move")

    # One method for each verb

    def _move(self, command: Command) -> None:
        write_move(self.script, command)

    def _pick(self, command: Command) -> None:
        theme = self.script.theme(command)
        if command.theme.source not in ("", "the stack", "it"):
            self.script.anchor = Value(f"support_of({theme.code}{'[0]' * theme.many})")
        self.held = command

    _mention = _pick

    def _empty(self, command: Command) -> None:
        container = self.script.theme(replace(command, excepted=None))
        contents = Ref(f"everything from {'them' if container.many else 'it'}", True, refers=True)
        self._move(replace(command, theme=contents))
        self.script.anchor = container

    def _pair(self, command: Command) -> None:
        script, goal = self.script, command.destination
        assert goal and goal.ref
        things, targets = script.theme(command).as_list, script.find(goal.ref, "targets").code
        script.lines.append(f"for item, place in zip({things}, {targets}, strict=True):")
        script.lines.append(f"    pick_place(item, {place(goal, 'item', 'place')})")

    def _turn(self, command: Command) -> None:
        degrees, previous = command.degrees, self.script.previous
        if sense := {"again": 1, "back": -1}.get(command.order):
            if not previous or previous.verb != "turn":
                raise NotUnderstood("there is no turn before it to go on from")
            degrees = math.copysign(degrees, sense * previous.degrees)
        self.script.each(self.script.theme(command), f"rotate({{}}, {degrees:g})")

    def _swap(self, command: Command) -> None:
        things = [self.script.theme(command)]
        things += [self.script.find(command.other, "other")] if command.other else []
        self._call("swap", self._named("pair", things))

    def _stack(self, command: Command) -> None:
        """The theme's objects, in some order, but with those that are singled out at the ends."""
        rest, order = self.script.theme(command).as_list, command.order
        if order not in ("up", "down") and (order or not command.theme.listed):
            rest = f'ordered({rest}, "{order or "big"}")'
        rest += "[::-1]" * (order == "down")
        tiers = self._tiers(command, among=True)
        if named := [value for _, value in tiers]:
            rest = f"[item for item in {rest} if item not in {joined(named)}]"
        self._tower([*tiers, ("middle", Value(rest, many=True))])

    def _layers(self, command: Command) -> None:
        tiers = self._tiers(command, among=False)
        self._tower(tiers[::-1] if command.order == "down" or tiers[0][0] == "high" else tiers)

    def _unstack(self, command: Command) -> None:
        self._call("unstack", self.script.theme(command))

    def _sort(self, command: Command) -> None:
        things = self.script.theme(command)
        self._call(
            "sort_by_color",
            things,
            *([self.script.find(command.other, "bins")] if command.other else []),
        )

    def _match(self, command: Command) -> None:
        self.script.lines.append(f"rearrange(layout({json.dumps(command.pictures[0])}))")
        self.script.themes.append(Value("last_moved()", many=True))

    def _follow(self, command: Command) -> None:
        script, arguments = self.script, [json.dumps(command.pictures)]
        if command.theme == EVERYTHING:
            script.themes.append(Value("last_moved()", many=True))
        else:
            arguments.append(script.theme(command).as_list)
        script.lines.append(f"follow({', '.join(arguments)})")

    def _sweep(self, command: Command) -> None:
        """Which of "any two" are easiest to sweep is for the skill to say."""
        script, ref = self.script, command.theme
        assert command.destination and command.destination.ref
        if ref.choice and not ref.refers:
            things, options = f"candidates({json.dumps(ref.text)})", [f"count={ref.choice}"]
            script.themes.append(Value("last_moved()", many=True))
        else:
            things, options = script.theme(command).as_list, []
        script.anchor = script.find(command.destination.ref, "zone")
        if command.other:
            options.append(f"short_of={script.find(command.other, 'line').as_list}")
        script.lines.append(f"sweep({', '.join([things, script.anchor.code, *options])})")

    def _skill(self, command: Command) -> None:
        write_skill(self.script, command, self.skills[command.skill])

    def _keep(self, command: Command) -> None:
        self._call("keep", self.script.find(command.theme, "kept"))

    def _repeat(self, _: Command) -> None:
        raise NotUnderstood("there is no move or turn before it to repeat")

    def _turn_how_far(self, command: Command) -> None:
        raise NotUnderstood(f'say by how many degrees to turn "{command.theme.text}"')

    # Shared by those

    def _call(self, function: str, *lists: Value) -> None:
        self.script.lines.append(f"{function}({', '.join(value.as_list for value in lists)})")

    def _named(self, name: str, values: list[Value]) -> Value:
        """Several values as one variable, which becomes "it"."""
        if len(values) > 1 or not values[0].code.isidentifier():
            self.script.themes.append(self.script.assign(name, joined(values), many=True))
        return self.script.themes[-1]

    def _tiers(self, command: Command, among: bool) -> list[tuple[str, Value]]:
        tiers = []
        for tier in command.tiers:
            ref = tier.ref
            if among and ref.vague:
                ref = replace(ref, text=f"{ref.text} among them", refers=True)
            tiers.append((tier.level, self.script.find(ref, "layer")))
        return tiers

    def _tower(self, tiers: list[tuple[str, Value]]) -> None:
        tiers = sorted(tiers, key=lambda tier: {"low": 0, "high": 2}.get(tier[0], 1))
        self._call("stack", self._named("tower", [value for _, value in tiers]))


def _takes_up(held: Command, command: Command) -> bool:
    """Whether `command` says what an object was picked up, or pointed out, for.

    "Take it out and put it in the tray" is one move, but "take it out, then put it back" is two.
    """
    goal = command.destination
    if held.destination:
        moves_on = goal and goal.kind not in ("back", "its_place", "down", "shift")
        return bool(moves_on and command.theme.pronoun)
    return any(ref and ref.refers for ref in (command.theme, command.other, goal and goal.ref))
