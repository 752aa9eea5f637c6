"""Frames as files: what `robomp2 run` records, and the pictures that `--image` names."""

import tempfile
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
    """Write views from one camera as a frames folder.

    If the folder has other frames, from another camera, these go in a new folder inside it.
    """
    camera = next((view.camera for view in views.values()), None)
    if not camera:
        return
    depths = {k: np.nan_to_num(v.depth, posinf=0) for k, v in views.items() if v.depth is not None}
    scale = max([FINEST_DEPTH, *(float(depth.max()) / _DEEPEST for depth in depths.values())])
    lens = {key: np.asarray(value).tolist() for key, value in asdict(camera).items()}
    spec = CameraFile(**lens, depth_scale_m=scale).model_dump_json(indent=2, exclude_none=True)
    others = {path.name.removesuffix(_COLOR) for path in folder.glob(f"*{_COLOR}")} - set(views)
    if others and not ((path := folder / _CAMERA).exists() and path.read_bytes() == spec.encode()):
        folder = Path(tempfile.mkdtemp(prefix="frames-", dir=folder))
    (folder / _CAMERA).write_text(spec)
    for name, view in views.items():
        Image.fromarray(view.color).save(folder / f"{name}{_COLOR}", compress_level=1)
        (path := folder / f"{name}-depth.png").unlink(missing_ok=True)
        if name in depths:
            counts = np.round(depths[name] / scale).astype(np.uint16)
            Image.fromarray(counts).save(path, compress_level=1)
