"""The limits that every arm gets, and who may move it."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from robomp2_core.errors import Busy, Infeasible, OutOfReach, Stopped
from robomp2_core.geometry import XYZ
from robomp2_core.job import Job
from robomp2_core.ports import Arm, Capabilities, Push, Transfer
from robomp2_core.settings import Workspace

SHORTEST_PUSH = 0.002
_HELD = "the arm is stopped until `resume`"


class SafeArm:
    """An arm that keeps to its workspace, serves one job at a time, and holds still on `stop`."""

    def __init__(self, arm: Arm, workspace: Workspace) -> None:
        self._arm, self._workspace = arm, workspace
        self._lock = threading.Lock()
        self._owner: Job | None = None
        self._stopped = False

    @property
    def capabilities(self) -> Capabilities:
        return self._arm.capabilities

    def acquire(self, job: Job) -> None:
        with self._lock:
            if self._stopped:
                raise Stopped(_HELD)
            if self._owner:
                raise Busy("the arm is busy with another goal")
            self._owner = job

    def release(self, job: Job) -> None:
        with self._lock:
            if self._owner is job:
                self._owner = None

    @contextmanager
    def owned_by(self, job: Job) -> Iterator[None]:
        self.acquire(job)
        try:
            yield
        finally:
            self.release(job)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._owner:
                self._owner.halt(Stopped(_HELD))

    def resume(self) -> None:
        """Take goals again. The one that was stopped does not go on."""
        self._stopped = False

    def reachable(self, points: Sequence[XYZ]) -> list[bool]:
        box = self._workspace.x, self._workspace.y, self._workspace.z
        return [
            reached
            and all(
                low - 1e-6 <= c <= high + 1e-6 for c, (low, high) in zip(point, box, strict=True)
            )
            for point, reached in zip(points, self._arm.reachable(points), strict=True)
        ]

    def check(self, motion: Transfer | Push) -> None:
        """Refuse a motion that breaks a limit, or needs another tool. Nothing is ever clamped."""
        if isinstance(motion, Push):
            if not self.capabilities.blade_width:
                raise Infeasible("the arm has no spatula fitted")
            if not math.dist(motion.start, motion.end) > SHORTEST_PUSH:
                raise Infeasible("a push must have a length, to have a direction")
        elif not self.capabilities.cup_radius:
            raise Infeasible("the arm has no suction cup fitted")
        elif not math.isfinite(motion.turn):
            raise OutOfReach(f"cannot turn by {motion.turn}")
        points = motion.waypoints
        for (x, y, z), reached in zip(points, self.reachable(points), strict=True):
            if not reached:
                raise OutOfReach(f"({x:.2f}, {y:.2f}) at a height of {z:.2f} m is out of reach")

    def transfer(self, transfer: Transfer, job: Job) -> None:
        self.check(transfer)
        self._may_move(job)
        self._arm.transfer(transfer, job)

    def push(self, push: Push, job: Job) -> None:
        self.check(push)
        self._may_move(job)
        self._arm.push(push, job)

    def make(self, motion: Transfer | Push, job: Job) -> None:
        if isinstance(motion, Push):
            self.push(motion, job)
        else:
            self.transfer(motion, job)

    def is_parked(self) -> bool:
        return self._arm.is_parked()

    def park(self, job: Job) -> None:
        self._may_move(job)
        self._arm.park(job)

    def _may_move(self, job: Job) -> None:
        job.check()
        if self._owner is not (job.parent or job):
            raise Busy("this goal does not hold the arm")
