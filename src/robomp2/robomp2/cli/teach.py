"""`robomp2 teach`: remember an object by its photos."""

import json
from pathlib import Path
from typing import Annotated

import typer

from robomp2.cli import common
from robomp2_core.errors import BadInput


def teach(
    name: Annotated[str, typer.Argument(help="What instructions will call it.")] = "",
    photos: Annotated[list[Path] | None, typer.Argument(help="Of that object alone.")] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Delete the name's photos.")] = False,
    naming: common.Naming = False,
    as_json: common.Json = False,
    config: common.Config = None,
) -> None:
    """Remember an object by a photo. With no name, list what is taught."""
    from robomp2_core.files import read_picture
    from robomp2_core.language.lexicon import lexicon_of
    from robomp2_core.likeness import lone_subject
    from robomp2_core.view import View
    from robomp2_core.vocabulary import load_vocabulary
    from robomp2_models.naming.album import Album, tidy_name
    from robomp2_perception.perceiver import parse_picture

    settings = common.settings(config, naming=naming)
    album = Album(common.home_of(settings))
    if (name or forget) and bool(photos) == forget:
        raise BadInput("give NAME and a PHOTO, or NAME and --forget")
    if name or forget:
        name = tidy_name(name, lexicon_of(load_vocabulary(*settings.vocabulary)))
    pictures = {path: read_picture(path) for path in photos or ()}
    for path, pixels in pictures.items():
        if not (settings.names_things or lone_subject(parse_picture(View(pixels), settings).graph)):
            raise BadInput(f"{path} is not of one object on a plain background: it needs --naming")
    for pixels in pictures.values():
        album.add(name, pixels)
    if forget:
        album.forget(name)
    taught = {known.replace(" 's", "'s"): len(files) for known, files in album.photos().items()}
    lines = (f"{known}: {count} photo{'s' * (count != 1)}" for known, count in taught.items())
    print(json.dumps({"taught": taught}) if as_json else "\n".join(lines) or "nothing is taught")
