"""An encoder that puts pictures and captions in one space."""

import threading
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from robomp2_models.hub import loading
from robomp2_models.vectors import cached_vectors

with loading("the package for naming"):
    import torch
    import transformers

BATCH, REMEMBERED = 16, 128
CAPTION_TOKENS = 64  # it was trained on captions that are padded to this length


class Siglip:
    def __init__(self, name: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        with loading(f'the image encoder "{name}"'):
            self._model = transformers.AutoModel.from_pretrained(name, device_map="auto")
            self._processor = transformers.AutoProcessor.from_pretrained(name)
        self.name, self._lock = name, threading.Lock()
        self._image = lru_cache(REMEMBERED)(self._encoded_image)

    def images(self, images: Sequence[np.ndarray]) -> np.ndarray:
        """A unit vector for each. A still table gives the same crops again and again."""
        return np.array([self._image(image.tobytes(), image.shape) for image in images])

    def _encoded_image(self, data: bytes, shape: tuple[int, ...]) -> np.ndarray:
        image = np.frombuffer(data, np.uint8).reshape(shape).copy()
        return np.asarray(self._encoded("image", [image], input_data_format="channels_last")[0])

    def captions(self, texts: Sequence[str]) -> np.ndarray:
        options = {"padding": "max_length", "max_length": CAPTION_TOKENS, "truncation": True}
        return cached_vectors(self.name, texts, lambda new: self._encoded("text", new, **options))

    def logits(self, images: np.ndarray, captions: np.ndarray) -> np.ndarray:
        """The log odds (images, captions) that each caption is that image's."""
        scale, bias = self._model.logit_scale.exp().item(), self._model.logit_bias.item()
        return np.asarray(scale * images @ captions.T + bias)

    def _encoded(self, kind: str, items: Sequence[object], **options: object) -> np.ndarray:
        key, vectors = {"image": "images", "text": "text"}[kind], []
        for at in range(0, len(items), BATCH):
            with self._lock, torch.inference_mode():
                batch = {key: list(items[at : at + BATCH])}
                inputs = self._processor(**batch, **options, return_tensors="pt")
                output = getattr(self._model, f"get_{kind}_features")(
                    **inputs.to(self._model.device)
                )
                vectors.append(
                    torch.nn.functional.normalize(output.pooler_output.float()).cpu().numpy()
                )
        return np.concatenate(vectors)


siglip = cache(Siglip)
