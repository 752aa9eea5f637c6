"""The perception node: camera topics and /joint_states in, scene graphs and markers out."""

import time
from contextlib import ExitStack
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState
from visualization_msgs.msg import MarkerArray

from robomp2_core.errors import BadInput, RoboError
from robomp2_core.job import Job
from robomp2_core.plugins import Plugins
from robomp2_core.relations import edges
from robomp2_core.scene import SceneGraph, Snapshot
from robomp2_core.settings import Settings
from robomp2_core.vocabulary import load_vocabulary
from robomp2_models.naming.perceptor import Perceptor
from robomp2_msgs import msg, srv
from robomp2_perception.perceiver import ScenePerceiver
from robomp2_ros import convert
from robomp2_ros.camera import Rig
from robomp2_ros.markers import markers_msg
from robomp2_ros.runtime import LATCHED, parameter, run_node
from robomp2_ros.serving import Servers

PERIOD = 0.2  # between looks that nobody asked for
REPEAT = 1.0  # between messages about a table that has not changed
SETTLED, STILL = 0.6, 0.002  # the arm is still once no joint has turned so many radians for so long


class Perception:
    def __init__(self, node: Node, settings: Settings, servers: Servers) -> None:
        use_depth = parameter(node, "use_depth", "true").lower() != "false"
        sensor = Rig(node, use_depth, parameter(node, "other_cameras").replace(",", " ").split())
        plugins = Plugins(perceiver=parameter(node, "perceiver"))
        self._perceiver = plugins.make_perceiver(ScenePerceiver, settings, sensor)
        self._perceptor = Perceptor(settings, self._perceiver.parse)
        self._vocabulary, self._logger = load_vocabulary(*settings.vocabulary), node.get_logger()
        self._joints: dict[str, float] = {}
        self._moved, self._due = 0.0, 0.0
        self._published: SceneGraph | None = None
        self._graphs = node.create_publisher(msg.SceneGraph, "scene_graph", LATCHED)
        self._markers = node.create_publisher(MarkerArray, "markers", LATCHED)
        node.create_subscription(
            JointState, "/joint_states", self._on_joints, qos_profile_sensor_data
        )
        servers.service(srv.Observe, "observe", self._observe)
        servers.service(srv.Parse, "parse", self._parse)
        servers.service(srv.Locate, "locate", self._locate)
        servers.every(PERIOD, self._watch)

    def _on_joints(self, state: JointState) -> None:
        now = dict(zip(state.name, state.position, strict=False))
        if not all(np.isclose(self._joints.get(k, np.inf), v, 0, STILL) for k, v in now.items()):
            self._joints, self._moved = self._joints | now, time.time()

    def _watch(self) -> None:
        """Keep the graph current, but not while the arm is in the way."""
        if time.time() > self._moved + SETTLED:
            try:
                self._publish(self._perceiver.observe(time.time() - PERIOD / 2))
            except RoboError as error:
                self._logger.warning(str(error), throttle_duration_sec=10)

    def _publish(self, snapshot: Snapshot) -> None:
        if snapshot.graph is not self._published or snapshot.view.stamp > self._due:
            self._published, self._due = snapshot.graph, snapshot.view.stamp + REPEAT
            message = convert.graph_msg(snapshot.graph, snapshot.view.stamp)
            message.relations = [msg.Relation(**edge._asdict()) for edge in edges(snapshot.graph)]
            self._graphs.publish(message)
            self._markers.publish(markers_msg(snapshot, message.header.frame_id, self._vocabulary))

    def _observe(self, request: Any) -> dict[str, Any]:
        expected = next(map(convert.graph_from, request.expected), None)
        snapshot = self._perceiver.observe(
            convert.time_from(request.after) or time.time(),
            expected,
            [*map(convert.object_from, request.sought)],
        )
        if expected or request.sought:
            self._publish(snapshot)
        return {"snapshot": convert.snapshot_msg(snapshot)}

    def _parse(self, request: Any) -> dict[str, Any]:
        pictures = list(convert.pictures_from(request.views).values())
        if len(pictures) != 1:
            raise BadInput("give the views of one picture, all under one name")
        return {"snapshot": convert.snapshot_msg(self._perceiver.parse(pictures[0]))}

    def _locate(self, request: Any) -> dict[str, Any]:
        views = convert.pictures_from(request.pictures)
        pictures = {name: self._perceiver.parse(view).graph for name, view in views.items()}
        snapshot = self._perceiver.observe(time.time() - PERIOD)
        found = self._perceptor.locate(request.phrase, snapshot, Job(), pictures)
        return {"objects": [thing.id for thing in found]}


def start(node: Node, settings: Settings, stack: ExitStack) -> None:
    Perception(node, settings, Servers(node, stack))


def main() -> None:
    run_node("perception", start)
