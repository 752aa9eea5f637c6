"""Finding the table in a view, and putting every pixel in its frame."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
import shapely
from shapely import Polygon

from robomp2_core.errors import Unavailable
from robomp2_core.geometry import hull, largest
from robomp2_core.view import Camera, View

STRIDE = 6  # the plane is fitted to every sixth pixel
ON_PLANE = 0.006
NOMINAL_HEIGHT = 0.04  # of anything seen without depth
MAX_TILT = 0.1  # radians between a table and the level of a calibrated camera


@dataclass(frozen=True, eq=False)
class Stage:
    """A view with its table found. `camera` has a pose, in `frame`."""

    color: np.ndarray
    camera: Camera
    frame: str
    table: Polygon
    level: float = 0.0
    points: np.ndarray | None = None  # (rows, columns, 3); NaN where there is no depth
    noise: float = 0.0  # of heights, after smoothing
    others: tuple[View, ...] = ()

    @property
    def plane(self) -> float:
        """The height at which things are taken to be seen, where there is no depth."""
        return self.level + NOMINAL_HEIGHT / 2

    @property
    def ground(self) -> float:
        """What is closer than this to the table's level is the table."""
        return max(0.003, 5 * self.noise)

    @cached_property
    def pixel(self) -> float:
        """About how wide a pixel is on the table."""
        centre = np.array([*self.table.centroid.coords[0], self.level])
        return float(np.linalg.norm(self.camera.pose[:3, 3] - centre) / self.camera.fx)

    @property
    def flush(self) -> float:
        """The largest difference in height between neighbouring pixels of a level surface."""
        return max(0.7 * self.pixel, 0.001) + 2 * self.noise

    def pixels_of(self, index: np.ndarray) -> np.ndarray:
        """Flat pixel indices as (n, 2) columns and rows."""
        return np.column_stack(np.divmod(index, self.camera.width)[::-1])

    def points_of(self, index: np.ndarray) -> np.ndarray:
        """Flat pixel indices as (n, 3) points; with no depth, at half the nominal height."""
        if self.points is not None:
            return np.asarray(self.points.reshape(-1, 3)[index])
        xy = self.camera.onto_plane(self.pixels_of(index), self.plane)
        return np.column_stack([xy, np.full(len(index), self.plane)])

    def heights_at(self, points: np.ndarray) -> np.ndarray:
        """The height of what the camera sees when it looks at each of `points`."""
        columns, rows = self.camera.project(points).round().astype(int).T
        index = np.ravel_multi_index((rows, columns), self.color.shape[:2], mode="clip")
        return self.points_of(np.asarray(index))[:, 2]

    def colors_of(self, index: np.ndarray) -> np.ndarray:
        return np.asarray(self.color.reshape(-1, 3)[index])


def find_table(view: View, workspace: Polygon) -> Stage:
    camera, (rows, columns) = view.camera, view.color.shape[:2]
    if camera is None or (view.depth is None and camera.base_from_camera is None):
        return _as_plan_view(view.color, rows, columns)
    if view.depth is None:
        return Stage(view.color, camera, "base", workspace, others=view.others)
    depth = _fill_specks(view.depth)
    frame = "base"
    if camera.base_from_camera is None:
        camera, frame = replace(camera, base_from_camera=_table_from_camera(camera, depth)), "table"
    points = camera.unproject(depth)
    sample = points[::STRIDE, ::STRIDE]
    usable = np.isfinite(sample[..., 2])
    if frame == "base":
        usable &= shapely.contains_xy(workspace, sample[..., 0], sample[..., 1])
        level, noise = _level_plane(sample[usable], points)
        table = workspace
    else:
        on_plane = usable & (np.abs(sample[..., 2]) < ON_PLANE)
        level, noise = 0.0, _spread(sample[on_plane][:, 2])
        table = hull(sample[_main_patch(on_plane, sample[..., 2] > ON_PLANE)][:, :2])
    if noise > 2e-4:
        height = np.nan_to_num(points[..., 2], nan=-1.0)
        smooth = cv2.bilateralFilter(height, 5, 2.5 * noise, 2)
        points[..., 2] += smooth - height
    return Stage(view.color, camera, frame, largest(table), level, points, noise / 2)


def _as_plan_view(color: np.ndarray, rows: int, columns: int) -> Stage:
    """Take a picture as seen from straight above, at a millimetre a pixel."""
    pose = np.array([[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, -1, 1000.0], [0, 0, 0, 1]])
    camera = Camera(1e6, 1e6, 0, 0, columns, rows, pose)
    return Stage(color, camera, "picture", shapely.box(0, 0, rows / 1000, columns / 1000))


def _fill_specks(depth: np.ndarray) -> np.ndarray:
    """Give lone holes the median depth around them, and mark the rest as NaN."""
    depth = np.where(np.isfinite(depth), depth, np.float32(0))
    around = cv2.medianBlur(np.where(depth > 0, depth, cv2.dilate(depth, np.ones((3, 3)))), 3)
    depth = np.where(depth > 0, depth, around)
    return np.where(depth > 0, depth, np.float32(np.nan))


def _spread(values: np.ndarray) -> float:
    """A standard deviation that outliers do not sway."""
    return float(1.48 * np.median(np.abs(values - np.median(values))))


def _fit_plane(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The plane that most `points` lie on, as (normal, offset), and which ones do."""
    random = np.random.default_rng(0)
    a, b, c = points[random.integers(len(points), size=(3, 96))]
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
    trial = points[random.integers(len(points), size=600)]
    votes = (np.abs(trial @ normals.T - (a * normals).sum(axis=1)) < ON_PLANE).sum(axis=0)
    best = np.argmax(votes * (np.abs(normals).sum(axis=1) > 0.5))
    normal, centre = normals[best], a[best]
    for band in (ON_PLANE, ON_PLANE, ON_PLANE / 2):
        near = points[np.abs((points - centre) @ normal) < band].astype(float)
        centre = near.mean(axis=0)
        normal = np.linalg.eigh((near - centre).T @ (near - centre))[1][:, 0]
    return np.append(normal, -normal @ centre), np.abs((points - centre) @ normal) < ON_PLANE


def _level_plane(sample: np.ndarray, points: np.ndarray) -> tuple[float, float]:
    """The table's height and noise. Takes what little tilt it shows out of `points`."""
    if len(sample) < 100:
        raise Unavailable("the camera has no depth for the workspace: is it pointed at the table?")
    plane, inliers = _fit_plane(sample)
    if abs(plane[2]) < np.cos(MAX_TILT):
        raise Unavailable("no level table is in view: check the camera's pose")
    slope, centre = (-plane[:2] / plane[2]).astype(np.float32), sample[inliers].mean(axis=0)
    points[..., 2] -= (points[..., 0] - centre[0]) * slope[0] + (
        points[..., 1] - centre[1]
    ) * slope[1]
    return float(slope @ centre[:2] - plane[3] / plane[2]), _spread(sample[inliers] @ plane[:3])


def _table_from_camera(camera: Camera, depth: np.ndarray) -> np.ndarray:
    """A pose in a frame on the table, with x towards the camera.

    The floor often fills more of a frame than the table does, so of the large planes the one
    that wins is the one nearest to the camera and to the middle of the picture.
    """
    points = camera.unproject(depth)[::STRIDE, ::STRIDE].reshape(-1, 3)
    points = points[np.isfinite(points[:, 2])]
    candidates: list[tuple[float, np.ndarray]] = []
    enough = max(100, len(points) // 20)
    while len(points) > enough and len(candidates) < 4:
        plane, inliers = _fit_plane(points)
        plane *= np.sign(plane[3])
        x, y, z = points[inliers].T
        central = np.exp(-(((x / z * camera.fx) ** 2 + (y / z * camera.fy) ** 2) / 240**2))
        from_above = plane[1] < 0.2 and plane[1] + plane[2] < -0.7
        candidates.append((from_above * float((central / z**3).sum()), plane))
        points = points[~inliers]
    score, plane = max(candidates, key=lambda candidate: candidate[0], default=(0.0, np.zeros(4)))
    if not score:
        raise Unavailable("no table is in view: the depth image has no large plane to stand on")
    up = plane[:3]
    toward = np.cross((1, 0, 0), up)
    toward /= np.linalg.norm(toward)
    pose = np.eye(4)
    pose[:3, :3], pose[2, 3] = [toward, np.cross(up, toward), up], plane[3]
    return pose


def _main_patch(on_plane: np.ndarray, above: np.ndarray) -> np.ndarray:
    """The pixels of the table proper, without whatever else in the room is at its height."""
    solid = cv2.morphologyEx(on_plane.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3))) > 0
    _, labels = cv2.connectedComponents((solid | above).astype(np.uint8), connectivity=4)
    if not solid.any():
        raise Unavailable("no table is in view: the depth image has no large plane to stand on")
    return np.asarray(solid & (labels == np.bincount(labels[solid]).argmax()))
