import math
import re
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from robomp2_core.errors import BadInput, GraspMissed, Stopped
from robomp2_core.job import Job
from robomp2_core.ports import Push, Transfer
from robomp2_core.settings import Settings
from robomp2_sim_bridge import camera
from robomp2_sim_bridge.scene import TABLE
from robomp2_sim_bridge.suite import oracle
from robomp2_sim_bridge.suite.catalogue import draw
from robomp2_sim_bridge.suite.episode import Episode
from robomp2_sim_bridge.suite.goals import At, Inside
from robomp2_sim_bridge.world import LEVELS, open_world, tasks_of

PAIRS = [(level, task) for level in LEVELS for task in tasks_of("tabletop", level)]
EACH_TASK = [(level, task) for level, task in PAIRS if level in ("L1", "L4")]
MISS = Transfer((0.5, 0, 0.2), (0.5, 0, 0.2), 0.0, 0.25)


@pytest.fixture
def episode():
    """Call it with a task; it opens the first seed whose puzzle is as `wanted`."""

    def start(task, wanted=lambda _: True, level=None, **options):
        level = level or next(level for level, name in PAIRS if name == task)
        seed = next(seed for seed in range(100) if wanted(draw(level, task, seed)))
        options.setdefault("lens", camera.main(32, 24))
        return stack.enter_context(closing(Episode(level, task, seed, **options)))

    with ExitStack() as stack:
        yield start


def reason(world):
    assert not world.truth()["success"]
    return world.truth()["reason"]


def goals_of(puzzle):
    return [goal for stage in puzzle.stages for goal in stage]


def bystander(world):
    named = {goal.name for goal in goals_of(world.puzzle)}
    return next(b for b in world.state().values() if not b.solid.hollow and b.name not in named)


def test_there_are_17_tasks_in_42_pairs():
    assert [len(tasks_of("tabletop", level)) for level in LEVELS] == [13, 13, 12, 4]
    assert len({task for _, task in PAIRS}) == 17


@pytest.mark.parametrize(("level", "task"), EACH_TASK)
def test_doing_nothing_fails_and_the_oracle_passes(episode, level, task):
    world = episode(task, level=level)
    assert reason(world)
    oracle.solve(world)
    assert world.truth()["success"], world.truth()
    assert 0 < world.truth()["steps"] <= world.puzzle.oracle_steps


def test_objects_stand_apart_on_the_table_and_pictures_are_numbered_by_mention():
    for level, task in PAIRS:
        puzzle = draw(level, task, 1)
        mentioned = list(dict.fromkeys(re.findall(r"\{(\w+)\}", puzzle.prompt)))
        assert mentioned == [f"picture{k + 1}" for k in range(len(puzzle.pictures))]
        standing = [body.footprint for body in puzzle.scene if body.position[2] == 0]
        assert all(map(TABLE.contains, standing))
        assert all(a.distance(b) > 0.015 for a, b in combinations(standing, 2))


def test_levels_hold_out_shapes_and_pairings_of_paint():
    def drawn(level):
        names = (b.name for seed in range(15) for b in draw(level, "rotate", seed).scene)
        parts = [re.fullmatch(r"the (.+?) (letter .|\w+)", name).groups() for name in names]
        return [set(column) for column in zip(*parts, strict=True)]

    (paints1, shapes1), (paints2, shapes2), (_, shapes3) = map(drawn, ("L1", "L2", "L3"))
    assert paints1.isdisjoint(paints2)
    assert shapes1 & shapes2
    assert shapes3.isdisjoint(shapes1 | shapes2)


def test_a_seed_gives_the_same_noisy_views_and_leaves_no_files(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def views(seed):
        options = {"scene": None, "task": "L2/rotate", "seed": seed, "paced": False}
        with closing(open_world("tabletop", Settings(), **options)) as world:
            return [world.capture(), world.task().pictures["picture1"]]

    for first, again, other in zip(views(1), views(1), views(2), strict=True):
        assert np.array_equal(first.color, again.color)
        assert np.array_equal(first.depth, again.depth)
        assert not np.array_equal(first.color, other.color)
        assert first.camera is camera.MAIN and first.labels is None
        assert first.color[300:310, 90:100, 0].std() > 1
    assert not any(tmp_path.iterdir())


def test_masks_cover_each_object_and_their_numbers_tell_nothing(episode):
    world = episode("rotate", masks=True, lens=camera.main(320, 240))
    view, bodies = world.capture(), world.state().values()
    assert set(np.unique(view.labels)) == set(range(len(bodies) + 1))
    points, owners = view.camera.unproject(view.depth), set()
    for label in range(1, len(bodies) + 1):
        xy = points[(view.labels == label) & (view.depth > 0)].mean(axis=0)[:2]
        owners |= {body.name for body in bodies if math.dist(body.xy, xy) < 0.02}
    assert len(owners) == len(bodies)
    assert len({world.capture().labels[view.labels == 1][0] for _ in range(10)}) > 1
    assert world.task().pictures["picture1"].labels.max() == 1


@pytest.mark.parametrize(
    ("task", "scene", "message"),
    [
        ("L5/rotate", None, "unknown level"),
        ("L4/rotate", None, "unknown L4 task"),
        ("L1/rotate", "scene.yaml", "no scene file"),
    ],
)
def test_a_bad_choice_of_task_is_named(task, scene, message):
    with pytest.raises(BadInput, match=message):
        open_world("tabletop", Settings(), scene=scene, task=task, seed=0, paced=False)


def test_the_arm_stops_two_steps_after_the_oracle_would(episode):
    world = episode("rotate")
    for _ in range(3):
        with pytest.raises(GraspMissed):
            world.arm.transfer(MISS, Job())
    with pytest.raises(Stopped):
        world.arm.transfer(MISS, Job())
    assert world.truth()["steps"] == 3


def test_moving_the_wrong_object_fails_even_if_it_is_put_back(episode):
    world = episode("novel_noun")
    wrong, (goal,) = bystander(world), world.judge.goals
    oracle.pursue(world, Inside(wrong.name, goal.container))
    oracle.pursue(world, At(wrong.name, wrong.xy, wrong.yaw))
    oracle.solve(world)
    assert not goal.unmet(world.state())
    assert f"disturbed: {wrong.name}" in reason(world)


def test_success_is_not_latched(episode):
    world = episode("novel_noun")
    (goal,) = world.judge.goals
    start = world.state()[goal.name]
    oracle.solve(world)
    assert world.truth()["success"]
    oracle.pursue(world, At(goal.name, start.xy, None))
    assert "is not in" in reason(world)


def test_over_a_container_or_on_its_side_in_it_is_not_inside(episode):
    world = episode("novel_noun")
    oracle.solve(world)
    (goal,), state = world.judge.goals, world.state()
    body = state[goal.name]
    for wrong in (replace(body, position=(*body.xy, 0.04)), replace(body, tilt=math.pi / 2)):
        assert "does not stand upright" in goal.unmet(state | {goal.name: wrong})


@pytest.mark.parametrize(("shift", "turn", "fault"), [(0.03, 0, "3 cm"), (0, 12, "12 degrees")])
def test_a_pose_must_be_close(episode, shift, turn, fault):
    world = episode("rotate")
    (goal,) = world.judge.goals
    xy = goal.xy[0] - shift, goal.xy[1]
    oracle.pursue(world, At(goal.name, xy, goal.yaw + math.radians(turn)))
    assert fault in reason(world)


@pytest.mark.parametrize(
    ("task", "fault"),
    [
        ("pick_in_order_then_restore", "too early"),
        ("manipulate_old_neighbor", "disturbed"),
        ("follow_motion", "did not follow"),
    ],
)
def test_steps_in_the_wrong_order_fail(episode, task, fault):
    world = episode(task)
    oracle.pursue(world, world.puzzle.stages[1][0])
    oracle.solve(world)
    assert fault in reason(world)


def test_a_blocker_may_be_moved_but_restoring_is_not_optional(episode):
    world = episode("rearrange_then_restore", lambda p: p.blockers and len(p.stages[0]) == 1)
    assert oracle.step(world) and oracle.step(world)
    assert "from its place" in reason(world)
    assert oracle.step(world)
    assert world.truth() == {"success": True, "steps": 3}


def test_crossing_the_line_in_mid_push_fails(episode):
    world = episode("sweep_without_touching", lambda p: len(p.stages[0][0].cubes) == 1)
    (goal,) = world.judge.goals
    start = np.array(world.state()[goal.cubes[0]].xy)
    behind = start + 0.035 * (start - goal.zone.xy) / math.dist(start, goal.zone.xy)
    world.arm.push(Push(tuple(behind), goal.zone.xy, 0.004, 0.1), Job())
    assert not goal.unmet(world.state())
    assert "touched the line" in reason(world)


def test_one_cube_too_many_fails(episode):
    world = episode("sweep_without_exceeding", lambda p: p.oracle_steps == 3 < len(p.scene.bodies))
    (goal,) = world.judge.goals
    oracle.solve(world)
    assert world.truth()["success"]
    while len(goal.inside(world.state())) < 2:
        assert oracle.pursue(world, goal)
    assert "2 of the cubes, not 1" in reason(world)
