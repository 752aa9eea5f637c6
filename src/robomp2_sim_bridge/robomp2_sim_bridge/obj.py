"""Wavefront OBJ text, which is how Bullet takes meshes."""

import numpy as np


def surface(triangles: np.ndarray, uvs: np.ndarray | None = None) -> str:
    """Flat-shaded triangles (n, 3, 3), with the place (n, 3, 2) of each corner in a texture."""
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    corner = np.arange(3 * len(triangles))
    return (
        _lines("v %.6f %.6f %.6f", triangles)
        + _lines("vt %.6f %.6f", triangles[..., :2] if uvs is None else uvs)
        + _lines("vn %.6f %.6f %.6f", normals)
        + _lines("f" + 3 * " %d/%d/%d", np.column_stack([corner, corner, corner // 3]) + 1)
    )


def hulls(pieces: list[np.ndarray]) -> str:
    """Bullet takes the convex hull of each group, so its faces need only mention every corner."""
    text, first = "", 1
    for number, corners in enumerate(pieces):
        faces = first + np.arange(len(corners) - 2)[:, None] + np.arange(3)
        text += f"o piece{number}\n" + _lines("v %.6f %.6f %.6f", corners)
        text += _lines("f %d %d %d", faces)
        first += len(corners)
    return text


def _lines(form: str, values: np.ndarray) -> str:
    return f"{form}\n" * (values.size // form.count("%")) % tuple(values.ravel().tolist())
