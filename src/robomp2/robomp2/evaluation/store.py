"""A run's folder: results are added as they come, and survive a kill at any moment."""

import fcntl
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO, Literal

from pydantic import BaseModel, TypeAdapter

from robomp2.evaluation.records import Conditions, Episode, Result
from robomp2_core.errors import BadInput, Busy
from robomp2_core.files import read_bytes, write_whole

FORMAT_VERSION = 1
HEADER, EPISODES, SETTINGS, PICTURES = "run.json", "episodes.jsonl", "settings.json", "failures"
SUMMARY, REPORT = "summary.json", "report.html"
_RESULT = TypeAdapter(Result)


class Header(BaseModel):
    """The conditions, as they are stored. Results under different ones are never mixed."""

    version: Literal[1]
    suite: str
    masks: bool
    plugins: dict[str, str]
    settings: dict[str, Any]  # those that differ from the defaults
    vocabulary: list[str]  # a SHA-256 for each file

    @classmethod
    def of(cls, conditions: Conditions) -> "Header":
        settings, files = conditions.settings, conditions.settings.vocabulary
        return cls(
            version=1,
            suite=conditions.suite,
            masks=conditions.masks,
            plugins=conditions.plugins.named,
            settings=settings.model_dump(mode="json", exclude_defaults=True, exclude={"home"}),
            vocabulary=[hashlib.sha256(read_bytes(path)).hexdigest() for path in files],
        )


@dataclass
class Store:
    folder: Path
    header: Header
    results: dict[Episode, Result] = field(default_factory=dict)  # in the order that they ended

    @classmethod
    def read(cls, folder: Path) -> "Store":
        """A last line with no end was cut off, or is being written, so it is left out."""
        if not (folder / HEADER).is_file():
            raise BadInput(f"{folder} is not a run of `robomp2 eval`: it has no {HEADER}")
        try:
            store = cls(folder, Header.model_validate_json(read_bytes(folder / HEADER)))
        except ValueError as error:
            raise _unreadable(str(folder / HEADER)) from error
        for number, line in enumerate((folder / EPISODES).read_bytes().split(b"\n")[:-1], 1):
            try:
                fields = json.loads(line)
                if fields["version"] != FORMAT_VERSION:
                    raise ValueError(fields["version"])
                result = _RESULT.validate_python(fields)
            except (ValueError, LookupError, TypeError) as error:
                raise _unreadable(f"{folder / EPISODES}, line {number}") from error
            store.results.setdefault(result.episode, result)
        return store


class Recorder:
    """The one writer of a folder."""

    def __init__(self, store: Store, log: BinaryIO) -> None:
        self.store, self._log = store, log

    def add(self, result: Result, pictures: Mapping[str, bytes]) -> None:
        """The pictures go first, so that no stored result lacks its own."""
        names = {}
        for caption, data in pictures.items():
            words = "-".join(re.findall(r"\w+", caption))
            names[caption] = f"{PICTURES}/{result.episode.name}-{words}.png"
            (self.store.folder / PICTURES).mkdir(exist_ok=True)
            (self.store.folder / names[caption]).write_bytes(data)
        result = replace(result, pictures=names)
        self._log.write(json.dumps({"version": FORMAT_VERSION, **asdict(result)}).encode() + b"\n")
        self._log.flush()
        os.fsync(self._log.fileno())
        self.store.results[result.episode] = result


@contextmanager
def recording(folder: Path, conditions: Conditions) -> Iterator[Recorder]:
    """Begin a run in a folder, or take up the one that is there."""
    header = Header.of(conditions)
    for path in (folder / name for name in (EPISODES, SETTINGS, SUMMARY, REPORT)):
        if path.exists() and path.stat().st_size and not (folder / HEADER).exists():
            raise BadInput(f"{path} is not from a run that can be resumed: give another --out")
    with (folder / EPISODES).open("a+b") as log:
        try:
            fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise Busy(
                f"another run is writing to {folder}: wait, or give another --out"
            ) from error
        if not (folder / HEADER).exists():
            write_whole(folder / HEADER, header.model_dump_json(indent=2))
        store = Store.read(folder)
        for key, theirs in store.header:
            if theirs != (ours := getattr(header, key)):
                raise BadInput(
                    f"{folder} holds a run with {key} {json.dumps(theirs)}, not "
                    f"{json.dumps(ours)}: give the same options, or another --out"
                )
        if header.settings:
            write_whole(folder / SETTINGS, json.dumps({"version": 1, **header.settings}, indent=2))
        log.seek(0)
        log.truncate(log.read().rfind(b"\n") + 1)
        yield Recorder(store, log)


def _unreadable(where: str) -> BadInput:
    return BadInput(f"{where} is damaged, or is not in version {FORMAT_VERSION} of its format")
