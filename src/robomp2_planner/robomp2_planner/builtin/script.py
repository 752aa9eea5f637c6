"""A plan as it is being written: its lines, its variables, and what the pronouns stand for."""

import json
import re
from dataclasses import dataclass, field, replace

from robomp2_core.errors import NotUnderstood
from robomp2_planner.builtin.meaning import LAST_MOVED, Command, Ref

_NOUNS = re.compile(r"block|cube|bowl|tray|cylinder|star|ring|heart|triangle|hexagon|cross|letter")
_SEVERAL = re.compile(r"\b(them|they|both|those|these|their|em)\b")


@dataclass(frozen=True)
class Value:
    """An expression in the plan: a `Thing`, or a list of them."""

    code: str
    many: bool = False
    landmark: str = ""  # as in the phrase that named it

    @property
    def as_list(self) -> str:
        return self.code if self.many else f"[{self.code}]"


def joined(values: list[Value]) -> str:
    """One list of all the things in `values`."""
    if any(value.many for value in values):
        return " + ".join(value.as_list for value in values)
    return f"[{', '.join(value.code for value in values)}]"


@dataclass
class Script:
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    themes: list[Value] = field(default_factory=list)  # what each command acted on
    anchor: Value | None = None  # what the last move was relative to
    previous: Command | None = None  # the last one that moves something

    @property
    def source(self) -> str:
        return "\n".join(self.lines) + "\n"

    def assign(self, name: str, code: str, many: bool) -> Value:
        candidates = (name, *(f"{name}{number}" for number in range(2, len(self.names) + 3)))
        name = next(candidate for candidate in candidates if candidate not in self.names)
        self.names.add(name)
        self.lines.append(f"{name} = {code}")
        return Value(name, many)

    def each(self, things: Value, call: str) -> None:
        """Write `call` for one thing, or in a loop over several. `{}` stands for the thing."""
        if things.many:
            self.lines += [f"for item in {things.code}:", "    " + call.replace("{}", "item")]
        else:
            self.lines.append(call.replace("{}", things.code))

    def theme(self, command: Command, besides: Value | None = None) -> Value:
        """Find what a command acts on. From now on, that is "it"."""
        ref = command.theme
        if command.excepted and ref.pronoun:
            ref = Ref("all of them", many=True, refers=True)
        if command.excepted:
            ref = replace(ref, text=f"{ref.text} except {command.excepted.text}")
        found = self.find(ref, "things" if ref.many else "thing", besides)
        self.themes.append(replace(found, landmark=ref.landmark or found.landmark))
        return self.themes[-1]

    def find(self, ref: Ref, role: str, besides: Value | None = None) -> Value:
        if ref.pronoun:
            return self._antecedent(ref)
        arguments = [json.dumps(ref.text)]
        if ref.refers and self.themes:
            # "Put the star in the bowl and take the ring out of it."
            filled = ref.source == "it" and self.previous and self.previous.verb == "move"
            it = self.anchor if filled and self.anchor else self._antecedent(ref)
            arguments.append(f"it={it.as_list}")
        if besides:
            arguments.append(f"besides={besides.as_list}")
        noun = _NOUNS.search(ref.text)
        name = noun[0] + "s" * ref.many if noun and not ref.vague and not ref.listed else role
        return self.assign(name, f"find{'_all' * ref.many}({', '.join(arguments)})", ref.many)

    def pointed_at(self, kind: str, own: Ref) -> Value:
        """The "it" in a destination of this `kind`. That is never the object that moves."""
        *others, theme = self.themes
        earlier = others[-1] if others else None
        if kind == "between" and earlier and earlier.many:
            return earlier
        first = not self.anchor and (not earlier or earlier.code == theme.code)
        if theme.landmark and (first or (kind == "into" and own.landmark)):
            return self.find(Ref(theme.landmark), "target")  # "put the star by the bowl into it"
        anchor_first = kind == "into" or own.pronoun
        for choice in (self.anchor, earlier) if anchor_first else (earlier, self.anchor):
            if choice and choice.code != theme.code:
                return Value(f"{choice.code}[-1]") if choice.many and kind != "between" else choice
        if self.previous:
            raise NotUnderstood('I cannot tell what "it" stands for')
        return Value('find("it", it=last_moved())')

    def _antecedent(self, ref: Ref) -> Value:
        """What was last acted on. "Them" is several, so it gathers earlier ones if need be."""
        if not self.themes or ref == LAST_MOVED:
            return Value("last_moved()", many=True)
        if self.themes[-1].many or not _SEVERAL.search(ref.text):
            return self.themes[-1]
        named = list({value.code: value for value in self.themes}.values())
        named += [self.anchor] if len(named) == 1 and self.anchor else []
        return self.assign("things", joined(named), many=True)
