"""The approach, grip, lift and release that every arm with a tool of its own goes through."""

import math
from collections.abc import Sequence
from typing import Protocol

from robomp2_core.errors import GraspMissed, Misplaced
from robomp2_core.geometry import XYZ
from robomp2_core.job import Job
from robomp2_core.ports import Capabilities, Push, Transfer

APPROACH = 0.015  # the slow, guarded part of a descent starts this far above its target
OVERSHOOT = 0.008  # and gives up this far below
BLADE_APPROACH = 0.05  # a blade comes down close to things, so it is guarded from above their tops


class Motion(Protocol):
    """Straight-line moves of a tool that points down."""

    home: XYZ  # out of the camera's view

    @property
    def capabilities(self) -> Capabilities: ...

    def pose(self) -> tuple[XYZ, float]:
        """The tip's position and yaw."""

    def reachable(self, points: Sequence[XYZ]) -> list[bool]: ...

    def move(
        self, to: XYZ, yaw: float, job: Job, *, until_contact: bool = False, gently: bool = False
    ) -> None:
        """`gently` is slow enough that what the tool pushes does not slide on by itself."""


class Gripper(Protocol):
    def grip(self) -> None: ...

    def release(self) -> None: ...

    def is_holding(self) -> bool: ...


class SequencedArm:
    """An `Arm` made of a `Motion` and a `Gripper`. A halt leaves what it holds in its grip."""

    def __init__(self, motion: Motion, gripper: Gripper) -> None:
        self._motion, self._gripper = motion, gripper
        self._last: Transfer | None = None
        self._travel_height = motion.home[2]

    @property
    def capabilities(self) -> Capabilities:
        return self._motion.capabilities

    def reachable(self, points: Sequence[XYZ]) -> list[bool]:
        return self._motion.reachable(points)

    def transfer(self, transfer: Transfer, job: Job) -> None:
        self._travel_height, self._last = transfer.travel_height, transfer
        half, height = transfer.turn / 2, transfer.travel_height
        self._descend(transfer.grasp, -half, height, job)
        self._gripper.grip()
        self._rise(height, job)
        if gripped := self._gripper.is_holding():
            self._descend(transfer.place, half, height, job)
        self._withdraw(height, job)
        if not gripped:
            raise GraspMissed("the gripper came away empty")

    def push(self, push: Push, job: Job) -> None:
        """At a yaw of 0 the blade pushes along x, with either of its faces."""
        over_start, start, end, _ = push.waypoints
        yaw = math.remainder(math.atan2(end[1] - start[1], end[0] - start[0]), math.pi)
        self._travel_height, self._last = push.travel_height, None
        self._motion.move(over_start, yaw, job)
        self._motion.move((*push.start, push.height + BLADE_APPROACH), yaw, job)
        self._motion.move(start, yaw, job, until_contact=True)
        if not (blocked := self._motion.pose()[0][2] > push.height + OVERSHOOT):
            self._motion.move(end, yaw, job, gently=True)
        self._withdraw(push.travel_height, job)
        if blocked:
            raise Misplaced("the blade came down on something")

    def is_parked(self) -> bool:
        tip, _ = self._motion.pose()
        at_home = all(abs(a - b) < 0.01 for a, b in zip(tip, self._motion.home, strict=True))
        return at_home and not self._gripper.is_holding()

    def park(self, job: Job) -> None:
        last, height = self._last, self._travel_height
        if last and self._gripper.is_holding():
            self._rise(height, job)
            self._descend(last.grasp, -last.turn / 2, height, job)
        self._withdraw(height, job)

    def _descend(self, to: XYZ, yaw: float, height: float, job: Job) -> None:
        x, y, z = to
        self._motion.move((x, y, height), yaw, job)
        self._motion.move((x, y, z + APPROACH), yaw, job)
        self._motion.move((x, y, z - OVERSHOOT), yaw, job, until_contact=True)

    def _rise(self, height: float, job: Job) -> None:
        (x, y, _), yaw = self._motion.pose()
        self._motion.move((x, y, height), yaw, job)

    def _withdraw(self, height: float, job: Job) -> None:
        self._gripper.release()
        self._rise(height, job)
        self._motion.move(self._motion.home, 0.0, job)
