"""`robomp2 run`: one instruction, with a progress display and a report."""

import json
import re
import signal
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from robomp2.cli import common
from robomp2.cli.common import console
from robomp2.system import SimOptions
from robomp2_core.errors import BadInput, Cancelled
from robomp2_core.job import Job, Progress, Stage

if TYPE_CHECKING:
    from robomp2.report import Run
    from robomp2_core.ports import Instruction
    from robomp2_core.settings import Settings


def run(
    text: Annotated[str, typer.Argument(help="What to do. {NAME} stands for a picture.")] = "",
    scene: common.Scene = None,
    image: Annotated[list[str] | None, typer.Option(metavar="NAME=FILE", help="A picture.")] = None,
    plan: Annotated[Path | None, typer.Option(help="Run this plan file instead.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Rehearse, but move nothing.")] = False,
    ros: Annotated[bool, typer.Option("--ros", help="Send it to running nodes.")] = False,
    planner: Annotated[
        str, typer.Option(help="auto or builtin, which are the same for now.")
    ] = "auto",
    world_name: common.WorldName = "tabletop",
    task: common.Task = SimOptions.task,
    out: common.Out = None,
    as_json: common.Json = False,
    config: common.Config = None,
    seed: common.Seed = 0,
) -> None:
    """Carry out one instruction. With --world vimabench and no TEXT, the episode's own."""
    if ros:
        common.require_ros()
    from robomp2 import runs
    from robomp2_core.settings import Settings

    if planner not in ("auto", "builtin"):
        raise BadInput(f'unknown planner "{planner}": choose from auto, builtin')
    if ros and scene:
        raise BadInput("running nodes have their own scene: give --scene to `robomp2 up`")
    settings, instruction = Settings.load(config), _read_instruction(text, image or [], plan)
    own_task = world_name == "vimabench" and not text and not plan
    if not own_task:
        instruction.validate()
    if ros:
        from robomp2_ros.client import Client

        with Client() as client:
            asked = client.task() if own_task else instruction
            perform(
                lambda job: runs.run_on_nodes(client, asked, job, dry_run), settings, out, as_json
            )
    from robomp2_sim_bridge.world import open_world

    with closing(
        open_world(world_name, settings, scene=scene, task=task, seed=seed, paced=False)
    ) as world:
        asked = world.task() if own_task else instruction
        perform(
            lambda job: runs.run_here(world, settings, asked, job, dry_run), settings, out, as_json
        )


def perform(
    work: Callable[[Job], "Run"], settings: "Settings", out: Path | None, as_json: bool
) -> NoReturn:
    """Show the progress of `work`, write its report and exit. Ctrl-C halts it."""
    from robomp2.report import write_report
    from robomp2_core.vocabulary import load_vocabulary

    folder = common.results_folder(out)
    with console.status("starting") as spinner:

        def show(step: Progress) -> None:
            spinner.update(f"{step.stage}")
            if step.stage == Stage.PLANNED:
                console.print(step.text.rstrip(), style="cyan")
            elif step.stage in (Stage.NOTE, Stage.REHEARSED, Stage.MOVING):
                console.print(
                    f"{step.stage:>9}  {step.text}",
                    style="dim" if step.stage == Stage.REHEARSED else "",
                )

        job = Job() if as_json else Job(show)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(
                number, lambda *_: job.halt(Cancelled("interrupted: the arm has stopped"))
            )
        result = work(job)
        spinner.update("writing the report")
        report = write_report(result, load_vocabulary(*settings.vocabulary), folder)
    summary = result.summary() | {"report": str(report.resolve())}
    (folder / "result.json").write_text(json.dumps(summary, indent=2))
    common.conclude(result.outcome, summary, as_json=as_json)


def _read_instruction(text: str, images: list[str], plan: Path | None) -> "Instruction":
    from robomp2_core.files import read_picture, read_text
    from robomp2_core.ports import Instruction
    from robomp2_core.view import View

    pictures = {}
    for pair in images:
        if not (match := re.fullmatch(r"\{?([^{}=\s]+)\}?=(.+)", pair)):
            raise BadInput(f'--image takes NAME=FILE, not "{pair}"')
        if match[1] in pictures:
            raise BadInput(f'two pictures are named "{match[1]}"')
        pictures[match[1]] = View(read_picture(Path(match[2]).expanduser()))
    source = read_text(plan) if plan else ""
    if plan and not source.strip():
        raise BadInput(f"the plan {plan} is empty")
    return Instruction(text.encode(errors="replace").decode(), pictures, source)
