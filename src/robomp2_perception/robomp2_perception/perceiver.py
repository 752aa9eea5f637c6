"""The perceiver: frames in, snapshots out."""

import threading
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from robomp2_core.likeness import is_twin
from robomp2_core.ports import Sensor
from robomp2_core.scene import SceneGraph, SceneObject, Snapshot
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_core.vocabulary import load_vocabulary
from robomp2_perception import markings, regions, seek, segment_color, segment_depth
from robomp2_perception.carve import carve
from robomp2_perception.change import looks_the_same
from robomp2_perception.sighting import measure
from robomp2_perception.table import Stage, find_table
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
    if view.labels is not None:
        parts = sorted(regions.groups(view.labels), key=lambda part: part[0])  # not by number
    elif stage.points is None:
        parts = segment_color.segment(stage)
        if expected:
            expected = _resting(stage, parts, expected)
            parts = carve(stage, parts, expected)
    else:
        parts = segment_depth.segment(stage)
        parts = carve(stage, parts, expected) if expected else parts
    if stage.points is not None and stage.frame == "base":
        parts += markings.segment(stage, parts)
    return _snapshot(
        view, stage, parts, tracker or Tracker(load_vocabulary(*settings.vocabulary)), expected
    )


def _snapshot(
    view: View, stage: Stage, parts: list[np.ndarray], tracker: Tracker, expected: SceneGraph | None
) -> Snapshot:
    labels = regions.labelled(parts, view.color.shape)
    graph, ids = tracker.update(stage, [measure(stage, part, labels) for part in parts], expected)
    return Snapshot(graph, view, np.array([0, *ids], np.uint16)[labels])


def _resting(stage: Stage, parts: list[np.ndarray], expected: SceneGraph) -> SceneGraph:
    """What lies on another object has no outline of its own in colour, so it is searched for."""
    uppermost = [
        (t, under) for t in expected if (under := expected.support(t)) and not expected.load(t)
    ]
    if not parts:
        return expected
    return expected.updated(seek.nearby(stage, np.concatenate(parts), *pair) for pair in uppermost)


def with_sought(
    snapshot: Snapshot, sought: Sequence[SceneObject], settings: Settings, tracker: Tracker
) -> Snapshot:
    """Cut out of their segments the objects that pictures show, if segmentation has missed them."""
    if not snapshot.graph.flat or snapshot.view.labels is not None:
        return snapshot
    stage = find_table(snapshot.view, settings.workspace.outline)
    for shown in sorted(sought, key=lambda thing: thing.outline.area):
        graph, labels = snapshot.graph, snapshot.labels
        if any(is_twin(shown, thing) for thing in graph):
            continue
        parts = {graph[int(labels.flat[part[0]])]: part for part in regions.groups(labels)}
        pieces = {t: seek.copies(stage, p, t, shown, graph) for t, p in parts.items()}
        mended = [thing for thing, some in pieces.items() if len(some) > 1]
        new, known = [piece for thing in mended for piece in pieces[thing]], []
        blobs = regions.groups(cv2.connectedComponents((labels > 0).astype(np.uint8))[1])
        if not new and (find := seek.anywhere(stage, blobs, shown)):
            mended = [thing for thing, part in parts.items() if np.isin(part, find.part).any()]
            rest = np.setdiff1d(np.concatenate([parts[thing] for thing in mended]), find.part)
            new, known = (
                [find.part, *[rest] * (len(rest) > len(find.part) / 4)],
                [tracker.adopt(find.thing)],
            )
        if new:
            new += [part for thing, part in parts.items() if thing not in mended]
            known += [thing for thing in graph if thing not in mended]
            snapshot = _snapshot(
                snapshot.view, stage, new, tracker, replace(graph, objects=tuple(known))
            )
    return snapshot


class ScenePerceiver:
    """Watches one camera, and remembers what it has seen."""

    def __init__(self, sensor: Sensor, settings: Settings) -> None:
        self._sensor, self._settings = sensor, settings
        self._tracker = Tracker(load_vocabulary(*settings.vocabulary))
        self._lock = threading.Lock()
        self._latest: Snapshot | None = None
        self._analysed: View | None = None  # the frame that the latest graph was made from

    def observe(
        self, after: float, expected: SceneGraph | None = None, sought: Sequence[SceneObject] = ()
    ) -> Snapshot:
        with self._lock:
            snapshot = self._look(after, expected)
            self._latest = (
                with_sought(snapshot, sought, self._settings, self._tracker) if sought else snapshot
            )
            return self._latest

    def _look(self, after: float, expected: SceneGraph | None) -> Snapshot:
        latest = self._latest
        if latest and latest.view.stamp >= after and not expected:
            return latest
        view = self._sensor.capture(after)
        if latest and self._analysed and looks_the_same(self._analysed, view):
            return replace(latest, view=view)
        snapshot = perceive(
            view, self._settings, self._tracker, expected or (latest.graph if latest else None)
        )
        self._analysed = view
        return snapshot

    def parse(self, picture: View) -> Snapshot:
        shrink = PICTURE_SIDE / max(picture.color.shape[:2])
        if picture.camera is None and shrink < 1:
            size = np.maximum(np.multiply(picture.color.shape[1::-1], shrink), 3).astype(int)
            picture = replace(
                picture, color=cv2.resize(picture.color, size, interpolation=cv2.INTER_AREA)
            )
        return perceive(picture, self._settings)
