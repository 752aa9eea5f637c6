"""`robomp2 example`: the library of plans that the `vlm` planner is shown."""

import json
from pathlib import Path
from typing import Annotated

import typer

from robomp2.cli import common
from robomp2_core.errors import BadInput

app = typer.Typer(help="Save and look up example plans.", no_args_is_help=True)


@app.command()
def save(
    run: Annotated[Path, typer.Argument(help="The folder of a `robomp2 run` that did right.")],
    as_json: common.Json = False,
    config: common.Config = None,
) -> None:
    """Confirm a run's plan, and keep it as an example."""
    from robomp2_core.files import checked, read_text
    from robomp2_planner.vlm.library import Example, save_example

    home, path = common.home_of(common.settings(config)), run / "result.json"
    try:
        result = json.loads(read_text(path))
        say, plan, table = result["text"], result["plan"], result["table"]
        went_well = result["status"] == "done" and result["success"] is not False
        mended = result["repairs"]
    except (ValueError, LookupError, TypeError) as error:
        raise BadInput(f"{path} is not the result of `robomp2 run`") from error
    if not (went_well and plan) or mended:
        raise BadInput(f"the run in {run} has no plan that went through from start to end")
    if not say.strip():
        raise BadInput(f"the run in {run} has no words: give TEXT as well as --plan")
    fields = {"say": say, "plan": plan, "table": table * ("marked(" in plan)}
    saved = save_example(checked(str(path), Example, fields), home / "examples")
    print(json.dumps({"saved": str(saved)}) if as_json else f"saved: {saved}")


@app.command()
def find(
    text: Annotated[str, typer.Argument(help="An instruction.")],
    as_json: common.Json = False,
    config: common.Config = None,
) -> None:
    """Show the examples that a model would be given for an instruction."""
    from robomp2_planner.vlm.retrieval import retriever_for

    settings = common.settings(config)
    shown = retriever_for(settings).ranked(text, settings.planning.without)
    shown = shown[: settings.planning.shown_to(small_model=False)]
    if as_json:
        print(json.dumps({"examples": [e.model_dump(exclude={"also"}) for e in shown]}))
    else:
        print("\n\n".join(f"# {example.say}\n{example.plan}" for example in shown))
