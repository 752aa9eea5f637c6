"""Success rates, in per cent, with 95% intervals; and how two runs differ."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import binomtest

from robomp2.evaluation.records import Episode, Result

_Z = 1.959964


def score(results: Iterable[Result]) -> dict[str, Any]:
    """A level scores the mean of its tasks, and the whole the mean of its levels."""
    marks: dict[str, dict[str, list[bool]]] = {}
    endings: Counter[str] = Counter()
    for result in sorted(results, key=lambda result: result.episode):
        tasks = marks.setdefault(result.episode.level, {})
        tasks.setdefault(result.episode.task, []).append(result.success)
        endings.update([] if result.success else [result.ending])
    whole = _rate([list(tasks.values()) for tasks in marks.values()])
    levels = {
        level: _rate([list(tasks.values())])
        | {"tasks": {task: _rate([[some]]) for task, some in tasks.items()}}
        for level, tasks in marks.items()
    }
    return {
        "levels": levels,
        "mean": whole["success"],
        "interval": whole["interval"],
        "episodes": whole["episodes"],
        "failures": dict(endings.most_common()),
    }


def compare(a: Mapping[Episode, Result], b: Mapping[Episode, Result]) -> dict[str, Any]:
    """Over the episodes that both have. `p` is from McNemar's exact test."""
    shared = sorted(a.keys() & b.keys())
    only_a = [episode.name for episode in shared if a[episode].success > b[episode].success]
    only_b = [episode.name for episode in shared if b[episode].success > a[episode].success]
    differing = len(only_a) + len(only_b)
    return {
        "episodes": len(shared),
        "a": score(a[episode] for episode in shared),
        "b": score(b[episode] for episode in shared),
        "only_a_succeeds": only_a,
        "only_b_succeeds": only_b,
        "p": float(f"{binomtest(len(only_a), differing).pvalue:.3g}") if differing else 1.0,
    }


def _rate(levels: Sequence[Sequence[Sequence[bool]]]) -> dict[str, Any]:
    """Wilson's interval. Where episodes weigh unequally, their number is Kish's effective one."""
    rate = fmean(fmean(map(fmean, tasks)) for tasks in levels)
    count = len(levels) ** 2 / sum(
        1 / (len(tasks) ** 2 * len(t)) for tasks in levels for t in tasks
    )
    margin = _Z * np.sqrt(count * rate * (1 - rate) + _Z**2 / 4)
    bounds = ((count * rate + _Z**2 / 2 + side * margin) / (count + _Z**2) for side in (-1, 1))
    return {
        "success": round(100 * rate, 1),
        "interval": [abs(round(100 * float(bound), 1)) for bound in bounds],
        "episodes": sum(len(some) for tasks in levels for some in tasks),
    }
