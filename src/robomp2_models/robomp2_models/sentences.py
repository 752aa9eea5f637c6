"""A sentence encoder on ONNX Runtime, so that retrieval needs no torch."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from robomp2_models.hub import file_of, loading

BATCH, MAX_TOKENS = 64, 128


class SentenceEncoder:
    def __init__(self, name: str) -> None:
        with loading(f'the sentence encoder "{name}"'):
            import onnxruntime
            from tokenizers import Tokenizer

            onnxruntime.disable_telemetry_events()
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = 1  # one short sentence gains nothing from more
            self._session = onnxruntime.InferenceSession(file_of(name, "onnx/model.onnx"), options)
            self._tokenizer = Tokenizer.from_file(file_of(name, "tokenizer.json"))
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self.name = name

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        order = np.argsort([len(text) for text in texts])  # so that batches need little padding
        batches = [order[at : at + BATCH] for at in range(0, len(order), BATCH)]
        vectors = np.concatenate([self._batch([texts[k] for k in batch]) for batch in batches])
        return np.asarray(vectors[np.argsort(order)])

    def _batch(self, texts: list[str]) -> np.ndarray:
        encoded = self._tokenizer.encode_batch(texts)
        ids, mask = (
            np.array([e.ids for e in encoded]),
            np.array([e.attention_mask for e in encoded]),
        )
        offered = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(
            None, {i.name: offered[i.name] for i in self._session.get_inputs()}
        )
        sums = (states[0] * mask[..., None].astype(np.float32)).sum(axis=1)
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))


sentence_encoder = cache(SentenceEncoder)
