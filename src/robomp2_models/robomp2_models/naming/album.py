"""The objects that the user has taught by photo: a folder each, with `name.json` and PNG files."""

import hashlib
import re
import shutil
from pathlib import Path

import numpy as np
from pydantic import Field

from robomp2_core.errors import BadInput
from robomp2_core.files import FileModel, png_of, read_model, suggestion, write_whole
from robomp2_core.language.lexicon import Lexicon
from robomp2_core.language.words import split
from robomp2_models.marks import fitted

MAX_WORDS, MAX_CHARACTERS, PHOTO_SIDE = 6, 60, 1024


class _Label(FileModel):
    version: int = Field(default=1, ge=1, le=1)
    name: str


class Album:
    def __init__(self, home: Path) -> None:
        self._folder = home / "taught"

    def photos(self) -> dict[str, list[Path]]:
        labels = sorted(self._folder.glob("*/name.json"))
        return {read_model(path, _Label).name: sorted(path.parent.glob("*.png")) for path in labels}

    def add(self, name: str, photo: np.ndarray) -> Path:
        """One more photo of it. The label comes last, so a half-written entry is not read."""
        folder, data = self._folder / name.replace(" ", "-"), png_of(fitted(photo, PHOTO_SIDE))
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{hashlib.sha256(data).hexdigest()[:12]}.png"
        write_whole(path, data)
        write_whole(folder / "name.json", _Label(name=name).model_dump_json())
        return path

    def forget(self, name: str) -> None:
        if not (folder := self._folder / name.replace(" ", "-")).is_dir():
            known = self.photos()
            hint = suggestion(name, known) if known else "nothing is"
            raise BadInput(f'"{name}" is not taught: {hint}')
        shutil.rmtree(folder)


def tidy_name(typed: str, lexicon: Lexicon) -> str:
    """As an instruction would read it, with no article."""
    words = split(typed)
    name = " ".join(words[1:] if words[:1] in (["the"], ["my"], ["a"]) else words)
    if (
        not re.fullmatch(r"[^\W\d_][\w' ]*", name)
        or len(words) > MAX_WORDS
        or len(name) > MAX_CHARACTERS
    ):
        raise BadInput(
            f"a name is up to {MAX_WORDS} words and {MAX_CHARACTERS} letters, with no punctuation"
        )
    if all(classes for _, classes in lexicon.units(name.split())):
        raise BadInput(f'"{name}" means something already: choose a name with a word of its own')
    return name
