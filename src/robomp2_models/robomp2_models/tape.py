"""Exchanges as files: `KEY.request.json` and `KEY.reply.txt`. KEY is a hash of the request."""

import hashlib
import json
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import Field

from robomp2_core.errors import BadInput
from robomp2_core.files import FileModel, png_of, read_model, read_text
from robomp2_core.job import Usage
from robomp2_core.settings import ModelSettings
from robomp2_models.chat import Request
from robomp2_models.dialect import Dialect
from robomp2_models.reply import Reply


class _Cost(FileModel):
    version: int = Field(default=1, ge=1, le=1)
    usage: Usage = Usage(calls=1)
    blind: bool = False


class Tape:
    def __init__(self, folder: Path, settings: ModelSettings) -> None:
        self._folder, self._settings = folder, settings

    def write_request(self, request: Request) -> Path:
        """The body as it is first sent to an endpoint, and the same for people to read."""
        for number, image in enumerate(request.images, 1):
            self._write(request, f"image{number}.png", png_of(image))
        lines, numbers = [], count(1)
        for message in request.messages:
            parts = (p if isinstance(p, str) else f"[image {next(numbers)}]" for p in message.parts)
            lines += [f"[{message.role}]", *parts, ""]
        self._write(request, "request.txt", "\n".join(lines).encode(errors="replace"))
        return self._write_json(request, "request.json", Dialect().body(request, self._settings))

    def write_reply(self, request: Request, reply: Reply) -> None:
        """One with a fault is kept under another name, so that it is never replayed."""
        self._write(
            request,
            "fault.txt" if reply.fault else "reply.txt",
            reply.text.encode(errors="replace"),
        )
        self._write_json(
            request, "cost.json", _Cost(usage=reply.usage, blind=reply.blind).model_dump()
        )

    def reply_to(self, request: Request) -> Reply | None:
        text, cost = self.path(request, "reply.txt"), self.path(request, "cost.json")
        if not text.exists():
            return None
        known = read_model(cost, _Cost) if cost.exists() else _Cost()
        return Reply(read_text(text), known.usage, known.blind)

    def path(self, request: Request, suffix: str) -> Path:
        key = hashlib.sha256(json.dumps([(m.role, m.text) for m in request.messages]).encode())
        for image in request.images:
            key.update(image.tobytes())
        return self._folder / f"{key.hexdigest()[:16]}.{suffix}"

    def _write_json(self, request: Request, suffix: str, data: Any) -> Path:
        return self._write(request, suffix, json.dumps(data, indent=2).encode())

    def _write(self, request: Request, suffix: str, data: bytes) -> Path:
        path = self.path(request, suffix)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        except OSError as error:
            raise BadInput(f"cannot write to {self._folder}: {error.strerror}") from error
        return path
