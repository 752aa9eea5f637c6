"""The one way to a chat model. With no model named in the settings, there is none."""

from functools import cached_property
from typing import TYPE_CHECKING

from robomp2_core.errors import BadInput, Unavailable, Withheld
from robomp2_core.job import Job, Stage
from robomp2_core.settings import ModelSettings
from robomp2_models.chat import CannotSee, Request
from robomp2_models.reply import Reply
from robomp2_models.tape import Tape

if TYPE_CHECKING:
    from robomp2_models.endpoint import Endpoint
    from robomp2_models.local import LocalModel

HOW_TO_NAME_ONE = "name one with --model, and its server with --base-url"
SMALL = 2e9  # parameters


class ModelClient:
    """Replays, withholds or sends each request, and logs what it cost."""

    def __init__(self, settings: ModelSettings) -> None:
        if not settings.is_set:
            raise BadInput(f"this needs a model: {HOW_TO_NAME_ONE}")
        self._settings = settings

    def ask(self, request: Request, job: Job) -> Reply:
        settings = self._settings
        if request.needs_images and not settings.images:
            raise CannotSee(settings.name)
        request = request if settings.images else request.without_images()
        reply = self._replayed(request) or self._sent(request, job)
        usage = reply.usage
        cost = f"{usage.prompt_tokens} tokens in, {usage.reply_tokens} out, {usage.seconds:.1f} s"
        job.report(Stage.ASKED, f"{settings.name or 'a recording'}: {cost}", usage)
        if reply.blind:
            job.report(Stage.NOTE, "the model takes no images, so it had only the text")
        if reply.fault:
            raise reply.fault
        if not reply.answer:
            only = ": it has only reasoning" * bool(reply.text.strip())
            raise Unavailable(f"the model's reply is empty{only}")
        return reply

    @property
    def is_small(self) -> bool:
        return self._settings.is_local and self._model.size < SMALL

    def _replayed(self, request: Request) -> Reply | None:
        if not self._settings.replay:
            return None
        tape = Tape(self._settings.replay, self._settings)
        if (reply := tape.reply_to(request)) or self._settings.write_request:
            return reply
        missing = tape.path(request, "reply.txt")
        raise Unavailable(f"the recording has no reply to this request: it would be {missing}")

    def _sent(self, request: Request, job: Job) -> Reply:
        settings = self._settings
        if settings.write_request:
            path = Tape(settings.write_request, settings).write_request(request)
            raise Withheld(f"the request is in {path}; it was not sent")
        tape = Tape(settings.record, settings) if settings.record else None
        if tape:
            tape.write_request(request)
        reply = self._model.ask(request, job)
        if tape:
            tape.write_reply(request, reply)
        return reply

    @cached_property
    def _model(self) -> "Endpoint | LocalModel":
        """Each kind takes a second or more to import."""
        if self._settings.is_local:
            from robomp2_models.local import LocalModel

            return LocalModel(self._settings)
        from robomp2_models.endpoint import Endpoint

        return Endpoint(self._settings)
