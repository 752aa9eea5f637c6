"""One episode of the suite: a tabletop with a prompt, a judge and a limit on steps."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from robomp2_core.errors import Stopped
from robomp2_core.job import Job
from robomp2_core.ports import Instruction, Push, Transfer
from robomp2_core.sequence import SequencedArm
from robomp2_core.settings import Settings
from robomp2_core.view import Camera
from robomp2_sim_bridge.camera import MAIN
from robomp2_sim_bridge.suite.catalogue import draw
from robomp2_sim_bridge.suite.judge import Judge
from robomp2_sim_bridge.suite.studio import photograph
from robomp2_sim_bridge.tabletop import Tabletop
from robomp2_sim_bridge.ur5 import UR5
from robomp2_sim_bridge.vimabench import EXTRA_STEPS


class Episode(Tabletop):
    def __init__(
        self,
        level: str,
        task: str,
        seed: int,
        *,
        paced: bool = False,
        masks: bool = False,
        lens: Camera = MAIN,
    ) -> None:
        self.puzzle, noisy = draw(level, task, seed), Settings(sensor_noise=True)
        super().__init__(self.puzzle.scene, noisy, seed=seed, paced=paced, masks=masks, lens=lens)
        self._pictures = photograph(self.puzzle.pictures, self._imager)
        self.judge, self._steps = Judge(self.puzzle, self.state()), 0
        self.arm = _CountedArm(self.ur5, self._step)
        self.watch(lambda _: None)

    def watch(self, watcher: Callable[[float], None]) -> None:
        def on_tick(now: float) -> None:
            if self.judge.watches_ticks:
                self.judge.after_tick(self.state())
            watcher(now)

        super().watch(on_tick)

    def task(self) -> Instruction:
        return Instruction(self.puzzle.prompt, self._pictures)

    def truth(self) -> dict[str, Any]:
        reason = self.judge.verdict(self.state())
        return {"success": not reason, "steps": self._steps} | (
            {"reason": reason} if reason else {}
        )

    @contextmanager
    def _step(self, job: Job) -> Iterator[None]:
        """A step counts even if it misses or is halted part of the way through."""
        job.check()
        if self._steps >= self.puzzle.oracle_steps + EXTRA_STEPS:
            raise Stopped("the episode is over")
        self._steps += 1
        try:
            yield
        finally:
            self.judge.after_step(self.state())


class _CountedArm(SequencedArm):
    def __init__(self, ur5: UR5, step: Callable[[Job], AbstractContextManager[None]]) -> None:
        super().__init__(ur5, ur5)
        self._step = step

    def transfer(self, transfer: Transfer, job: Job) -> None:
        with self._step(job):
            super().transfer(transfer, job)

    def push(self, push: Push, job: Job) -> None:
        with self._step(job):
            super().push(push, job)
