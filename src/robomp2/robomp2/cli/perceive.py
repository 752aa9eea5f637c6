"""`robomp2 perceive`: scene graphs of recorded frames."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from robomp2.cli import common
from robomp2_core.errors import Ambiguous, NotFound, Unavailable


def perceive(
    source: Annotated[
        Path, typer.Argument(help="A folder of NAME-color.png, NAME-depth.png and camera.json.")
    ],
    find: Annotated[str, typer.Option(metavar="PHRASE", help="Say which objects this names.")] = "",
    draw: Annotated[bool, typer.Option("--draw", help="Also write NAME-drawn.png.")] = False,
    out: common.Out = None,
    as_json: common.Json = False,
    config: common.Config = None,
) -> None:
    """Write NAME-labels.png and NAME-graph.json for each frame."""
    from PIL import Image

    from robomp2.report import graph_summary
    from robomp2_core.language.attributes import Context
    from robomp2_core.language.grounding import locate
    from robomp2_core.settings import Settings
    from robomp2_core.vocabulary import load_vocabulary
    from robomp2_perception import frames, perceiver
    from robomp2_perception.draw import annotate

    settings, names = Settings.load(config), frames.frame_names(source)
    folder = common.results_folder(out)
    results: dict[str, dict[str, Any]] = {}
    for name in names:
        try:
            snapshot = perceiver.perceive(frames.read_frame(source, name), settings)
        except Unavailable as error:
            raise Unavailable(f"{name}: {error}") from error
        result = results[name] = graph_summary(snapshot.graph)
        if find:
            try:
                found = locate(find, Context(snapshot.graph), load_vocabulary(*settings.vocabulary))
                result["find"] = {
                    "ids": [t.id for t in found],
                    "message": ", ".join(map(str, found)),
                }
            except (NotFound, Ambiguous) as error:
                result["find"] = {"ids": [], "message": str(error)}
        (folder / f"{name}-graph.json").write_text(json.dumps(result, indent=2))
        Image.fromarray(snapshot.labels).save(folder / f"{name}-labels.png")
        if draw:
            Image.fromarray(annotate(snapshot)).save(folder / f"{name}-drawn.png")
        if not as_json:
            said = result["find"]["message"] if find else ", ".join(t.name for t in snapshot.graph)
            print(f"{name}: {said or 'no objects'}")
    print(json.dumps({"frames": results, "out": str(folder)}) if as_json else f"results: {folder}")
