"""The perceiver: frames in, snapshots out."""

import threading
from dataclasses import replace

import cv2
import numpy as np

from robomp2_core.ports import Sensor
from robomp2_core.scene import SceneGraph, Snapshot
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_core.vocabulary import load_vocabulary
from robomp2_perception import segment_color, segment_depth
from robomp2_perception.carve import carve
from robomp2_perception.change import looks_the_same
from robomp2_perception.sighting import measure
from robomp2_perception.table import find_table
from robomp2_perception.tracker import Tracker

PICTURE_SIDE = 320  # pictures with no camera are shrunk to this


def perceive(
    view: View,
    settings: Settings,
    tracker: Tracker | None = None,
    expected: SceneGraph | None = None,
) -> Snapshot:
    """The scene graph of one view. A `tracker` carries ids over from the `expected` graph."""
    stage = find_table(view, settings.workspace.outline)
    parts = (segment_color if stage.points is None else segment_depth).segment(stage)
    if expected:
        parts = carve(stage, parts, expected)
    labels = np.zeros(view.color.shape[:2], np.uint16)
    for number, part in enumerate(parts, 1):
        labels.flat[part] = number
    sightings = [measure(stage, part, labels) for part in parts]
    tracker = tracker or Tracker(load_vocabulary(*settings.vocabulary))
    graph, ids = tracker.update(stage, sightings, expected)
    return Snapshot(graph, view, np.array([0, *ids], np.uint16)[labels])


class ScenePerceiver:
    """Watches one camera, and remembers what it has seen."""

    def __init__(self, sensor: Sensor, settings: Settings) -> None:
        self._sensor, self._settings = sensor, settings
        self._tracker = Tracker(load_vocabulary(*settings.vocabulary))
        self._lock = threading.Lock()
        self._latest: Snapshot | None = None
        self._analysed: View | None = None  # the frame that the latest graph was made from

    def observe(self, after: float, expected: SceneGraph | None = None) -> Snapshot:
        with self._lock:
            latest = self._latest
            if latest and latest.view.stamp >= after and not expected:
                return latest
            view = self._sensor.capture(after)
            if latest and self._analysed and not expected and looks_the_same(self._analysed, view):
                self._latest = replace(latest, view=view)
            else:
                expected = expected or (latest.graph if latest else None)
                self._latest = perceive(view, self._settings, self._tracker, expected)
                self._analysed = view
            return self._latest

    def parse(self, picture: View) -> Snapshot:
        shrink = PICTURE_SIDE / max(picture.color.shape[:2])
        if picture.camera is None and shrink < 1:
            size = np.maximum(np.multiply(picture.color.shape[1::-1], shrink), 3).astype(int)
            picture = replace(
                picture, color=cv2.resize(picture.color, size, interpolation=cv2.INTER_AREA)
            )
        return perceive(picture, self._settings)
