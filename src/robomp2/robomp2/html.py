"""HTML pages that escape all text and work offline, because they hold their own pictures."""

import base64
import io
from typing import Any

import jinja2
import numpy as np
from PIL import Image

_TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader("robomp2", "data"), autoescape=True)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def embedded(pixels: np.ndarray, side: int = 960) -> str:
    image = Image.fromarray(pixels)
    image.thumbnail((side, side))
    image.save(file := io.BytesIO(), "JPEG", quality=88)
    return data_url(file.getvalue(), "jpeg")


def data_url(data: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
