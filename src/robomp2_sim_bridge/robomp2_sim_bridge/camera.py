"""The tabletop's RGB-D camera, which stands across the table and faces the robot."""

import math
from typing import Any

import cv2
import numpy as np

from robomp2_core.geometry import XYZ
from robomp2_core.view import Camera

NEAR, FAR = 0.3, 4.0
COLOR_NOISE = 2.0  # standard deviations: grey levels,
DEPTH_NOISE = 0.001  # and metres at a range of one metre, growing with its square
DROPOUT, EDGE_DROPOUT = 0.003, 0.15  # the shares of pixels with no depth


def looking_at(eye: XYZ, target: XYZ, width: int, height: int, fov_deg: float) -> Camera:
    """An upright camera; `fov_deg` is its horizontal field of view."""
    forward = np.subtract(target, eye) / math.dist(target, eye)
    right = np.cross(forward, (0, 0, 1))
    right /= np.linalg.norm(right)
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, np.cross(forward, right), forward, eye])
    focal = width / 2 / math.tan(math.radians(fov_deg) / 2)
    # The renderer samples each pixel at its lower left corner.
    return Camera(focal, focal, width / 2, height / 2 - 1, width, height, pose)


MAIN = looking_at((0.95, 0.0, 0.98), (0.45, 0.0, 0.0), 640, 480, 60)
SPECTATOR = looking_at((1.7, -0.3, 1.05), (0.4, 0.05, 0.21), 440, 360, 49)


def render(client: Any, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Colour, and depth in metres."""
    eye, down, forward = camera.pose[:3, 3], camera.pose[:3, 1], camera.pose[:3, 2]
    fov = math.degrees(2 * math.atan(camera.height / 2 / camera.fy))
    _, _, color, buffer, _ = client.getCameraImage(
        camera.width,
        camera.height,
        client.computeViewMatrix(eye, eye + forward, -down),
        client.computeProjectionMatrixFOV(fov, camera.width / camera.height, NEAR, FAR),
        lightDirection=(0.6, -0.25, 1.0),
        lightAmbientCoeff=0.66,
        lightDiffuseCoeff=0.4,
        lightSpecularCoeff=0.0,
        flags=client.ER_NO_SEGMENTATION_MASK,
    )
    buffer = np.asarray(buffer, np.float32).reshape(camera.height, camera.width)
    depth = np.where(buffer < 1, FAR * NEAR / (FAR - (FAR - NEAR) * buffer), 0)
    color = np.asarray(color, np.uint8).reshape(camera.height, camera.width, 4)
    return cv2.cvtColor(color, cv2.COLOR_RGBA2RGB), depth.astype(np.float32)


class Noise:
    """Sensor noise. Drawing it is slow, so each frame takes a random window of one large draw."""

    def __init__(self, camera: Camera, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        shape = 2 * camera.height, 2 * camera.width
        self._normal = self._random.standard_normal((*shape, 4), np.float32)
        self._uniform = self._random.random(shape, np.float32)

    def add(self, color: np.ndarray, depth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        (rows, columns), (row, column) = depth.shape, self._random.integers(depth.shape)
        window = np.s_[row : row + rows, column : column + columns]
        normal = self._normal[window]
        edges = cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, np.ones((2, 2))) > 0.02
        lost = self._uniform[window] < np.where(edges, EDGE_DROPOUT, DROPOUT)
        noisy = np.round(depth + DEPTH_NOISE * depth**2 * normal[..., 3], 3)
        color = np.clip(color + COLOR_NOISE * normal[..., :3], 0, 255).astype(np.uint8)
        return color, np.where(lost, np.float32(0), noisy)
