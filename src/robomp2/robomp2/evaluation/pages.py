"""What people and scripts read of a run: its summary, its report, and comparisons."""

import json
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from robomp2.evaluation.costs import costs, memory_by_worker, model_costs
from robomp2.evaluation.records import Episode, Result
from robomp2.evaluation.scores import compare, score
from robomp2.evaluation.store import FORMAT_VERSION, REPORT, SETTINGS, SUMMARY, Store
from robomp2.html import embedded, render
from robomp2.meter import AGENT_STAGES
from robomp2_core.errors import BadInput
from robomp2_core.files import read_picture, write_whole

MAX_PICTURED = 300  # failures whose pictures are in the page; the others' are in the folder
PICTURE_SIDE = 400


def write_results(store: Store) -> dict[str, Any]:
    """Write the summary and the report of all that a folder holds, and return the summary."""
    results, header = list(store.results.values()), store.header
    summary = {
        **header.model_dump(exclude={"vocabulary"}),
        **score(results),
        **costs(results),
        **model_costs(results),
        "report": str((store.folder / REPORT).resolve()),
    }
    write_whole(store.folder / SUMMARY, json.dumps(summary, indent=2))
    published = yaml.safe_load((files("robomp2") / "data" / "published.yaml").read_text())
    seeds = [episode.seed for episode in store.results]
    page = render(
        "evaluation.html",
        summary=summary,
        options=shlex.join(_options(store)),
        seeds=(min(seeds), max(seeds)),
        published=published.get(header.suite, {}),
        agent_stages=AGENT_STAGES,
        memory=memory_by_worker(result.cost for result in results if result.cost),
        failures=_failures(store, [result for result in results if not result.success]),
    )
    write_whole(store.folder / REPORT, page)
    return summary


def write_comparison(a: Store, b: Store, folder: Path) -> dict[str, Any]:
    path = folder / "comparison.html"
    found = {"version": FORMAT_VERSION, **compare(a.results, b.results)}
    found["report"] = str(path.resolve())
    write_whole(path.with_suffix(".json"), json.dumps(found, indent=2))
    runs = {}
    for key, store, lost in (("a", a, "only_b_succeeds"), ("b", b, "only_a_succeeds")):
        names = set(found[lost])
        runs[key] = {
            "folder": store.folder,
            "options": shlex.join(_options(store)),
            "failures": _failures(store, [r for k, r in store.results.items() if k.name in names]),
        }
    write_whole(path, render("comparison.html", suite=a.header.suite, found=found, runs=runs))
    return found


def reproduction(store: Store, episode: Episode) -> str:
    """The command that plays one episode again."""
    where = ["--world", store.header.suite, "--task", f"{episode.level}/{episode.task}"]
    return shlex.join(["robomp2", "run", *where, "--seed", str(episode.seed), *_options(store)])


def _options(store: Store) -> Iterator[str]:
    if store.header.masks:
        yield "--masks"
    for kind, name in store.header.plugins.items():
        yield from (f"--{kind}", name)
    if store.header.settings:
        yield from ("--config", str((store.folder / SETTINGS).resolve()))


def _failures(store: Store, results: Iterable[Result]) -> list[dict[str, Any]]:
    """If there are too many to picture them all, each task gets its turn."""
    results, turns = sorted(results, key=lambda r: (r.episode.task, r.episode)), {}
    counts: Counter[str] = Counter()
    for result in results:
        counts[result.episode.task] += 1
        turns[result.episode] = counts[result.episode.task]
    pictured = set(sorted(turns, key=turns.__getitem__)[:MAX_PICTURED])
    return [
        {
            "result": result,
            "command": reproduction(store, result.episode),
            "pictures": dict(_pictures(store, result)) if result.episode in pictured else {},
        }
        for result in results
    ]


def _pictures(store: Store, result: Result) -> Iterator[tuple[str, str]]:
    for caption, name in result.pictures.items():
        with suppress(BadInput):  # a picture that was deleted is no reason to lose the report
            yield caption, embedded(read_picture(store.folder / name), PICTURE_SIDE)
