"""Where an episode's time goes, by the clock and on the CPU."""

import resource
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

import psutil

AGENT_STAGES = ("startup", "perception", "planning")
WORLD_STAGES = ("reset", "camera", "motion")

Part = TypeVar("Part")


class Meter:
    """Stages nest, and each moment counts for the innermost one only. It serves one thread."""

    def __init__(self) -> None:
        self.seconds = dict.fromkeys((*WORLD_STAGES, *AGENT_STAGES), 0.0)
        self.cpu = dict(self.seconds)
        self._open: list[str] = []
        self._since = 0.0, 0.0

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self._settle()
        self._open.append(name)
        try:
            yield
        finally:
            self._settle()
            self._open.pop()

    @contextmanager
    def children_count_for(self, name: str) -> Iterator[None]:
        """Add the CPU time that child processes use within the block to a stage's."""
        before = _children_cpu()
        try:
            yield
        finally:
            self.cpu[name] += max(0.0, _children_cpu() - before)

    def timed(self, part: Part, name: str) -> Part:
        """`part`, with every call of its methods counting for a stage."""
        return cast(Part, _Timed(part, self.stage, name))

    def _settle(self) -> None:
        (wall, cpu), self._since = self._since, (time.perf_counter(), time.process_time())
        if self._open:
            self.seconds[self._open[-1]] += self._since[0] - wall
            self.cpu[self._open[-1]] += self._since[1] - cpu


class _Timed:
    def __init__(self, part: object, stage: Callable[[str], Any], name: str) -> None:
        self._part, self._stage, self._name = part, stage, name

    def __getattr__(self, key: str) -> Any:
        value = getattr(self._part, key)
        return self._stage(self._name)(value) if callable(value) else value


def resident_mb() -> float:
    """Of this process and its children."""
    return (psutil.Process().memory_info().rss + _of_children(lambda p: p.memory_info().rss)) / 1e6


def _children_cpu() -> float:
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended.ru_utime + ended.ru_stime + _of_children(lambda p: sum(p.cpu_times()[:4]))


def _of_children(measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += measure(child)
    return total
