"""What a run's episodes cost: time by stage, the agent's share of the CPU, memory and tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from statistics import fmean, median
from typing import Any

from robomp2.evaluation.records import Cost, Result
from robomp2.meter import AGENT_STAGES
from robomp2_core.job import Usage


def model_costs(results: Sequence[Result]) -> dict[str, Any]:
    """Means for an episode, if a model was asked in any."""
    total = sum((result.usage for result in results), Usage())
    means = {key: round(value / len(results), 2) for key, value in asdict(total).items()}
    return {"model": means} if total.calls else {}


def costs(results: Iterable[Result]) -> dict[str, Any]:
    """Times are means for an episode. One that crashed or hung has none."""
    known = [result.cost for result in results if result.cost]
    if not known:
        return {}
    stages = {
        stage: {
            "seconds": round(fmean(cost.seconds[stage] for cost in known), 4),
            "cpu": round(fmean(cost.cpu[stage] for cost in known), 4),
        }
        for stage in known[0].cpu
    }
    total = sum(times["cpu"] for times in stages.values())
    agent = sum(stages[stage]["cpu"] for stage in AGENT_STAGES)
    share = round(100 * agent / total, 1) if total else 0.0
    return {
        "stages": stages,
        "cpu": {"agent": round(agent, 4), "world": round(total - agent, 4), "agent_share": share},
        "memory": _memory(known),
    }


def memory_by_worker(known: Iterable[Cost]) -> list[list[float]]:
    """Each process's memory after each of its episodes, the longest-lived first."""
    series: dict[str, list[float]] = {}
    for cost in known:
        series.setdefault(cost.worker, []).append(cost.memory_mb)
    return sorted(series.values(), key=len, reverse=True)


def _memory(known: list[Cost]) -> dict[str, Any]:
    longest = memory_by_worker(known)[0]
    parts = min(4, len(longest))
    ends = [len(longest) * k // parts for k in range(parts + 1)]
    return {
        "peak_mb": max(cost.memory_mb for cost in known),
        "episodes": len(longest),
        "quarters_mb": [round(median(longest[ends[k] : ends[k + 1]]), 1) for k in range(parts)],
    }
