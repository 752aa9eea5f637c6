"""Goals for several objects at once: swaps, towers, sorting, and the layout in a picture."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment

from robomp2_core.appearance import best_turn, mismatch
from robomp2_core.errors import Ambiguous, BadInput, Infeasible, NotFound
from robomp2_core.geometry import XY, as_xy, direction, wrap
from robomp2_core.goals import Goal, Kind, PickPlace, Place, Rearrange, spot_of
from robomp2_core.likeness import UNLIKE, unlikeness
from robomp2_core.scene import SceneGraph, SceneObject
from robomp2_planner.draft import Draft, Situation

EDGE = 0.08  # how far from the table's edge a side zone lies


def zone_of(graph: SceneGraph, thing: SceneObject, zone: str) -> XY:
    """The spot in a zone of the table that is closest to `thing`."""
    centre = as_xy(graph.table.centroid)
    if zone in ("", "middle"):
        return centre if zone else thing.xy
    signs = np.sign(direction(zone))
    half = np.subtract(graph.table.bounds[2:], centre)
    return as_xy(np.where(signs, centre + signs * (half - EDGE), thing.xy))


def swap(graph: SceneGraph, a: SceneObject, b: SceneObject) -> Rearrange:
    lower, upper = sorted((a, b), key=lambda thing: thing.bottom)
    if lower.floor is not None and lower in graph.beneath(upper):
        raise Infeasible(f"{upper} is in {lower}, so they cannot swap places")
    spot = spot_of(graph, upper)
    if graph.support(upper) is lower:
        spot = Place(Kind.ONTO, (upper.id,))
    return Rearrange((PickPlace(upper.id, spot_of(graph, lower)), PickPlace(lower.id, spot)))


def tower(graph: SceneGraph, things: Sequence[SceneObject]) -> Rearrange:
    if len(things) < 2:
        raise Infeasible("a stack needs at least two objects")
    wishes = [
        PickPlace(upper.id, Place(Kind.ONTO, (lower.id,))) for lower, upper in pairwise(things)
    ]
    if set(graph.beneath(things[0])) & set(things):
        wishes.append(PickPlace(things[0].id, Place(Kind.NEAR, (), things[0].xy)))
    return Rearrange(tuple(wishes))


def flattened(graph: SceneGraph, things: Sequence[SceneObject]) -> Rearrange:
    bases = {
        base for thing in things for base in (thing, *graph.beneath(thing)) if base.floor is None
    }
    uppers = [thing for thing in graph if graph.support(thing) in bases]
    if not uppers:
        raise NotFound("I see no stack to take apart")
    return Rearrange(tuple(PickPlace(thing.id, Place(Kind.NEAR, (), thing.xy)) for thing in uppers))


def by_color(
    draft: Draft, things: list[SceneObject], bins: list[SceneObject] | None
) -> Iterator[Goal]:
    """Each colour goes into its own container if any has one, else into a spare one or a group."""
    groups: dict[str, list[SceneObject]] = {}
    for thing in things:
        groups.setdefault("".join(thing.colors[:1]), []).append(thing)
    offered = [t for t in draft.graph if t.floor is not None] if bins is None else bins
    homes = {color: [t for t in offered if t.colors[:1] == (color,)] for color in groups}
    if not any(homes.values()) and bins is not None:
        if len(bins) < len(groups):
            raise Infeasible(f"there are {len(groups)} colours, but only {len(bins)} containers")
        homes = {color: [home] for color, home in zip(groups, bins, strict=False)}
    for color, group in groups.items():
        if len(homes[color]) > 1:
            raise Ambiguous(f"there is more than one {color} container to sort into")
        if homes[color]:
            place = Place(Kind.INTO, (homes[color][0].id,), snug=draft.snug)
            yield from (PickPlace(thing.id, place) for thing in group)
        elif any(homes.values()):
            draft.notes.append(f"no container is {color}, so what is {color} stays where it is")
        else:
            yield from (PickPlace(t.id, Place(Kind.BESIDE, (group[-1].id,))) for t in group[:-1])


def layout(graph: SceneGraph, situation: Situation, name: str) -> list[PickPlace]:
    """Pair the picture's objects with those on the table, so that all pairs look most alike."""
    if name not in situation.pictures:
        raise BadInput(f"no picture is given for {{{name}}}")
    if name not in situation.layouts:
        raise BadInput(
            f"{{{name}}} is not a picture from the robot's camera, so it shows no positions"
        )
    picture = situation.layouts[name]
    shown, things = picture.graph.objects, graph.objects
    if not shown or len(shown) > len(things):
        raise NotFound(f"{{{name}}} shows {len(shown)} objects, and the table has {len(things)}")
    costs = np.array([[unlikeness(seen, thing, graph.flat) for thing in things] for seen in shown])
    distances = np.linalg.norm([[np.subtract(s.xy, t.xy) for t in things] for s in shown], axis=2)
    rows, columns = linear_sum_assignment(costs + 0.01 * distances)
    match = {shown[row]: things[column] for row, column in zip(rows, columns, strict=True)}
    if costs[rows, columns].max() > UNLIKE:
        missing = shown[rows[costs[rows, columns].argmax()]]
        raise NotFound(f"{{{name}}} shows a {missing.name} that is not on the table")
    camera, wishes = picture.view.camera, []
    assert camera is not None
    for seen, thing in match.items():
        under = picture.graph.support(seen)
        support = match[under] if under else None
        level = support.level if support and not graph.flat else graph.table_height
        pixel = camera.project(np.array([*seen.xy, graph.table_height + seen.height / 2]))
        xy = as_xy(camera.onto_plane(pixel, level + thing.height / 2))
        errors = mismatch(thing.appearance.silhouette, seen.appearance.silhouette)
        sure = graph.flat or errors.min() < 0.01  # sides in view blur the outline of a tall thing
        turn = wrap(seen.yaw - thing.yaw + best_turn(errors, thing.yaw - seen.yaw)) if sure else 0.0
        if np.linalg.norm(np.subtract(xy, thing.xy)) < 0.012 and abs(turn) < 0.2:
            xy, turn = thing.xy, 0.0  # no further off than a picture can tell
        wishes.append(
            PickPlace(thing.id, Place(Kind.AT, (support.id,) if support else (), xy), turn)
        )
    return wishes
