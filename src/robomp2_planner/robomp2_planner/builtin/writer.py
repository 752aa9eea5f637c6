"""Writing commands out as a plan, and keeping track of what the pronouns stand for."""

import json
import math
import re
from dataclasses import dataclass, field, replace

from robomp2_core.errors import NotUnderstood
from robomp2_planner.builtin.meaning import Command, Destination, Ref

_NOUNS = re.compile(r"block|cube|bowl|tray|cylinder|star|ring|heart|triangle|hexagon|cross|letter")


@dataclass(frozen=True)
class Var:
    """A variable of the plan: a `Thing`, or a list of them."""

    name: str
    many: bool = False

    @property
    def as_list(self) -> str:
        return self.name if self.many else f"[{self.name}]"


@dataclass
class Writer:
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    themes: list[Var] = field(default_factory=list)  # what each command acted on
    anchor: Var | None = None  # what the last one was relative to
    previous: Command | None = None
    commands: int = 0
    held: Command | None = None  # "pick up the block", until the next command says what for
    names: set[str] = field(default_factory=lambda: {"thing", "target"})  # loops use these

    def fork(self) -> "Writer":
        return replace(
            self,
            lines=[*self.lines],
            notes=[*self.notes],
            themes=[*self.themes],
            names={*self.names},
        )

    @property
    def source(self) -> str:
        return "\n".join(self.lines) + "\n"

    def write(self, command: Command) -> None:
        if self.held and _takes_up(self.held, command):
            self.held = None
        self.finish()
        self.commands += command.verb not in ("mention", "repeat")
        if (
            command.verb in ("mention", "repeat")
            and command.order != "topic"
            and self.previous
            and self.previous.verb in ("move", "turn")
        ):
            goal = self.previous.destination and Destination("there")
            command = replace(self.previous, theme=command.theme, destination=goal, excepted=None)
        if command.destination and command.destination.kind == "there":
            command = replace(command, destination=self._there())
        getattr(self, f"_{command.verb}")(command)
        if command.verb not in ("pick", "mention", "keep"):
            self.previous = command

    def finish(self) -> None:
        """An object that was picked up must go somewhere."""
        held, self.held = self.held, None
        if held and held.destination:
            self._move(replace(held, theme=Ref("it", pronoun=True), excepted=None))
            self.previous = replace(held, verb="move")
        elif held and held.theme:
            raise NotUnderstood(f'say what to do with "{held.theme.text}"')

    # One method for each verb

    def _pick(self, command: Command) -> None:
        assert command.theme
        self._theme(command)
        if command.theme.source not in ("", "the stack", "it"):
            self.anchor = Var(f"support_of({self.themes[-1].as_list}[0])")
        self.held = command

    _mention = _pick

    def _repeat(self, _: Command) -> None:
        raise NotUnderstood("there is no move or turn before it to repeat")

    def _turn_how_far(self, command: Command) -> None:
        assert command.theme
        raise NotUnderstood(f'say by how many degrees to turn "{command.theme.text}"')

    def _keep(self, command: Command) -> None:
        assert command.theme
        self.lines.append(f"keep({self._find(command.theme, 'kept').as_list})")

    def _match(self, command: Command) -> None:
        self.lines.append(f"rearrange(layout({json.dumps(command.picture)}))")
        self.themes.append(Var("last_moved()", many=True))

    def _turn(self, command: Command) -> None:
        degrees = command.degrees
        if command.order in ("back", "again"):
            if not self.previous or self.previous.verb != "turn":
                raise NotUnderstood("there is no turn before it to go on from")
            degrees = math.copysign(
                degrees, self.previous.degrees * (1 if command.order == "again" else -1)
            )
        self._each(self._theme(command), f"rotate({{}}, {degrees:g})")

    def _swap(self, command: Command) -> None:
        things = self._theme(command).as_list
        if command.other:
            other = self._find(command.other, "other")
            things = f"{things} + {other.as_list}".replace("] + [", ", ")
            self.themes.append(self._assign("pair", things, many=True))
            things = self.themes[-1].name
        self.lines.append(f"swap({things})")

    def _stack(self, command: Command) -> None:
        rest = self._theme(command).as_list if command.theme else ""
        refs = [
            replace(t.ref, text=f"{t.ref.text} among them", refers=True)
            if rest and t.ref.vague
            else t.ref
            for t in command.tiers
        ]
        tiers = [
            (tier.level, self._find(ref, "layer").as_list)
            for tier, ref in zip(command.tiers, refs, strict=True)
        ]
        if command.order == "down" or (tiers and tiers[0][0] == "high" and not command.theme):
            tiers.reverse()
        low, high = (
            [name for level, name in tiers if level == wanted] for wanted in ("low", "high")
        )
        middle = [name for level, name in tiers if level not in ("low", "high")]
        if theme := command.theme:
            if command.order not in ("", "up", "down") or not (theme.listed or command.order):
                rest = f'ordered({rest}, "{command.order or "big"}")'
            rest += "[::-1]" * (command.order == "down")
            named = " + ".join(name for _, name in tiers)
            middle.append(f"[thing for thing in {rest} if thing not in {named}]" if tiers else rest)
        layers = (
            " + ".join([*low, *middle, *high]).replace("] + [", ", ")
            if not command.theme
            else " + ".join([*low, *middle, *high])
        )
        self.themes.append(self._assign("tower", layers, many=True))
        self.lines.append(f"stack({self.themes[-1].name})")

    def _unstack(self, command: Command) -> None:
        things = self._theme(command).as_list
        self.lines.append(f"unstack({things})")

    def _sort(self, command: Command) -> None:
        things = self._theme(command).as_list
        bins = f", {self._find(command.other, 'containers').as_list}" if command.other else ""
        self.lines.append(f"sort_by_color({things}{bins})")

    def _pair(self, command: Command) -> None:
        goal = command.destination
        assert goal and goal.ref
        things, targets = self._theme(command).as_list, self._find(goal.ref, "targets").name
        self.lines.append(f"for thing, target in zip({things}, {targets}, strict=True):")
        self.lines.append(f"    pick_place(thing, {_place(goal, 'thing', 'target')})")

    def _empty(self, command: Command) -> None:
        container = self._theme(replace(command, excepted=None))
        self._move(
            replace(
                command,
                theme=Ref(
                    "everything from them" if container.many else "everything from it",
                    True,
                    refers=True,
                ),
            )
        )
        self.anchor = container

    def _move(self, command: Command) -> None:
        goal, ref = command.destination, command.theme
        assert goal and ref
        if goal.guessed:
            self.notes.append("no distance was given, so I take 10 cm")
        if goal.ref and goal.ref.many and goal.kind != "between" and not goal.ref.refers:
            targets = self._find(goal.ref, "targets")  # "a block in each bowl"
            self.lines.append(f"for target in {targets.name}:")
            self.lines.append(f"    for thing in find_all({json.dumps(ref.text)}):")
            self.lines.append(f"        pick_place(thing, {_place(goal, 'thing', 'target')})")
            return
        earlier, anchor = self.themes[-1] if self.themes else None, None
        if (
            goal.ref
            and not goal.ref.refers
            and not goal.ref.text.startswith("that ")
            and (ref.many or ref.vague)
            and not ref.pronoun
        ):
            anchor = self._find(goal.ref, "target")
        theme = self._theme(command, besides=anchor)
        if goal.kind == "to" and ref.source:
            goal = replace(goal, kind="onto")  # from one support to another
        if (
            goal.kind == "its_place"
            and earlier
            and earlier != theme
            and not (earlier.many or theme.many)
        ):
            # "Take the star away and put the ring in its place", unless the ring has moved too.
            owner = f"{theme.name} if {theme.name} in last_moved() else {earlier.name}"
            goal, anchor = Destination("back"), Var(owner)
        elif goal.kind == "its_place":
            goal = Destination("back")
        elif (
            goal.ref
            and ref.landmark
            and goal.ref.text.startswith("that ")
            and ref.landmark.endswith(goal.ref.text[5:])
        ):
            anchor = self._find(Ref(ref.landmark), "target")
        elif goal.ref and goal.ref.pronoun:
            anchor = self._pointed_at(goal, ref, earlier)
        elif goal.ref and theme.many and goal.ref.refers and _is_personal(goal.ref):
            anchor = Var(f"find({json.dumps(goal.ref.text)}, it=[thing])")
        elif goal.ref and not anchor:
            anchor = self._find(replace(goal.ref, many=goal.kind == "between"), "target")
        self._go(theme, goal, ref, anchor)
        if anchor and goal.ref and "[thing]" not in anchor.name:
            self.anchor = anchor

    def _go(self, theme: Var, goal: Destination, ref: Ref, anchor: Var | None) -> None:
        target = anchor.name if anchor else ""
        if goal.kind == "back" and not self.previous:
            self.lines.append("last_moved()  # there must be something to put back")
        if goal.kind == "down":
            return
        if goal.kind == "together":
            self._each(
                Var(f"{theme.as_list}[1:]", True), f"pick_place({{}}, beside({theme.as_list}[0]))"
            )
        elif theme.many and goal.kind in ("shift", "back"):
            self.lines.append(
                f"rearrange({{thing: {_place(goal, 'thing', '')} for thing in {theme.name}}})"
            )
        elif ref.many and goal.kind in ("at", "offset", "place_of", "origin_of"):
            raise NotUnderstood(f'"{ref.text}" cannot all go to one spot')
        elif theme.many and goal.kind == "onto" and not ref.listed:
            self._each(
                Var(f'ordered({theme.name}, "big")', True), f"pick_place({{}}, onto({target}))"
            )
        else:
            self._each(theme, f"pick_place({{}}, {_place(goal, '{}', target)})")

    # References

    def _theme(self, command: Command, besides: Var | None = None) -> Var:
        assert command.theme
        ruled_out = [besides.as_list] if besides else []
        ref = command.theme
        if command.excepted and not ref.pronoun:
            ref = replace(ref, text=f"{ref.text} except {command.excepted.text}")
        elif command.excepted:
            ref = Ref(f"all of them except {command.excepted.text}", many=True, refers=True)
        self.themes.append(
            self._find(ref, "things" if ref.many else "thing", " + ".join(ruled_out))
        )
        return self.themes[-1]

    def _find(self, ref: Ref, role: str, besides: str = "") -> Var:
        if ref.pronoun:
            return self._antecedent(ref)
        arguments = [json.dumps(ref.text)]
        if ref.refers and self.themes:
            relative = (
                self.anchor
                if ref.source == "it"
                and self.previous
                and self.previous.verb == "move"
                and self.anchor
                else None
            )
            arguments.append(f"it={(relative or self._antecedent(ref)).as_list}")
        if besides:
            arguments.append(f"besides={besides}")
        noun = _NOUNS.search(ref.text)
        name = noun[0] + "s" * ref.many if noun and not ref.vague and not ref.listed else role
        return self._assign(
            name, f"{'find_all' if ref.many else 'find'}({', '.join(arguments)})", ref.many
        )

    def _antecedent(self, ref: Ref) -> Var:
        """ "It" is what was last acted on. "Them" is several, so it gathers earlier ones if need be."""
        if not self.themes or not ref.text:
            return Var("last_moved()", many=True)
        if (
            re.search(r"\b(them|they|both|those|these|their|em)\b", ref.text)
            and not self.themes[-1].many
        ):
            names = dict.fromkeys(var.as_list for var in self.themes)
            if len(names) == 1 and self.anchor:
                names[self.anchor.as_list] = None
            return self._assign("things", " + ".join(names).replace("] + [", ", "), many=True)
        return self.themes[-1]

    def _pointed_at(self, goal: Destination, theme: Ref, earlier: Var | None) -> Var:
        """The "it" of a destination is never the object that moves."""
        if goal.ref and goal.ref.landmark == "anchor" and self.anchor:
            return self.anchor
        if goal.kind == "between" and earlier and earlier.many:
            return earlier
        if theme.landmark and (goal.kind == "into" or not earlier):
            return self._find(Ref(theme.landmark), "target")
        choices = (
            [self.anchor, earlier]
            if goal.kind == "into" or theme.pronoun
            else [earlier, self.anchor]
        )
        for choice in choices:
            if choice and choice != self.themes[-1]:
                return (
                    Var(f"{choice.name}[-1]") if choice.many and goal.kind != "between" else choice
                )
        if self.previous:
            raise NotUnderstood('I cannot tell what "it" stands for')
        return Var('find("it", it=last_moved())')

    def _there(self) -> Destination:
        goal = self.previous.destination if self.previous else None
        if not goal:
            raise NotUnderstood('no place has been named that "there" could stand for')
        if (
            goal == Destination("table")
            and self.previous
            and self.previous.theme
            and self.previous.theme.source
        ):
            return Destination("place_of", Ref("it", pronoun=True))  # where that one was taken from
        if goal.ref and self.anchor and not _is_personal(goal.ref):
            return replace(goal, ref=Ref("it", pronoun=True, landmark="anchor"))
        return goal

    def _assign(self, name: str, value: str, many: bool) -> Var:
        name = next(
            n for n in (name, *(f"{name}{k}" for k in range(2, 999))) if n not in self.names
        )
        self.names.add(name)
        self.lines.append(f"{name} = {value}")
        return Var(name, many)

    def _each(self, things: Var, call: str) -> None:
        if things.many:
            self.lines += [f"for thing in {things.name}:", "    " + call.replace("{}", "thing")]
        else:
            self.lines.append(call.replace("{}", things.name))


def _is_personal(ref: Ref) -> bool:
    """Whether it depends on what "it" is, as "the bowl of its colour" does."""
    return bool(
        re.search(r"\b(it|its|their|them|same|match\w*|corresponding|respective|own)\b", ref.text)
    )


def _takes_up(held: Command, command: Command) -> bool:
    """Whether `command` says what an object was picked up, or pointed out, for.

    "Take it out and put it in the tray" is one move, but "take it out, then put it back" is two.
    """
    goal = command.destination
    if held.destination:
        moves_on = goal and goal.kind not in ("back", "its_place", "down", "shift")
        return bool(moves_on and command.theme and command.theme.pronoun)
    return any(ref and ref.refers for ref in (command.theme, command.other, goal and goal.ref))


def _place(goal: Destination, thing: str, anchor: str) -> str:
    x, y = (round(value, 5) + 0.0 for value in goal.vector)
    match goal.kind:
        case "at":
            return f"at({x:g}, {y:g})"
        case "shift" | "offset":
            return f"offset({anchor or thing}, {x:g}, {y:g})"
        case "back":
            return f"origin_of({anchor or thing})"
        case "toward":
            return f"toward({anchor}, {goal.distance:g})"
    return f"{goal.kind}({', '.join(filter(None, [anchor, goal.side and json.dumps(goal.side)]))})"
