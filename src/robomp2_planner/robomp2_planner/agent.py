"""The agent: look, plan, rehearse the whole plan, and only then move."""

import time
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from robomp2_core.errors import Code, Infeasible
from robomp2_core.job import Job, Outcome, Stage
from robomp2_core.moves import narrate
from robomp2_core.ports import Instruction, Perceiver, Plan, Planner, Rehearsal, Skills
from robomp2_core.scene import Snapshot
from robomp2_core.view import View
from robomp2_core.vocabulary import Vocabulary
from robomp2_planner.api import HANDLES, Api, functions
from robomp2_planner.draft import Draft, Memory, Situation
from robomp2_planner.sandbox import Sandbox, stubs

FRESH = 0.25  # seconds: a frame this much older than the instruction will do


def declarations() -> str:
    """The skill API as typed stubs."""
    return stubs(functions(Api.__new__(Api)), HANDLES)


class Agent:
    def __init__(
        self, perceiver: Perceiver, planner: Planner, skills: Skills, vocabulary: Vocabulary
    ) -> None:
        self._perceiver, self._planner, self._skills = perceiver, planner, skills
        self._vocabulary = vocabulary
        self._sandbox = Sandbox(declarations())
        self._memory = Memory()

    def close(self) -> None:
        self._sandbox.close()

    def execute(
        self, instruction: Instruction, job: Job | None = None, *, dry_run: bool = False
    ) -> Outcome:
        """Carry out an instruction. Failures come back as the outcome; they are not raised."""
        job = job or Job()
        try:
            instruction.validate()
            if dry_run:
                _, rehearsal = self._prepare(instruction, job)
                return Outcome(
                    Code.OK,
                    f"rehearsed {_count(len(rehearsal.moves))}; nothing moved",
                    tuple(job.log),
                )
            with self._skills.own(job):
                snapshot, rehearsal = self._prepare(instruction, job)
                self._remember(snapshot, rehearsal)
                for goal in rehearsal.goals:
                    self._skills.run(goal, job)
        except Exception as error:
            return Outcome.of(job.reason or error, job.log)
        outcome = Outcome(Code.OK, "nothing had to move", tuple(job.log))
        return (
            replace(outcome, message=f"made {_count(outcome.motions)}")
            if outcome.motions
            else outcome
        )

    def _prepare(self, instruction: Instruction, job: Job) -> tuple[Snapshot, Rehearsal]:
        just_parked = any(step.stage == Stage.MOVING for step in job.log)
        job.report(Stage.LOOKING, "looking at the table")
        after = time.time() - (0 if just_parked else FRESH)
        pictures = {
            name: self._perceiver.parse(view) for name, view in instruction.pictures.items()
        }
        to_scale = (p.graph.objects for p in pictures.values() if p.graph.frame == "base")
        sought = [objects[0] for objects in to_scale if len(objects) == 1]
        snapshot = self._perceiver.observe(after, sought=sought)
        layouts = self._layouts(instruction.pictures, pictures, snapshot)
        situation = Situation(
            snapshot, pictures, layouts, self._memory, self._vocabulary, self._skills, job
        )
        rehearse = cache(partial(self._rehearse, situation))
        job.report(Stage.PLANNING, f"planning among {len(snapshot.graph.objects)} objects")
        plan = (
            Plan(instruction.plan)
            if instruction.plan
            else self._planner.plan(instruction, snapshot, rehearse)
        )
        job.report(Stage.PLANNED, plan.source)
        rehearsal = rehearse(plan.source)
        for note in (*plan.notes, *rehearsal.notes):
            job.report(Stage.NOTE, note)
        for step in narrate(snapshot.graph, rehearsal.moves):
            job.report(Stage.REHEARSED, step)
        return snapshot, rehearsal

    def _layouts(
        self, views: Mapping[str, View], parsed: Mapping[str, Snapshot], snapshot: Snapshot
    ) -> dict[str, Snapshot]:
        """A picture of the camera's own size is taken to come from that camera."""
        return {
            name: parsed[name]
            if view.camera
            else self._perceiver.parse(replace(view, camera=snapshot.view.camera))
            for name, view in views.items()
            if view.camera or view.color.shape == snapshot.view.color.shape
        }

    def _rehearse(self, situation: Situation, source: str, snug: bool = False) -> Rehearsal:
        """Things go in the middle of containers, unless that leaves no room for the rest."""
        draft = Draft(situation, situation.snapshot.graph, snug)
        try:
            self._sandbox.run(source, functions(Api(draft)))
        except Infeasible:
            if snug:
                raise
            return self._rehearse(situation, source, snug=True)
        return Rehearsal(tuple(draft.goals), tuple(draft.moves), tuple(draft.notes))

    def _remember(self, snapshot: Snapshot, rehearsal: Rehearsal) -> None:
        if rehearsal.moves:
            origins = {move.object: snapshot.graph for move in rehearsal.moves}
            latest = dict.fromkeys(move.object for move in rehearsal.moves if not move.aside)
            self._memory = Memory({**self._memory.origins, **origins}, tuple(latest))


def _count(moves: int) -> str:
    return f"{moves} move{'s' * (moves != 1)}"
