"""The built-in planner. Where words can be read in several ways, the table decides between them."""

from collections.abc import Callable
from dataclasses import replace

from robomp2_core.errors import (
    Ambiguous,
    Infeasible,
    NotFound,
    NotUnderstood,
    OutOfReach,
    RoboError,
)
from robomp2_core.language.phrases import phrase_grammar
from robomp2_core.language.spelling import Spelling, spellings
from robomp2_core.ports import Instruction, Plan, Rehearsal
from robomp2_core.scene import Snapshot
from robomp2_core.vocabulary import Vocabulary
from robomp2_planner.builtin import clauses
from robomp2_planner.builtin.commands import Clause, command_grammar
from robomp2_planner.builtin.meaning import Command
from robomp2_planner.builtin.writer import Writer

MAX_DRAFTS = 24

# When every reading fails, the one that got furthest says why.
_TELLING = (OutOfReach, Infeasible, Ambiguous, NotFound, NotUnderstood)


class BuiltinPlanner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._grammar = command_grammar(vocabulary)
        phrase_grammar(vocabulary)

    def plan(
        self, instruction: Instruction, snapshot: Snapshot, rehearse: Callable[[str], Rehearsal]
    ) -> Plan:
        drafts: list[Writer] = []
        errors: list[RoboError] = []
        for spelling in spellings(instruction.text, self._vocabulary):
            try:
                drafts += self._drafts(spelling, rehearse)
            except _TELLING as error:
                errors.append(error)
        drafts = _workable(drafts, rehearse, errors) if len(drafts) != 1 else drafts
        if len(drafts) > 1:
            first_moves = (
                ", then ".join(move.describe(snapshot.graph) for move in rehearse(d.source).moves)
                for d in drafts[:3]
            )
            raise Ambiguous(f"that can mean: {'; or: '.join(first_moves)}")
        return Plan(drafts[0].source, tuple(dict.fromkeys(drafts[0].notes)))

    def _drafts(self, spelling: Spelling, rehearse: Callable[[str], Rehearsal]) -> list[Writer]:
        parts = clauses.split(spelling.words, self._vocabulary)
        readings = [self._readings(part) for part in parts]
        readings.sort(key=lambda options: options[0][0].verb != "keep")  # these hold from the start
        drafts = [Writer(notes=list(spelling.corrections))]
        for options in readings:
            if len(drafts) > 1:
                drafts = _workable(drafts, rehearse, [], merge=False)
            drafts = _extended(drafts, options)
        drafts = _extended(drafts, [()], finish=True)
        if not any(draft.previous for draft in drafts):
            raise NotUnderstood("that does not ask for anything to be moved")
        return drafts

    def _readings(self, clause: clauses.Clause) -> list[Clause]:
        options: list[Clause] = self._grammar.parse(clause.words)
        if clause.opens_sentence:  # a phrase alone after a full stop is not one more to move
            options = [
                tuple(replace(c, order="topic") if c.verb == "mention" else c for c in o)
                for o in options
            ]
        if clause.borrows and clause.has("IT", "THEM"):
            themes = [o[0].theme for o in self._grammar.parse(clause.borrows.words) if o[0].theme]
            topic = Command(
                "mention", min(themes, key=lambda ref: len(ref.text), default=None), order="topic"
            )
            return [
                (topic, *option) if option[0].theme and option[0].theme.refers else option
                for option in options
            ]
        return options


def _extended(drafts: list[Writer], options: list[Clause], finish: bool = False) -> list[Writer]:
    extended: dict[tuple[str, Command | None], Writer] = {}
    errors: list[RoboError] = []
    for draft in drafts:
        for option in options:
            writer = draft.fork()
            try:
                for command in option:
                    writer.write(command)
                if finish:
                    writer.finish()
            except NotUnderstood as error:
                errors.append(error)
            else:
                extended.setdefault((writer.source, writer.held), writer)
    if not extended:
        raise errors[0]
    if len(extended) > MAX_DRAFTS:
        raise NotUnderstood("that can be read in too many ways: try shorter sentences")
    return list(extended.values())


def _workable(
    drafts: list[Writer],
    rehearse: Callable[[str], Rehearsal],
    errors: list[RoboError],
    merge: bool = True,
) -> list[Writer]:
    """The drafts that rehearse. Of those that come to the same moves, one is enough."""
    outcomes: dict[object, Writer] = {}
    for draft in drafts:
        try:
            moves = rehearse(draft.source).moves
        except _TELLING as error:
            errors.append(error)
            continue
        effect = tuple(
            (m.object, round(m.xy[0], 2), round(m.xy[1], 2), m.support, round(m.turn, 2))
            for m in moves
        )
        outcomes.setdefault(
            effect if merge else (effect, draft.held, draft.source if draft.held else ""), draft
        )
    if not outcomes:
        raise min(errors, key=lambda error: _TELLING.index(type(error)))
    if merge and len(outcomes) > 1:
        outcomes.pop((), None)  # nobody asks for what is already so
    most = max(draft.commands for draft in outcomes.values())  # "A in B and C in D" is two commands
    return [draft for draft in outcomes.values() if draft.commands == most or not merge]
