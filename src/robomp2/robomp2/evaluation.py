"""Scoring the agent on VIMABench, from RGB and the prompt alone."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

from robomp2.robot import Robot
from robomp2_core.errors import BadInput
from robomp2_core.files import suggestion
from robomp2_core.settings import Settings
from robomp2_sim_bridge.vimabench import VimaBench, tasks_of


@dataclass(frozen=True)
class Episode:
    level: str
    task: str
    seed: int


@dataclass(frozen=True)
class Result:
    episode: Episode
    success: bool  # VIMABench's verdict
    steps: int
    message: str  # the agent's
    plan: str


def episodes(levels: Sequence[str], tasks: Sequence[str], count: int, seed: int) -> list[Episode]:
    """`count` of each of `tasks` (all, if empty) at each level that has it."""
    offered = {level: tasks_of(level) for level in levels}
    known = sorted({task for names in offered.values() for task in names})
    for task in tasks:
        if task not in known:
            raise BadInput(f'no task "{task}" at {", ".join(levels)}: {suggestion(task, known)}')
    return [
        Episode(level, task, seed + k)
        for level, names in offered.items()
        for task in names
        if not tasks or task in tasks
        for k in range(count)
    ]


def play(settings: Settings, episode: Episode) -> Result:
    """An episode that cannot even start counts as a failure."""
    try:
        world = VimaBench(episode.level, episode.task, episode.seed)
    except ValueError as error:
        return Result(episode, False, 0, f"the reset failed: {error}", "")
    with closing(world), Robot(world, world.arm, settings) as robot:
        outcome, truth = robot.execute(world.task()), world.truth()
    return Result(episode, truth["success"], truth["steps"], outcome.message, outcome.plan)


def play_all(settings: Settings, todo: Sequence[Episode], workers: int | None) -> Iterator[Result]:
    pool = ProcessPoolExecutor(
        workers,
        multiprocessing.get_context("spawn"),
        signal.signal,
        (signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield from pool.map(partial(play, settings), todo)
    finally:
        pool.shutdown(cancel_futures=True)


def score(results: Sequence[Result]) -> dict[str, Any]:
    """Per cent. A level scores the mean of its tasks, and the whole the mean of its levels."""
    verdicts: dict[str, dict[str, list[bool]]] = {}
    for result in results:
        verdicts.setdefault(result.episode.level, {}).setdefault(result.episode.task, []).append(
            result.success
        )
    levels: dict[str, dict[str, Any]] = {
        level: {
            "success": round(100 * fmean(map(fmean, tasks.values())), 1),
            "episodes": sum(map(len, tasks.values())),
            "tasks": {task: round(100 * fmean(marks), 1) for task, marks in tasks.items()},
        }
        for level, tasks in verdicts.items()
    }
    return {
        "levels": levels,
        "mean": round(fmean(level["success"] for level in levels.values()), 1),
    }
