"""Puts the table, bodies and markings into a Bullet world."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from robomp2_sim_bridge import obj, solids
from robomp2_sim_bridge.scene import Body, Marking

MASS, CONTAINER_MASS = 0.06, 0.3
# Half sizes, centre and colour. The table has a border around the workspace.
FURNITURE = (
    ((0.32, 0.57, 0.02), (0.5, 0, -0.02), (0.24, 0.29, 0.35, 1)),
    ((0.11, 0.11, 0.35), (0, 0, -0.352), (0.55, 0.57, 0.6, 1)),
)
TAPE_HEIGHTS = {"zone": 0.0002, "frame": 0.0002, "line": 0.0004}  # a line lies over the others


def add_furniture(client: Any) -> None:
    for half, at, rgba in FURNITURE:
        collision = client.createCollisionShape(client.GEOM_BOX, halfExtents=half)
        visual = client.createVisualShape(client.GEOM_BOX, halfExtents=half, rgbaColor=rgba)
        number = client.createMultiBody(0, collision, visual, at)
        client.changeDynamics(number, -1, lateralFriction=1)


def add_marking(client: Any, marking: Marking) -> int:
    corners = solids.cap(marking.tape, TAPE_HEIGHTS[marking.shape]).reshape(-1, 3)
    visual = client.createVisualShape(
        client.GEOM_MESH,
        vertices=corners.tolist(),
        indices=list(range(len(corners))),
        normals=[(0, 0, 1)] * len(corners),
        rgbaColor=(*np.divide(marking.color, 255), 1),
    )
    return int(client.createMultiBody(0, -1, visual))


def add_body(client: Any, body: Body, stem: Path) -> int:
    """Its frame is at its middle, which is also its centre of mass. Files go by `stem`."""
    solid = body.solid
    middle = np.array([0, 0, solid.height / 2])
    extent = 2.1 * float(np.abs(solid.footprint.bounds).max())
    triangles = np.vstack([solid.lit, solid.shadowed]) - middle
    uvs = (triangles[..., :2] / extent + 0.5) * (0.5, 1)
    uvs[len(solid.lit) :, :, 0] += 0.5
    visual, collision, texture = (stem.with_suffix(s) for s in (".v.obj", ".c.obj", ".bmp"))
    visual.write_text(obj.surface(triangles, uvs))
    collision.write_text(obj.hulls([piece - middle for piece in solid.pieces]))
    cv2.imwrite(str(texture), body.paint.texture(extent)[..., ::-1])
    number: int = client.createMultiBody(
        CONTAINER_MASS if solid.hollow else MASS,
        client.createCollisionShape(client.GEOM_MESH, fileName=str(collision)),
        client.createVisualShape(client.GEOM_MESH, fileName=str(visual), rgbaColor=(1, 1, 1, 1)),
        body.position + middle,
        client.getQuaternionFromEuler((0, 0, body.yaw)),
        useMaximalCoordinates=True,
    )
    client.changeVisualShape(number, -1, textureUniqueId=client.loadTexture(str(texture)))
    client.changeDynamics(
        number, -1, lateralFriction=0.9, activationState=client.ACTIVATION_STATE_ENABLE_SLEEPING
    )
    return number
