"""Cutting an instruction into clauses, in the order in which they are to be done."""

from dataclasses import dataclass, field

from robomp2_core.errors import NotUnderstood
from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.words import COMMA, STOP

VERBS = {
    *("PUT", "TAKE", "TURN", "SWAP", "REPLACE", "PILE", "BUILD", "SORT", "CLEAR", "UNSTACK"),
    *("FILL", "KEEP", "UNDO", "REPEAT", "ARRANGE", "ENSURE", "SWEEP", "FOLLOW", "TAUGHT", "SKILL"),
}
_STARTS_A_PHRASE = {
    *(
        "THE",
        "THOSE",
        "A",
        "ALL",
        "NUMBER",
        "COLOR",
        "SHAPE",
        "SHAPES",
        "GRADE",
        "PATTERN",
        "SHAPED",
    ),
    *("SUPERLATIVE", "THING", "ANYTHING", "NOT", "COLORS", "AXIS", "DIGITS", "PICTURE", "PICTURES"),
    *("NAME", "NAMES"),
}
_NAMES = {
    "NAME",
    "NAMES",
    "COLOR",
    "SHAPE",
    "SHAPES",
    "THING",
    "THINGS",
    "PATTERN",
    "SUPERLATIVE",
    "GRADE",
}
_PREPOSITIONS = {"GOAL", "RELATION", "SOURCE", "OF", "BETWEEN", "EXCEPT"}
_BEFORE_NOUNS = {"THE", "A", "ITS", "POSSESSIVE", "WHICH", "FROM", "GOAL", "FORMER"}


@dataclass(frozen=True)
class _Unit:
    """The longest known phrase at some point."""

    words: list[str]
    classes: set[str]

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def joins(self) -> bool:
        return self.text in (COMMA, "and", "but", "like")


@dataclass
class Clause:
    link: str = "then"  # or "before" or "after": how it is tied to the clause next to it
    opens_sentence: bool = False
    units: list[_Unit] = field(default_factory=list)
    borrows: "Clause | None" = None  # it is done before the clause that names its "it"

    @property
    def words(self) -> list[str]:
        """With only the commas that may separate the items of a list."""
        kept = [
            unit
            for unit, following in zip(self.units, [*self.units[1:], None], strict=True)
            if unit.text != COMMA or (following and following.classes & _STARTS_A_PHRASE)
        ]
        stated = self.link == "after" and not self.has(*VERBS)  # "once the star is in the bowl"
        return ["ensure"] * stated + [word for unit in kept for word in unit.words]

    def has(self, *classes: str) -> bool:
        return any(unit.classes & set(classes) for unit in self.units)


def split(words: list[str], lexicon: Lexicon) -> list[Clause]:
    units = [_Unit(text.split(), classes) for text, classes in lexicon.units(words)]
    clauses = [Clause(opens_sentence=True)]
    for at, unit in enumerate(units):
        current = clauses[-1]
        if unit.text == STOP:
            clauses.append(Clause(opens_sentence=True))
        elif "THEN" in unit.classes and not _is_about_the_past(units, at):
            link = lexicon.entries[unit.text]["THEN"]
            opens = (
                link != "then"
                and current.opens_sentence
                and not current.units
                and not unit.text.endswith(("that", "first"))
            )
            if unit.text.endswith("before that"):
                link = "after"
            clauses.append(Clause(link, opens))
        elif (
            unit.text == "next"
            and current.units
            and current.units[-1].joins
            and not _builds(current)
        ):
            clauses.append(Clause())
        elif _starts_clause(current, units, at):
            clauses.append(Clause(units=[unit]))
        elif current.units or not (unit.joins or _is_opener(units, at)):
            current.units.append(unit)
    return _in_order(_joined([clause for clause in clauses if _trim(clause)]))


def _is_about_the_past(units: list[_Unit], at: int) -> bool:
    """As in "where it was before"."""
    last = all(unit.text in (STOP, COMMA) for unit in units[at + 1 : at + 2])
    return units[at].text == "before" and last


def _is_opener(units: list[_Unit], at: int) -> bool:
    following = units[at + 1 : at + 2]
    ordinal = "ORDINAL" in units[at].classes and units[at].text != "first"
    verb = bool(following) and bool(following[0].joins or following[0].classes & VERBS)
    return "OPENER" in units[at].classes and (verb or not ordinal)


def _starts_clause(current: Clause, units: list[_Unit], at: int) -> bool:
    """A verb does, after "and" or a comma, or run on before "it" or "the"."""
    unit, following = units[at], units[at + 1] if at + 1 < len(units) else None
    resumes = bool(unit.classes & {"IT", "THEM"} and following and "GOES" in following.classes)
    if resumes and current.units and current.units[-1].joins:
        return True  # "the star, that goes in the bowl"
    if not unit.classes & VERBS or not current.units:
        return False
    if current.units[0].classes & _PREPOSITIONS and not current.has(*VERBS):
        return False  # "on the tray, put the star"
    previous = [u for u in current.units if "OPENER" not in u.classes][-1:] or current.units[-1:]
    if previous[0].joins:
        is_noun = unit.classes & {"SUPERLATIVE", "STATE"} and not (
            following and following.classes & {"THE", "IT"}
        )
        return not is_noun
    takes_object = bool(following and following.classes & {"IT", "THEM", "THE", "ALL"})
    named = current.has(*_NAMES, "IT", "THEM")
    return (
        takes_object and named and not previous[0].classes & _BEFORE_NOUNS
    ) or "KEEP" in unit.classes


def _trim(clause: Clause) -> bool:
    """Drop what trails. A trailing "first" puts the clause before the one that it follows."""
    while clause.units and (clause.units[-1].joins or _trails(clause)):
        if clause.units.pop().text == "first":
            clause.link = "first"
    return bool(clause.units)


def _trails(clause: Clause) -> bool:
    return "OPENER" in clause.units[-1].classes and not _builds(clause)


def _builds(clause: Clause) -> bool:
    first = clause.units[0].classes
    return ("BUILD" in first and clause.has("STACK")) or (
        "PILE" in first and not clause.has("GOAL")
    )


def _joined(clauses: list[Clause]) -> list[Clause]:
    """In "build a tower: red, then green, then blue", the list runs on across "then"."""
    result: list[Clause] = []
    for clause in clauses:
        listing = not clause.units[0].classes & VERBS and not clause.has("GOAL", "UNIT", "ARC")
        if result and _builds(result[-1]) and listing:
            result[-1].units += [_Unit([COMMA], set()), *clause.units]
        else:
            result.append(clause)
    return result


def _in_order(clauses: list[Clause]) -> list[Clause]:
    ordered: list[Clause] = []
    waiting: Clause | None = None  # "before you do this, ..."
    for clause in clauses:
        if clause.link == "before" and clause.opens_sentence:
            waiting = clause
        elif waiting:
            clause.borrows = waiting
            ordered, waiting = [*ordered, clause, waiting], None
        elif ordered and (
            clause.link == "first" or (clause.link == "after" and not clause.opens_sentence)
        ):
            clause.borrows = ordered[-1]
            ordered.insert(len(ordered) - 1, clause)
        else:
            ordered.append(clause)
    if waiting:
        raise NotUnderstood(f'say what comes before "{" ".join(waiting.words)}"')
    return ordered
