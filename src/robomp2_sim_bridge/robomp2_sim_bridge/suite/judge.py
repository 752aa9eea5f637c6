"""Follows an episode in the simulator's true state, and gives the verdict."""

from collections.abc import Iterable

from shapely import Point

from robomp2_sim_bridge.suite.draft import Puzzle
from robomp2_sim_bridge.suite.goals import Goal, State, Swept, as_it_stands


class Judge:
    """A foul is final. Success never is: the last stage must hold when the verdict is asked for."""

    def __init__(self, puzzle: Puzzle, start: State) -> None:
        self._puzzle, self._before = puzzle, start
        self._stage, self._foul = 0, ""
        aside = {blocker.name for blocker in puzzle.blockers}
        self._standing: dict[str, Goal] = {
            name: as_it_stands(body, start) for name, body in start.items() if name not in aside
        }
        self._lines = [goal.line.tape for goal in self.goals if isinstance(goal, Swept)]
        self._reach = max(body.solid.radius for body in start.values())

    @property
    def goals(self) -> list[Goal]:
        """Those of the stage that is under way."""
        return list(self._puzzle.stages[self._stage])

    @property
    def watches_ticks(self) -> bool:
        return bool(self._lines)

    def after_tick(self, state: State) -> None:
        for line in self._lines:
            for body in state.values():
                if line.dwithin(Point(body.xy), self._reach) and line.intersects(body.footprint):
                    self._call(f"{body.name} touched the line")

    def after_step(self, state: State) -> None:
        if unmet := _first_unmet(self._bystanders(), state):
            self._call(f"something was disturbed: {unmet}")
        later = [goal for stage in self._puzzle.stages[self._stage + 1 :] for goal in stage]
        if unmet := _first_unmet(self.goals, state):
            if self._puzzle.direct:
                self._call(f"a step did not follow the pictures: {unmet}")
            if any(goal.unmet(self._before) and not goal.unmet(state) for goal in later):
                self._call(f"a step came too early: {unmet}")
        elif later:
            self._standing |= {name: goal for goal in self.goals for name in _subjects(goal)}
            self._stage += 1
        self._before = state

    def verdict(self, state: State) -> str:
        """Why the episode is not a success, or nothing."""
        unfinished = "a stage is left" * (self._stage < len(self._puzzle.stages) - 1)
        return self._foul or _first_unmet([*self.goals, *self._bystanders()], state) or unfinished

    def _bystanders(self) -> list[Goal]:
        """What holds for the objects that this stage does not ask to move."""
        moving = {name for goal in self.goals for name in _subjects(goal)}
        return [goal for name, goal in self._standing.items() if name not in moving]

    def _call(self, foul: str) -> None:
        self._foul = self._foul or foul


def _subjects(goal: Goal) -> tuple[str, ...]:
    return goal.cubes if isinstance(goal, Swept) else (goal.name,)


def _first_unmet(goals: Iterable[Goal], state: State) -> str:
    return next(filter(None, (goal.unmet(state) for goal in goals)), "")
