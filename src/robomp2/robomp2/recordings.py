"""Frames as files: what `robomp2 run` records, and the pictures that `--image` names."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np
from PIL import Image

from robomp2_core.files import read_picture
from robomp2_core.view import View
from robomp2_perception.frames import CameraFile, read_frame

_COLOR, _CAMERA = "-color.png", "camera.json"
_DEEPEST = np.iinfo(np.uint16).max
FINEST_DEPTH = 1e-4  # metres


def read_view(path: Path) -> View:
    """A whole frame if the file is in a frames folder, and otherwise a bare picture."""
    if path.name.endswith(_COLOR) and (path.parent / _CAMERA).exists():
        return read_frame(path.parent, path.name.removesuffix(_COLOR))
    return View(read_picture(path))


def write_frames(folder: Path, views: Mapping[str, View]) -> None:
    """Write a frames folder. The views are from one camera, whose calibration they carry."""
    depths = {name: v.depth for name, v in views.items() if v.depth is not None}
    known = {name: np.nan_to_num(depth, posinf=0.0) for name, depth in depths.items()}
    scale = max([FINEST_DEPTH, *(float(depth.max()) / _DEEPEST for depth in known.values())])
    for name, view in views.items():
        Image.fromarray(view.color).save(folder / f"{name}{_COLOR}", compress_level=1)
        path = folder / f"{name}-depth.png"
        path.unlink(missing_ok=True)
        if name in known:
            counts = np.round(known[name] / scale).astype(np.uint16)
            Image.fromarray(counts).save(path, compress_level=1)
    if camera := next((view.camera for view in views.values()), None):
        lens = {k: np.asarray(v).tolist() for k, v in asdict(camera).items()}
        spec = CameraFile(**lens, depth_scale_m=scale)
        (folder / _CAMERA).write_text(spec.model_dump_json(indent=2, exclude_none=True))
