"""Goals for several objects at once: swaps, towers and sorting."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from robomp2_core.errors import Ambiguous, Infeasible, NotFound
from robomp2_core.geometry import XY, as_xy, direction
from robomp2_core.goals import Goal, Kind, PickPlace, Place, Rearrange, spot_of
from robomp2_core.scene import SceneGraph, SceneObject
from robomp2_planner.draft import Draft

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
