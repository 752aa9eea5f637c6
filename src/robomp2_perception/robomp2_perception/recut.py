"""Segmenting again, with no depth, for the objects that an instruction's pictures show."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from robomp2_core.likeness import is_twin
from robomp2_core.scene import SceneObject, Snapshot
from robomp2_perception import regions, seek
from robomp2_perception.table import Stage
from robomp2_perception.tracker import Tracker


def recut(
    snapshot: Snapshot, stage: Stage, sought: Sequence[SceneObject], tracker: Tracker
) -> Snapshot:
    """Small things go first, since they lie on the large ones."""
    for shown in sorted(sought, key=lambda thing: thing.outline.area):
        if not any(is_twin(shown, thing) for thing in snapshot.graph):
            snapshot = _cut_out(snapshot, stage, shown, tracker)
    return snapshot


def _cut_out(snapshot: Snapshot, stage: Stage, shown: SceneObject, tracker: Tracker) -> Snapshot:
    """The segments that held the object were no objects, so they are forgotten."""
    graph, labels = snapshot.graph, snapshot.labels
    parts = {graph[int(labels.flat[part[0]])]: part for part in regions.groups(labels)}
    lots = {thing: seek.copies(stage, part, thing, shown, graph) for thing, part in parts.items()}
    blobs = regions.groups(cv2.connectedComponents((labels > 0).astype(np.uint8))[1])
    found = []
    if hosts := [thing for thing in lots if len(lots[thing]) > 1]:
        pieces = [lot for host in hosts for lot in lots[host]]
    elif find := seek.anywhere(stage, blobs, shown):
        hosts = [thing for thing, part in parts.items() if np.isin(part, find.part).any()]
        rest = np.setdiff1d(np.concatenate([parts[host] for host in hosts]), find.part)
        pieces = [find.part, rest] if len(rest) > len(find.part) / 4 else [find.part]
        found.append(tracker.adopt(find.thing))
    else:
        return snapshot
    pieces += [part for thing, part in parts.items() if thing not in hosts]
    known = replace(graph, objects=(*found, *(thing for thing in graph if thing not in hosts)))
    return tracker.snapshot(snapshot.view, stage, pieces, known)
