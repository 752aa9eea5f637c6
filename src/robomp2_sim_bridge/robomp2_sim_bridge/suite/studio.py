"""The pictures of a prompt: the same table and camera, with other things on it and no robot."""

import tempfile
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from robomp2_core.view import View
from robomp2_sim_bridge import camera, props
from robomp2_sim_bridge.bullet import Physics
from robomp2_sim_bridge.scene import Scene


def photograph(scenes: Mapping[str, Scene], imager: camera.Imager) -> dict[str, View]:
    views = {}
    with (
        closing(Physics(paced=False)) as physics,
        tempfile.TemporaryDirectory(prefix="robomp2-") as folder,
    ):
        client = physics.client
        props.add_furniture(client)
        for name, scene in scenes.items():
            shown = [props.add_marking(client, marking) for marking in scene.markings]
            for number, body in enumerate(scene):
                shown.append(props.add_body(client, body, Path(folder) / f"{name}-{number}"))
            views[name] = imager.view(camera.render(client, imager.camera, imager.masks), shown)
            for number in shown:
                client.removeBody(number)
    return views
