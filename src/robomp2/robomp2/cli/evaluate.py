"""`robomp2 eval`: benchmark scores."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from robomp2.cli import common
from robomp2.cli.common import console

FORMAT_VERSION = 1

app = typer.Typer(help="Score the agent on a benchmark.", no_args_is_help=True)


class _SpacedLists(typer.core.TyperCommand):
    """Lets `--levels L1 L2` mean the same as `--levels L1,L2`."""

    def parse_args(self, ctx: typer.Context, args: list[str]) -> list[str]:  # type: ignore[override]
        joined: list[str] = []
        for arg in args:
            if joined[-2:-1] in (["--levels"], ["--tasks"]) and not arg.startswith("-"):
                joined[-1] += f",{arg}"
            else:
                joined.append(arg)
        return super().parse_args(ctx, joined)


def _items(values: list[str] | None) -> list[str]:
    return " ".join(values or []).replace(",", " ").split()


@app.command(cls=_SpacedLists)
def vimabench(
    levels: Annotated[list[str] | None, typer.Option(help="Of L1 to L4. Default: all.")] = None,
    tasks: Annotated[list[str] | None, typer.Option(help="Task names. Default: all.")] = None,
    episodes: Annotated[
        int, typer.Option(min=1, max=100_000, help="For each level and task.")
    ] = 10,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes. Default: one a core.")
    ] = None,
    out: common.Out = None,
    as_json: common.Json = False,
    config: common.Config = None,
    seed: common.Seed = 0,
) -> None:
    """Upstream VIMABench, from RGB and the prompt alone. It must be on PYTHONPATH."""
    from rich.progress import track

    from robomp2 import evaluation
    from robomp2_core.settings import Settings
    from robomp2_sim_bridge.vimabench import LEVELS

    settings = Settings.load(config)
    todo = evaluation.episodes(
        [name.upper() for name in _items(levels) or LEVELS], _items(tasks), episodes, seed
    )
    folder, results = common.results_folder(out), []
    with (folder / "episodes.jsonl").open("w", buffering=1) as log:
        for result in track(
            evaluation.play_all(settings, todo, workers), "episodes", len(todo), console=console
        ):
            results.append(result)
            print(json.dumps({"version": FORMAT_VERSION, **asdict(result)}), file=log)
    summary = {"version": FORMAT_VERSION, **evaluation.score(results)}
    (folder / "summary.json").write_text(json.dumps(summary, indent=2))
    if as_json:
        print(json.dumps(summary))
        return
    for level, scores in summary["levels"].items():
        print(f"{level}  {scores['success']:5.1f}%  of {scores['episodes']} episodes")
        for task, success in scores["tasks"].items():
            print(f"    {success:5.1f}%  {task}")
    print(f"mean {summary['mean']:.1f}%\nresults: {folder}")
