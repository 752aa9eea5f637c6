"""Solves an episode from its goals and the true state, through the same arm that agents get."""

from contextlib import suppress

import numpy as np
import shapely

from robomp2_core.errors import GraspMissed, Misplaced, Stopped
from robomp2_core.geometry import XY, as_xy, rotation
from robomp2_core.job import Job
from robomp2_core.ports import Push, Transfer
from robomp2_sim_bridge.suite.episode import Episode
from robomp2_sim_bridge.suite.goals import Goal, Inside, State, Swept, turn_to
from robomp2_sim_bridge.suite.routes import RUN_UP, next_route
from robomp2_sim_bridge.ur5_model import BLADE_THICKNESS

CLEARANCE = 0.03  # under what travels
BLADE_HEIGHT = 0.004
SHARING = 0.045  # two things in one container stand this far from its middle


def solve(episode: Episode) -> None:
    """Act until every goal is met, no way is found, or the steps run out."""
    with suppress(Stopped):
        while step(episode):
            pass


def step(episode: Episode) -> bool:
    """Work towards the first goal that is not met. False if there is nothing to do."""
    state = episode.state()
    waiting = (g for g in (*episode.puzzle.blockers, *episode.judge.goals) if g.unmet(state))
    return (goal := next(waiting, None)) is not None and pursue(episode, goal)


def pursue(episode: Episode, goal: Goal) -> bool:
    """Take one step towards a goal, which need not be the episode's own."""
    state = episode.state()
    with suppress(GraspMissed, Misplaced):
        if isinstance(goal, Swept):
            if not (route := next_route(goal, state)):
                return False
            width = np.ptp(state[route.cube].solid.footprint.bounds)
            episode.arm.push(_push(route.points[0], route.points[1], width, state), Job())
        elif isinstance(goal, Inside):
            floor = state[goal.container].level
            xy = _place_in(episode, goal, state)
            episode.arm.transfer(_transfer(goal.name, xy, floor, 0.0, state), Job())
        else:
            floor = state[goal.on].level if goal.on in state else 0.0
            turn = 0.0 if goal.yaw is None else turn_to(state[goal.name], goal.yaw)
            episode.arm.transfer(_transfer(goal.name, goal.xy, floor, turn, state), Job())
    return True


def _place_in(episode: Episode, goal: Inside, state: State) -> XY:
    goals = (each for stage in episode.puzzle.stages for each in stage)
    sharing = [g for g in goals if isinstance(g, Inside) and g.container == goal.container]
    offset = 0.0 if len(sharing) < 2 else SHARING if goal == sharing[0] else -SHARING
    box = state[goal.container]
    return as_xy(box.xy + rotation(box.yaw) @ (offset, 0))


def _transfer(name: str, xy: XY, floor: float, turn: float, state: State) -> Transfer:
    body = state[name]
    faces, height = body.solid.lit, body.solid.height
    top = shapely.union_all(shapely.polygons(faces[(faces[..., 2] == height).all(axis=1), :, :2]))
    hold = shapely.maximum_inscribed_circle(top, 0.001).coords[0]
    grasp = as_xy(body.xy + rotation(body.yaw) @ hold)
    place = as_xy(xy + rotation(body.yaw + turn) @ hold)
    return Transfer((*grasp, body.level), (*place, floor + height), turn, _over(state) + height)


def _push(start: np.ndarray, end: np.ndarray, width: float, state: State) -> Push:
    heading = (end - start) / np.linalg.norm(end - start)
    stop = end - heading * (width + BLADE_THICKNESS) / 2
    return Push(
        as_xy(start - RUN_UP * heading), as_xy(stop), BLADE_HEIGHT, _over(state) + CLEARANCE
    )


def _over(state: State) -> float:
    return CLEARANCE + max(body.position[2] + body.solid.height for body in state.values())
