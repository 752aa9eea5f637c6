"""A `Sensor` made of a camera's topics."""

import threading
from collections import deque
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, Image

from robomp2_core.errors import BadInput, Unavailable
from robomp2_core.view import View
from robomp2_ros import convert
from robomp2_ros.runtime import LATCHED

COLOR, DEPTH = "camera/color/image_raw", "camera/aligned_depth_to_color/image_raw"
INFO, POSE = "camera/color/camera_info", "camera/pose"
TOGETHER = 0.02  # seconds between the stamps of one frame's colour and depth
PATIENCE = 5.0


class TopicSensor:
    def __init__(self, node: Node, use_depth: bool) -> None:
        self._node, self._arrived = node, threading.Condition()
        kinds = {COLOR: Image, INFO: CameraInfo, POSE: PoseStamped} | (
            {DEPTH: Image} if use_depth else {}
        )
        self._recent: dict[str, deque[Any]] = {topic: deque(maxlen=4) for topic in kinds}
        for topic, kind in kinds.items():
            qos = LATCHED if topic == POSE else qos_profile_sensor_data
            node.create_subscription(kind, topic, lambda m, topic=topic: self._keep(topic, m), qos)

    def capture(self, after: float) -> View:
        with self._arrived:
            frame = self._arrived.wait_for(lambda: self._frame(after), PATIENCE)
            if not frame:
                silent = next((topic for topic, kept in self._recent.items() if not kept), COLOR)
                name = self._node.resolve_topic_name(silent)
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


def _stamp(message: Any) -> float:
    return convert.time_from(message.header.stamp)
