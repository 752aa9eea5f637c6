"""The built-in world: a UR5, a table and the objects of a scene file, under physics."""

import math
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from robomp2_core.ports import Instruction
from robomp2_core.sequence import SequencedArm
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_sim_bridge import camera
from robomp2_sim_bridge.bullet import Physics
from robomp2_sim_bridge.scene_file import Body
from robomp2_sim_bridge.ur5 import UR5

BACKDROP = (226, 230, 236)
MASS, CONTAINER_MASS = 0.06, 0.3
# Half sizes, centre and colour. The table has a border around the workspace.
FURNITURE = (
    ((0.32, 0.57, 0.02), (0.5, 0, -0.02), (0.24, 0.29, 0.35, 1)),
    ((0.11, 0.11, 0.35), (0, 0, -0.352), (0.55, 0.57, 0.6, 1)),
)


class Tabletop:
    def __init__(
        self, scene: list[Body], settings: Settings, *, seed: int = 0, paced: bool = False
    ) -> None:
        self.physics = Physics(paced=False)
        self._client = self.physics.client
        self._noise = camera.Noise(camera.MAIN, seed) if settings.sensor_noise else None
        self._frame: tuple[int, np.ndarray, np.ndarray] | None = None
        for furniture in FURNITURE:
            self._add_box(*furniture)
        with tempfile.TemporaryDirectory(prefix="robomp2-") as folder:
            self.ur5 = UR5(self.physics, Path(folder))
            self.bodies = {
                body.name: self._add_body(body, Path(folder) / str(number))
                for number, body in enumerate(scene)
            }
        self.arm = SequencedArm(self.ur5, self.ur5)
        self._settle()
        self.physics.paced = paced

    def capture(self, after: float = 0.0) -> View:
        with self.physics.lock:
            stamp = time.time()
            if not self._frame or self._frame[0] != self.physics.ticks:
                self._frame = self.physics.ticks, *camera.render(self._client, camera.MAIN)
            _, color, depth = self._frame
        if self._noise:
            color, depth = self._noise.add(color, depth)
        return View(color, camera.MAIN, depth, stamp)

    def spectate(self) -> np.ndarray:
        color, depth = camera.render(self._client, camera.SPECTATOR)
        color[depth == 0] = BACKDROP
        return color

    def watch(self, watcher: Callable[[float], None]) -> None:
        self.physics.on_tick = watcher

    def task(self) -> Instruction:
        return Instruction()

    def joint_positions(self) -> np.ndarray:
        return self.ur5.joint_positions()

    def truth(self) -> dict[str, Any]:
        with self.physics.lock:
            poses = {
                k: self._client.getBasePositionAndOrientation(v) for k, v in self.bodies.items()
            }
        return {
            name: {
                "xyz": [round(value, 4) for value in position],
                "yaw_deg": round(math.degrees(self._client.getEulerFromQuaternion(turn)[2]), 1),
            }
            for name, (position, turn) in poses.items()
        }

    def close(self) -> None:
        self._client.disconnect()

    def _settle(self) -> None:
        """Let things come to rest. A sleeping body costs nothing until something touches it."""
        client = self._client
        self.physics.wait(0.25)
        if all(np.abs(client.getBaseVelocity(b)).max() < 0.02 for b in self.bodies.values()):
            for body in self.bodies.values():
                client.changeDynamics(body, -1, activationState=client.ACTIVATION_STATE_SLEEP)

    def _add_box(
        self, half: tuple[float, ...], at: tuple[float, ...], rgba: tuple[float, ...]
    ) -> None:
        client = self._client
        collision = client.createCollisionShape(client.GEOM_BOX, halfExtents=half)
        visual = client.createVisualShape(client.GEOM_BOX, halfExtents=half, rgbaColor=rgba)
        client.changeDynamics(
            client.createMultiBody(0, collision, visual, at), -1, lateralFriction=1
        )

    def _add_body(self, body: Body, stem: Path) -> int:
        """Its frame is at its middle, which is also its centre of mass."""
        client, solid = self._client, body.solid
        middle = np.array([0, 0, solid.height / 2])
        extent = 2.1 * float(np.abs(solid.footprint.bounds).max())
        triangles = np.vstack([solid.lit, solid.shadowed]) - middle
        normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
        normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
        uvs = (triangles[..., :2] / extent + 0.5) * (0.5, 1)
        uvs[len(solid.lit) :, :, 0] += 0.5
        visual, collision, texture = (stem.with_suffix(s) for s in (".v.obj", ".c.obj", ".bmp"))
        _write_visual(visual, triangles, normals, uvs)
        _write_pieces(collision, [piece - middle for piece in solid.pieces])
        cv2.imwrite(str(texture), body.paint.texture(extent)[..., ::-1])
        number: int = client.createMultiBody(
            CONTAINER_MASS if solid.hollow else MASS,
            client.createCollisionShape(client.GEOM_MESH, fileName=str(collision)),
            client.createVisualShape(
                client.GEOM_MESH, fileName=str(visual), rgbaColor=(1, 1, 1, 1)
            ),
            body.position + middle,
            client.getQuaternionFromEuler((0, 0, body.yaw)),
            useMaximalCoordinates=True,
        )
        client.changeVisualShape(number, -1, textureUniqueId=client.loadTexture(str(texture)))
        client.changeDynamics(
            number, -1, lateralFriction=0.9, activationState=client.ACTIVATION_STATE_ENABLE_SLEEPING
        )
        return number


def _lines(tag: str, rows: np.ndarray) -> list[str]:
    return [" ".join([tag, *(f"{value:.6f}" for value in row)]) for row in rows]


def _write_visual(path: Path, triangles: np.ndarray, normals: np.ndarray, uvs: np.ndarray) -> None:
    lines = _lines("v", triangles.reshape(-1, 3)) + _lines("vt", uvs.reshape(-1, 2))
    lines += _lines("vn", normals)
    for face in range(len(triangles)):
        lines.append(
            "f " + " ".join(f"{3 * face + k}/{3 * face + k}/{face + 1}" for k in (1, 2, 3))
        )
    path.write_text("\n".join(lines))


def _write_pieces(path: Path, pieces: list[np.ndarray]) -> None:
    """Bullet takes the convex hull of each group, so its faces need only mention every corner."""
    lines, first = [], 1
    for number, corners in enumerate(pieces):
        lines += [f"o piece{number}", *_lines("v", corners)]
        lines += [f"f {k} {k + 1} {k + 2}" for k in range(first, first + len(corners) - 2)]
        first += len(corners)
    path.write_text("\n".join(lines))
