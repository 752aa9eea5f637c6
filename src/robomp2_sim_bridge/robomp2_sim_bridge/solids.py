"""Meshes for generated objects. The origin of each is the middle of its underside."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

from robomp2_core.geometry import carry, hull
from robomp2_core.vocabulary import Shape

FLOOR, WALL = 0.008, 0.004  # thicknesses in a container
FLARE = 0.008  # how much narrower a round container is at its base
EDGE, FOOT = 0.0016, 0.0055  # the shadowed strips: around a top, and along the foot of a side
MARGIN = 0.001  # Bullet pads every convex piece by this much
MAX_MESH_BYTES = 50_000_000


@dataclass(frozen=True, eq=False)
class Solid:
    lit: np.ndarray  # (n, 3, 3) triangles
    shadowed: np.ndarray
    pieces: list[np.ndarray]  # the corners of convex parts, for collisions
    footprint: Polygon
    height: float
    hollow: bool = False

    @property
    def radius(self) -> float:
        """How far it reaches from its upright axis."""
        return float(np.hypot(*shapely.get_coordinates(self.footprint).T).max())


def of_shape(shape: Shape, size: float, height: float | None = None) -> Solid:
    """A shape of the vocabulary, `size` wide."""
    outline = carry(shape.outline, (0, 0), (0, 0), scale=size)
    build = container if shape.container else prism
    return build(outline, height or (size if shape.cubic else shape.height))


def prism(outline: Polygon, height: float) -> Solid:
    outline = orient(outline)
    inner = outline.buffer(-EDGE, join_style="mitre")
    foot = min(FOOT, height / 4)
    rings = [np.array(ring.coords) for ring in (outline.exterior, *outline.interiors)]
    lit = [cap(inner, height), *(_band(ring, foot, ring, height) for ring in rings)]
    shadowed = [cap(outline - inner, height), cap(outline, 0)[:, ::-1]]
    shadowed += [_band(ring, 0, ring, foot) for ring in rings]
    pieces = [
        np.vstack([_at(part, MARGIN), _at(part, height - MARGIN)])
        for part in _convex_parts(outline.buffer(-MARGIN, join_style="mitre"))
    ]
    return Solid(np.vstack(lit), np.vstack(shadowed), pieces, Polygon(outline.exterior), height)


def container(outline: Polygon, height: float) -> Solid:
    """A floor and a thin wall around a convex outline."""
    outline, height = orient(outline), max(height, 2 * FLOOR)
    flare = FLARE if len(outline.exterior.coords) > 12 else 0.0
    radius = outline.exterior.distance(shapely.Point(0, 0))

    def inset(by: float) -> np.ndarray:
        return np.array(outline.exterior.coords) * (1 - by / radius)

    surface = [
        _band(inset(flare), 0, inset(0), height),
        _band(inset(0), height, inset(WALL), height),
        _band(inset(WALL), height, inset(WALL + flare), FLOOR),
        cap(Polygon(inset(WALL + flare)), FLOOR),
    ]
    section = [(flare + MARGIN, MARGIN), (flare + WALL - MARGIN, FLOOR)]
    section += [(MARGIN, height - MARGIN), (WALL - MARGIN, height - MARGIN)]
    wall = np.stack([_at(inset(by), z) for by, z in section], axis=1)
    step = 2 if flare else 1
    pieces = [wall[i : i + step + 1].reshape(-1, 3) for i in range(0, len(wall) - 1, step)]
    pieces.append(np.vstack([_at(inset(flare + MARGIN), z) for z in (MARGIN, FLOOR - MARGIN)]))
    return Solid(np.vstack(surface), np.empty((0, 3, 3)), pieces, outline, height, hollow=True)


def from_file(path: Path, width: float, height: float | None) -> Solid:
    """A user's mesh, z up, scaled to `width`. It collides as its convex hull."""
    import trimesh

    if not path.is_file() or path.stat().st_size > MAX_MESH_BYTES:
        raise ValueError(f"the mesh {path} is missing, or over {MAX_MESH_BYTES / 1e6:g} MB")
    try:
        mesh = trimesh.load_mesh(path)
        size, corners = mesh.extents, np.array(mesh.convex_hull.vertices)
        scale = np.full(3, width / float(size[:2].max()))
        scale[2] = height / float(size[2]) if height else scale[2]
    except Exception as error:  # trimesh's readers raise whatever their parsing runs into
        raise ValueError(f"the mesh {path} cannot be read as a solid") from error
    footprint = hull(corners[:, :2] * scale[:2])
    origin = np.array([*footprint.centroid.coords[0], corners[:, 2].min() * scale[2]])
    triangles, corners = mesh.triangles * scale - origin, corners * scale - origin
    footprint = carry(footprint, footprint.centroid.coords[0], (0, 0))
    return Solid(triangles, np.empty((0, 3, 3)), [corners], footprint, size[2] * scale[2])


def _at(points: np.ndarray, z: float) -> np.ndarray:
    return np.column_stack([points, np.full(len(points), z)])


def _triangles(shape: BaseGeometry) -> list[Polygon]:
    return list(shapely.get_parts(shapely.constrained_delaunay_triangles(shape)))


def cap(shape: BaseGeometry, z: float) -> np.ndarray:
    faces = [_at(np.array(orient(face).exterior.coords[:3]), z) for face in _triangles(shape)]
    return np.reshape(faces, (-1, 3, 3))


def _band(first: np.ndarray, first_z: float, second: np.ndarray, second_z: float) -> np.ndarray:
    """The triangles between two closed rings with as many corners."""
    a, b = _at(first, first_z), _at(second, second_z)
    return np.vstack([np.stack([a[:-1], a[1:], b[1:]], 1), np.stack([a[:-1], b[1:], b[:-1]], 1)])


def _convex_parts(shape: BaseGeometry) -> list[np.ndarray]:
    """Triangulate, then join neighbours for as long as they stay all but convex."""
    waiting = [shape] if shape.area > 0.999 * shape.convex_hull.area else _triangles(shape)
    parts = []
    while waiting:
        part = waiting.pop()
        while other := next((o for o in waiting if _convex_together(part, o)), None):
            waiting.remove(other)
            part = part | other
        parts.append(np.array(part.convex_hull.exterior.coords[:-1]))
    return parts


def _convex_together(a: Polygon, b: Polygon) -> bool:
    return bool(a.touches(b) and (a | b).convex_hull.area < 1.03 * (a.area + b.area))
