"""The built-in planner. Where words can be read in several ways, the table decides between them."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace

from robomp2_core.errors import (
    Ambiguous,
    BadInput,
    Infeasible,
    NotFound,
    NotUnderstood,
    OutOfReach,
    RoboError,
    UnknownWord,
)
from robomp2_core.language.lexicon import Lexicon, lexicon_of
from robomp2_core.language.phrases import phrase_grammar
from robomp2_core.language.spelling import spellings
from robomp2_core.language.words import split
from robomp2_core.moves import narrate
from robomp2_core.ports import Brief, Plan, Rehearsal
from robomp2_core.settings import Settings
from robomp2_core.skill import load_skills
from robomp2_core.vocabulary import load_vocabulary
from robomp2_planner.builtin import clauses
from robomp2_planner.builtin.commands import command_grammar
from robomp2_planner.builtin.lessons import take_lessons
from robomp2_planner.builtin.meaning import Clause, Command
from robomp2_planner.builtin.script import Script
from robomp2_planner.builtin.writer import Writer

MAX_DRAFTS = 24
_RESERVED = {
    *("NOT", "EXCEPT", "KEEP", "THE", "A", "ALL", "IT", "THEM", "AND", "THEN"),
    *("GOAL", "RELATION", "SIDE", "SHAPE", "COLOR", "THING"),
}
Rehearse = Callable[[str], Rehearsal]

# When every reading fails, the one that got furthest says why.
_TELLING = (OutOfReach, Infeasible, Ambiguous, NotFound, NotUnderstood)


class BuiltinPlanner:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._skills = settings, load_skills(*settings.skills)
        verbs = {v: {"SKILL": name} for name, skill in self._skills.items() for v in skill.verbs}
        lexicon = lexicon_of(load_vocabulary(*settings.vocabulary))
        for verb in verbs:
            if _RESERVED & set(lexicon.entries.get(verb, ())):
                raise BadInput(
                    f'a skill cannot have the verb "{verb}": instructions need that word'
                )
        self._lexicon = lexicon.taught(verbs)
        self._grammar = command_grammar()
        phrase_grammar()  # built now, so that the first instruction does not wait

    def plan(self, brief: Brief) -> Plan:
        try:
            return self._plan(brief)
        except UnknownWord as error:
            if self._settings.model.is_set:
                raise
            raise error.with_advice(self._settings.names_things) from None

    def _plan(self, brief: Brief) -> Plan:
        instruction, snapshot, rehearse = brief.instruction, brief.snapshot, brief.rehearse
        drafts: list[Writer] = []
        errors: list[RoboError] = []
        lessons, words = take_lessons(split(instruction.text), self._lexicon)
        lexicon = self._lexicon.joined(brief.names).taught(lessons.entries)
        for spelling in spellings(words, lexicon):
            try:
                script = Script(lessons.lines, list(spelling.corrections))
                drafts += self._drafts(script, spelling.words, lexicon, rehearse)
            except _TELLING as error:
                errors.append(error)
        if len(drafts) != 1:
            drafts = _likeliest(_workable(drafts, rehearse, errors), rehearse)
        if len(drafts) > 1:
            options = (
                ", then ".join(narrate(snapshot.graph, rehearse(d.script.source).moves))
                for d in drafts[:3]
            )
            raise Ambiguous(f"that can mean: {'; or: '.join(options)}")
        return Plan(drafts[0].script.source, tuple(dict.fromkeys(drafts[0].script.notes)))

    def _drafts(
        self, script: Script, words: list[str], lexicon: Lexicon, rehearse: Rehearse
    ) -> list[Writer]:
        readings = [self._readings(part, lexicon) for part in clauses.split(words, lexicon)]
        readings.sort(key=lambda options: options[0][0].verb != "keep")  # these hold from the start
        drafts = [Writer(script, skills=self._skills)]
        for options in readings:
            drafts = _extended(
                _workable(drafts, rehearse, []) if len(drafts) > 1 else drafts, options
            )
        drafts = [draft for draft in _extended(drafts, [None]) if draft.script.previous]
        if not drafts:
            raise NotUnderstood("that does not ask for anything to be moved")
        return drafts

    def _readings(self, clause: clauses.Clause, lexicon: Lexicon) -> list[Clause]:
        options: list[Clause] = self._grammar.parse(clause.words, lexicon)
        if not clause.opens_sentence:  # "into the bowl, then the tray"
            bare = [o[0].theme for o in options if o[0].verb == "mention" and not o[0].theme.many]
            options += [(Command("onward", theme),) for theme in bare]
        else:  # a phrase alone after a full stop is not one more to move
            options = [
                tuple(replace(c, verb="pick") if c.verb == "mention" else c for c in o)
                for o in options
            ]
        if clause.borrows and clause.has("IT", "THEM"):
            themes = [
                option[0].theme for option in self._grammar.parse(clause.borrows.words, lexicon)
            ]
            topic = Command("pick", min(themes, key=lambda ref: len(ref.text)))
            options = [(topic, *option) if option[0].theme.refers else option for option in options]
        return options


def _extended(drafts: list[Writer], options: Sequence[Clause | None]) -> list[Writer]:
    """Each draft with each reading of the next clause. None is the end of the instruction."""
    extended: dict[tuple[str, Command | None], Writer] = {}
    errors: list[RoboError] = []
    for draft in drafts:
        for option in options:
            writer = deepcopy(draft)
            try:
                for command in option or ():
                    writer.write(command)
                if not option:
                    writer.finish()
            except NotUnderstood as error:
                errors.append(error)
            else:
                extended.setdefault((writer.script.source, writer.held), writer)
    if not extended:
        raise errors[0]
    if len(extended) > MAX_DRAFTS:
        raise NotUnderstood("that can be read in too many ways: try shorter sentences")
    return list(extended.values())


def _workable(drafts: list[Writer], rehearse: Rehearse, errors: list[RoboError]) -> list[Writer]:
    """The drafts that rehearse. Of those that come to the same moves, one is enough."""
    distinct: dict[object, Writer] = {}
    for draft in drafts:
        try:
            moves = rehearse(draft.script.source).moves
        except _TELLING as error:
            errors.append(error)
            continue
        effect = tuple(
            (m.object, m.support, *(round(n, 2) for n in (*m.xy, m.turn))) for m in moves
        )
        distinct.setdefault((effect, draft.held and (draft.held, draft.script.source)), draft)
    if not distinct:
        raise min(errors, key=lambda error: [isinstance(error, k) for k in _TELLING].index(True))
    return list(distinct.values())


def _likeliest(drafts: list[Writer], rehearse: Rehearse) -> list[Writer]:
    """Nobody asks for what is already so, and "A in B and C in D" is two commands."""
    drafts = [draft for draft in drafts if rehearse(draft.script.source).moves] or drafts
    most = max(draft.commands for draft in drafts)
    return [draft for draft in drafts if draft.commands == most]
