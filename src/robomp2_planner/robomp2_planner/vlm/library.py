"""Example plans: the built-in ones, users' files, and one for each skill plugin."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

import yaml
from pydantic import Field, field_validator

from robomp2_core.errors import BadInput
from robomp2_core.files import FileModel, read_model
from robomp2_core.settings import Settings
from robomp2_core.skill import Skill, Thing, load_skills, signature_of

BUILT_IN = Path(__file__).parent.parent / "data"
_SUFFIXES = (".yaml", ".yml", ".json")
_STAND_INS = ("the red block", "the green bowl", "the star", "the ring")
_VALUES = {float: 0.1, int: 2, bool: True, str: "fast"}


class Example(FileModel):
    say: str = Field(min_length=1, max_length=2000)
    plan: str = Field(min_length=1)
    name: str = ""
    also: tuple[str, ...] = ()  # other ways to ask for the same kind of thing; only for retrieval
    table: str = ""  # the objects, if the plan refers to their marks

    @field_validator("plan")
    @classmethod
    def _parses(cls, plan: str) -> str:
        try:
            ast.parse(plan)
        except (SyntaxError, MemoryError, RecursionError) as error:
            raise ValueError(f"that is not Python: {error}") from error
        return plan

    @property
    def calls(self) -> list[str]:
        return re.findall(r"(\w+)\(", self.plan)


class Examples(FileModel):
    version: int = Field(default=1, ge=1, le=1)
    examples: tuple[Example, ...]


def load_examples(settings: Settings) -> tuple[Example, ...]:
    """Users' own come first, so that they win a tie."""
    saved = [settings.home / "examples"] if settings.home else []
    sources = [*settings.examples, *filter(Path.is_dir, saved), BUILT_IN]
    files = [file for source in sources for file in _files(source)]
    skills = load_skills(*settings.skills)
    return (
        *(example for file in files for example in _read(file, file.stat().st_mtime_ns)),
        *(_of_skill(name, skill) for name, skill in skills.items()),
    )


def save_example(example: Example, folder: Path) -> Path:
    """In a new file: nothing is written over."""
    stem = "-".join(re.findall(r"[^\W_]+", example.say.lower()))[:50] or "example"
    data = Examples(examples=(example,)).model_dump(mode="json", exclude_defaults=True)
    folder.mkdir(parents=True, exist_ok=True)
    path, number = folder / f"{stem}.yaml", 1
    while path.exists():
        path = folder / f"{stem}-{(number := number + 1)}.yaml"
    with path.open("x", encoding="utf-8") as file:
        yaml.safe_dump({"version": 1, **data}, file, allow_unicode=True, sort_keys=False)
    return path


def _files(source: Path) -> Iterator[Path]:
    if not source.exists():
        raise BadInput(f"cannot read the examples in {source}: there is no such file or folder")
    if not source.is_dir():
        yield source
        return
    for path in sorted(source.iterdir()):
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
            yield path


@cache
def _read(path: Path, _modified: int) -> tuple[Example, ...]:
    return read_model(path, Examples).examples


def _of_skill(name: str, skill: type[Skill]) -> Example:
    """Made up from its verbs and the fields that it needs."""
    needed = [p for p in signature_of(skill).parameters.values() if p.default is p.empty]
    things = dict(zip((p.name for p in needed if p.annotation is Thing), cycle(_STAND_INS)))
    values = {p.name: _VALUES[p.annotation] for p in needed if p.name not in things}
    words = " to ".join(things.values()) + "".join(f", with {k} {v}" for k, v in values.items())
    say, *also = (f"{verb} {words}" for verb in skill.verbs)
    codes = (
        f"find({things[p.name]!r})" if p.name in things else repr(values[p.name]) for p in needed
    )
    return Example(name=name, say=say, also=tuple(also), plan=f"{name}({', '.join(codes)})")
