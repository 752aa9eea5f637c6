"""A `transformers` model in this process, which can only write what a request allows."""

import re
import threading
import time
from dataclasses import replace
from functools import cache
from typing import Any

from robomp2_core.errors import BadInput, Unavailable
from robomp2_core.job import Job, Usage
from robomp2_core.settings import ModelSettings
from robomp2_models.chat import CannotSee, Message, Request, cut_off, timed_out
from robomp2_models.hub import loading
from robomp2_models.reply import Reply

with loading("the package for local models"):
    import llguidance.hf
    import torch
    import transformers

GUESSED = (
    12  # tokens that are copied from the prompt and checked in one step: plans repeat examples
)


class LocalModel:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings, self._weights = settings, _load(settings.name)
        self.size = self._weights.size

    def ask(self, request: Request, job: Job) -> Reply:
        started, weights = time.monotonic(), self._weights
        blind = bool(request.images) and not weights.sees
        if blind and request.needs_images:
            raise CannotSee(self._settings.name)
        with weights.lock:
            inputs = weights.encode(request)
            constraint = _Constraint(weights.vocabulary, request, inputs["input_ids"].shape[1])
            deadline = time.monotonic() + self._settings.timeout
            written = weights.generate(
                inputs,
                max_new_tokens=self._settings.max_tokens,
                logits_processor=[constraint],
                prompt_lookup_num_tokens=GUESSED,
                stopping_criteria=[
                    lambda *_, **__: bool(job.reason) or time.monotonic() > deadline
                ],
            )
        job.check()
        fault = (cut_off if time.monotonic() < deadline else timed_out)(self._settings)
        return Reply(
            weights.tokenizer.decode(written, skip_special_tokens=True),
            Usage(1, inputs["input_ids"].shape[1], len(written), time.monotonic() - started),
            blind,
            None if weights.vocabulary.eos_token in written else fault,
        )


class _Weights:
    """A model with its tokenizer. A process loads each only once."""

    def __init__(self, name: str) -> None:
        kind = type(config := transformers.AutoConfig.from_pretrained(name))
        self.sees = kind in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
        if not self.sees and kind not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
            raise BadInput(f'"{name}" is a {config.model_type} model, and cannot chat')
        auto = "AutoModelForImageTextToText" if self.sees else "AutoModelForCausalLM"
        self._model = getattr(transformers, auto).from_pretrained(name, device_map="auto")
        self._processor = transformers.AutoProcessor.from_pretrained(name)
        self.tokenizer = self._processor.tokenizer if self.sees else self._processor
        if self.sees:  # in tiles, one image costs over 1,000 tokens
            self._processor.image_processor.do_image_splitting = False
        width = self._model.get_output_embeddings().out_features
        self.vocabulary = llguidance.hf.from_tokenizer(self.tokenizer, n_vocab=width)
        self.size: float = self._model.num_parameters()
        self.lock = threading.Lock()
        self._controls = re.compile("|".join(map(re.escape, self.tokenizer.get_added_vocab())))

    def encode(self, request: Request) -> Any:
        messages = [self._inert(message) for message in request.messages]
        chat = [
            m.as_dict(lambda pixels: {"type": "image", "image": pixels})
            if self.sees
            else {"role": m.role, "content": m.text}
            for m in messages
        ]
        inputs = self._processor.apply_chat_template(
            chat, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
        )
        return inputs.to(self._model.device)

    def generate(self, inputs: Any, **options: Any) -> list[int]:
        end = self.vocabulary.eos_token
        output = self._model.generate(
            **inputs, **options, do_sample=False, eos_token_id=end, pad_token_id=end
        )
        return list(output[0, inputs["input_ids"].shape[1] :].tolist())

    def _inert(self, message: Message) -> Message:
        """Text that spells a control token, such as `<image>`, must stay text."""

        def broken(token: re.Match[str]) -> str:
            return f"{token[0][0]} {token[0][1:]}" if token[0].strip() else token[0]

        parts = (self._controls.sub(broken, p) if isinstance(p, str) else p for p in message.parts)
        return replace(message, parts=tuple(parts))


@cache
def _load(name: str) -> _Weights:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with loading(f'the model "{name}"'):
        return _Weights(name)


class _Constraint:
    """A logits processor that rules out every token that would leave the grammar."""

    def __init__(self, vocabulary: Any, request: Request, prompt_length: int) -> None:
        matcher = llguidance.LLMatcher
        grammar = request.grammar or matcher.grammar_from_json_schema(
            request.schema, overrides={"whitespace_pattern": " ?"}
        )
        self._start, self._skip = matcher(vocabulary, grammar, log_level=0), prompt_length
        if self._start.is_error():
            raise Unavailable(f"constrained decoding failed: {self._start.get_error()[:200]}")

    def __call__(self, tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        """Guessed tokens get taken back, so it starts afresh each time."""
        matcher, written = self._start.deep_copy(), tokens[0, self._skip :].tolist()
        if matcher.try_consume_tokens(written) < len(written):
            return scores  # it follows a guess that is wrong, and is about to be dropped
        allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
        return scores.masked_fill(allowed[: scores.shape[1]].to(scores.device) == 0, -torch.inf)
