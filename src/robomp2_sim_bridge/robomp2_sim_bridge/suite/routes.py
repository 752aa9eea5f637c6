"""The oracle's search for straight pushes that bring a cube into its zone, touching nothing."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from robomp2_core.geometry import as_xy
from robomp2_sim_bridge.scene import TABLE
from robomp2_sim_bridge.suite.goals import State, Swept
from robomp2_sim_bridge.suite.layout import FIELD

RUN_UP = 0.032  # the blade comes down this far behind a cube's centre
# Kept between a path and the centres of other cubes, and between it and the line. A cube drifts
# a little as it squares up to the blade, so a route that is under way may have to do with less.
CLEARANCES = (0.058, 0.04), (0.05, 0.03), (0.044, 0.024)
DEEP = 0.037  # a cube's centre ends at least this far inside its area
SHORTEST = 0.02


class Route(NamedTuple):
    cube: str
    points: np.ndarray  # where its centre is, and where each push brings it


def is_solvable(goal: Swept, state: State) -> bool:
    """Whether there is ample room to bring in enough cubes, with three pushes each."""
    state = dict(state)
    for _ in range(goal.count):
        if not (route := _best(goal, state, CLEARANCES[0])):
            return False
        state[route.cube] = replace(state[route.cube], position=(*as_xy(route.points[-1]), 0))
    return True


def next_route(goal: Swept, state: State) -> Route | None:
    return next(filter(None, (_best(goal, state, each) for each in CLEARANCES)), None)


def _best(goal: Swept, state: State, clearance: tuple[float, float]) -> Route | None:
    """The fewest pushes for any cube, ending where it is least in the way of the next."""
    inside = goal.inside(state)
    ends = _grid(goal.area.buffer(-DEEP), 0.025)
    ends = ends[np.argsort(-np.hypot(*(ends - goal.zone.point(1, 0)).T))]
    corners = _grid(FIELD.buffer(-0.03) & goal.line.area.buffer(0.25), 0.04)
    for pushes in (1, 2, 3):
        for cube in (name for name in goal.cubes if name not in inside):
            others = np.array([body.xy for name, body in state.items() if name != cube])
            paths = np.array([[state[cube].xy]])
            for stops in [corners] * (pushes - 1) + [ends]:
                clear = _clear(paths[:, -1], stops, others, goal.line.tape, clearance)
                so_far = np.linalg.norm(np.diff(paths, axis=1), axis=2).sum(axis=1)
                length = so_far[:, None] + np.linalg.norm(stops - paths[:, -1:], axis=2)
                if not (reached := clear.any(axis=0)).any():
                    break
                shortest = np.where(clear, length, np.inf).argmin(axis=0)
                paths = np.hstack([paths[shortest], stops[:, None]])[reached]
            else:
                return Route(cube, paths[0])
    return None


def _grid(region: shapely.Polygon, pitch: float) -> np.ndarray:
    x0, y0, x1, y1 = region.bounds
    points = np.mgrid[x0:x1:pitch, y0:y1:pitch].reshape(2, -1).T
    return points[shapely.contains_xy(region, points)]


def _clear(
    starts: np.ndarray,
    ends: np.ndarray,
    cubes: np.ndarray,
    line: shapely.Polygon,
    clearance: tuple[float, float],
) -> np.ndarray:
    """Whether a cube can be pushed from each start to each end."""
    starts, ends = np.broadcast_arrays(starts[:, None], ends)
    length = np.linalg.norm(ends - starts, axis=2, keepdims=True)
    heading = (ends - starts) / np.maximum(length, SHORTEST)
    blade = starts - RUN_UP * heading
    clear = (length[..., 0] > SHORTEST) & shapely.contains_xy(TABLE, blade[..., 0], blade[..., 1])
    for cube in cubes:
        along = np.clip(((cube - starts) * heading).sum(axis=2, keepdims=True), -RUN_UP, length)
        clear &= np.linalg.norm(starts + along * heading - cube, axis=2) > clearance[0]
    paths = shapely.linestrings(np.stack([starts[clear], ends[clear]], axis=1))
    clear[clear] = ~shapely.dwithin(paths, line, clearance[1])
    return np.asarray(clear)
