"""Cameras as topics: a `Sensor` that reads them, and a publisher."""

import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, Image

from robomp2_core.errors import BadInput, Unavailable
from robomp2_core.view import View
from robomp2_ros import convert
from robomp2_ros.runtime import LATCHED, LATEST

MAIN = "camera"  # each camera's topics are under its name
COLOR, DEPTH = "color/image_raw", "aligned_depth_to_color/image_raw"
INFO, POSE = "color/camera_info", "pose"
TOGETHER = 0.02  # seconds between the stamps of one frame's colour and depth
PATIENCE = 5.0


class Rig:
    """The main camera, and others whose colour gives heights where it has no depth."""

    def __init__(self, node: Node, use_depth: bool, others: Sequence[str]) -> None:
        self._main = TopicSensor(node, MAIN, use_depth)
        self._others = [TopicSensor(node, name, use_depth=False) for name in others]

    def capture(self, after: float) -> View:
        others = tuple(sensor.capture(after) for sensor in self._others)
        return replace(self._main.capture(after), others=others)


class TopicSensor:
    def __init__(self, node: Node, name: str, use_depth: bool) -> None:
        self._node, self._name, self._arrived = node, name, threading.Condition()
        kinds = {COLOR: Image, INFO: CameraInfo, POSE: PoseStamped} | (
            {DEPTH: Image} if use_depth else {}
        )
        self._recent: dict[str, deque[Any]] = {topic: deque(maxlen=4) for topic in kinds}
        for topic, kind in kinds.items():
            qos = LATCHED if topic == POSE else qos_profile_sensor_data
            node.create_subscription(
                kind, f"{name}/{topic}", lambda m, topic=topic: self._keep(topic, m), qos
            )

    def capture(self, after: float) -> View:
        with self._arrived:
            frame = self._arrived.wait_for(lambda: self._frame(after), PATIENCE)
            if not frame:
                silent = next((topic for topic, kept in self._recent.items() if not kept), COLOR)
                name = self._node.resolve_topic_name(f"{self._name}/{silent}")
                raise Unavailable(f"no fresh frame for {PATIENCE:g} s: nothing new on {name}")
            (color, depth), info, pose = frame, self._recent[INFO][-1], self._recent[POSE][-1]
        if pose.header.frame_id != convert.BASE:
            raise BadInput(
                f'the camera\'s pose is in "{pose.header.frame_id}", not in {convert.BASE}'
            )
        if len({(m.width, m.height) for m in (color, depth or color, info)}) > 1:
            raise BadInput("the colour image, the depth image and the CameraInfo differ in size")
        camera = convert.camera_from(info, pose.pose)
        return View(
            convert.color_from(color), camera, depth and convert.depth_from(depth), _stamp(color)
        )

    def _keep(self, topic: str, message: Any) -> None:
        with self._arrived:
            self._recent[topic].append(message)
            self._arrived.notify_all()

    def _frame(self, after: float) -> tuple[Image, Image | None] | None:
        """The newest colour image that is fresh and has its depth."""
        for color in reversed(self._recent[COLOR]) if all(self._recent.values()) else ():
            depths = [
                d for d in self._recent.get(DEPTH, ()) if abs(_stamp(d) - _stamp(color)) < TOGETHER
            ]
            if _stamp(color) >= after and (depths or DEPTH not in self._recent):
                return color, next(reversed(depths), None)
        return None


class CameraPublisher:
    """The other end of `TopicSensor`, for simulators."""

    def __init__(self, node: Node, name: str) -> None:
        self._frame, self._posed = f"{name}_color_optical_frame", False
        self._color = node.create_publisher(Image, f"{name}/{COLOR}", LATEST)
        self._depth = node.create_publisher(Image, f"{name}/{DEPTH}", LATEST)
        self._info = node.create_publisher(CameraInfo, f"{name}/{INFO}", LATEST)
        self._pose = node.create_publisher(PoseStamped, f"{name}/{POSE}", LATCHED)

    def publish(self, view: View) -> None:
        assert view.camera
        if not self._posed:
            header, self._posed = convert.header(view.stamp, convert.BASE), True
            self._pose.publish(
                PoseStamped(header=header, pose=convert.camera_pose_msg(view.camera))
            )
        self._info.publish(convert.info_msg(view.camera, view.stamp, self._frame))
        self._color.publish(convert.image_msg(view.color, view.stamp, self._frame))
        if view.depth is not None:
            self._depth.publish(convert.image_msg(view.depth, view.stamp, self._frame))


def _stamp(message: Any) -> float:
    return convert.time_from(message.header.stamp)
