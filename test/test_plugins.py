"""Users' planners, perceivers and policies, and the limits that hold for them."""

import importlib.util
import math
import os
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from robomp2.evaluation.player import Player
from robomp2.evaluation.records import Conditions, Episode
from robomp2.recordings import read_view, write_frames
from robomp2.robot import Robot
from robomp2.system import SimOptions, sim_nodes
from robomp2_core.errors import BadInput, Code
from robomp2_core.plugins import Plugins
from robomp2_core.settings import Settings
from robomp2_sim_bridge.scene_file import load_scene
from robomp2_sim_bridge.tabletop import Tabletop
from test_cli import robomp2

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples"
SCENE = """objects:
  - {name: a, shape: block, color: red, xy: [0.45, -0.2]}
  - {name: b, shape: bowl, color: green, xy: [0.55, 0.2]}
"""
ros = pytest.mark.skipif(
    not importlib.util.find_spec("robomp2_msgs"), reason="the workspace is not sourced"
)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder with a scene, for commands that find the example as pip would have left it."""
    (info := tmp_path / "site/nest-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: nest\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[robomp2.policy]\nnest = nest:Nest\n")
    for folder in (info.parent, EXAMPLES, TESTS):
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    (tmp_path / "scene.yaml").write_text(SCENE)
    return tmp_path


@pytest.fixture(scope="module")
def table():
    with closing(Tabletop(load_scene(None, Settings()), Settings())) as world:
        yield world


def apart(result, a, b):
    return math.dist(result["world"][a]["xyz"][:2], result["world"][b]["xyz"][:2])


def test_the_example_runs_from_the_working_folder(tmp_path):
    (tmp_path / "scene.yaml").write_text(SCENE)
    files = ["--scene", tmp_path / "scene.yaml", "--out", tmp_path]
    status, result = robomp2(EXAMPLES, "run", "tidy", "--policy", "nest:Nest", *files)
    assert (status, result["motions"]) == (0, 1)
    assert apart(result, "a", "b") < 0.02
    assert read_view(tmp_path / "last-color.png").depth.any()


def test_the_example_is_scored_through_its_entry_point(installed):
    chosen = ["--levels", "L1", "--tasks", "visual_manipulation", "--episodes", "1"]
    status, summary = robomp2(installed, "eval", "tabletop", *chosen, "--policy", "nest")
    assert (status, summary["plugins"], summary["episodes"]) == (0, {"policy": "nest"}, 1)
    assert summary["stages"]["motion"]["cpu"] > 0


@ros
def test_the_example_drives_the_nodes(installed):
    options = ["--scene", "scene.yaml", "--no-paced", "--policy", "nest"]
    status, result = robomp2(installed, "up", "--run", "tidy", *options)
    assert (status, result["motions"]) == (0, 1)
    assert apart(result, "a", "b") < 0.02


@pytest.mark.parametrize(
    "command", [["run"], pytest.param(["up", "--no-paced", "--run"], marks=ros)]
)
def test_a_planner_replaces_the_grammar(installed, command):
    perceiver = ["--perceiver", "robomp2_perception.perceiver:ScenePerceiver"]
    status, result = robomp2(
        installed, *command, "frobnicate", "--planner", "fakes:StarPlanner", *perceiver
    )
    assert status == 0
    assert apart(result, "star", "bowl") < 0.02


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"planner": "bultin"}, 'did you mean "builtin"'),
        ({"policy": "missing"}, "module:Class"),
        ({"policy": "missing:Thing"}, "No module named 'missing'"),
        ({"policy": "fakes:Missing"}, "no attribute 'Missing'"),
        ({"policy": "fakes:chore"}, "not a class"),
        ({"policy": "examples/nest.py:Nest"}, "cannot load"),
        ({"planner": "fakes:Idle"}, "no method `plan`"),
        ({"perceiver": "fakes:Idle"}, "no method `observe`"),
        ({"policy": "fakes:Nosy"}, "only settings, vocabulary, capabilities.*'seed'"),
        ({"policy": "fakes:Idle", "planner": "fakes:StarPlanner"}, "no other plugin"),
    ],
)
def test_a_bad_name_is_refused_before_any_node_starts(names, cause):
    with pytest.raises(BadInput, match=cause):
        sim_nodes(SimOptions(**names))


def test_a_bad_name_leaves_no_results_folder(tmp_path):
    status, result = robomp2(tmp_path, "eval", "tabletop", "--policy", "missing:Thing")
    assert (status, "missing:Thing" in result["message"], os.listdir(tmp_path)) == (2, True, [])


@pytest.mark.parametrize(
    ("names", "code", "cause"),
    [
        ({"policy": "fakes:Reckless"}, Code.OUT_OF_REACH, "(0.10, 0.00)"),
        ({"policy": "fakes:Chatty"}, Code.INVALID_PLAN, "left a bit"),
        ({"policy": "fakes:Broken"}, Code.BAD_INPUT, "weights.pt"),
        ({"perceiver": "fakes:Blind"}, Code.UNKNOWN, "lens cap"),
    ],
)
def test_a_plugin_that_goes_wrong_moves_nothing(table, names, code, cause):
    with Robot(table, table.arm, Settings(), Plugins(**names)) as robot:
        outcome = robot.execute("put the star in the bowl")
    assert (outcome.code, outcome.motions, table.arm.is_parked()) == (code, 0, True)
    assert cause in outcome.message


def test_a_policy_is_held_by_stop_and_never_moves_in_a_dry_run(table):
    with Robot(table, table.arm, Settings(), Plugins(policy="fakes:Restless")) as robot:
        dry = robot.execute("go", dry_run=True)
        robot.arm.stop()
        held = robot.execute("go")
    assert [(o.code, o.motions) for o in (dry, held)] == [(Code.BAD_INPUT, 0), (Code.STOPPED, 0)]


def test_a_policy_is_held_to_the_step_limit():
    play = Player(Conditions("tabletop", plugins=Plugins(policy="fakes:Restless")))
    result, _ = play(Episode("L1", "visual_manipulation", 0))
    assert (result.success, result.ending) == (False, "STOPPED")
    assert 3 <= result.steps <= 5


def test_a_perceiver_gets_frames_and_not_the_world(table):
    sensor = Plugins().make_perceiver(lambda sensor: sensor, Settings(), table)
    assert [name for name in dir(sensor) if not name.startswith("_")] == ["capture"]


def test_a_recorded_frame_is_a_picture_with_its_camera_and_depth(table, tmp_path):
    view = table.capture()
    write_frames(tmp_path, {"goal": view})
    read = read_view(tmp_path / "goal-color.png")
    assert np.array_equal(read.color, view.color)
    assert np.array_equal(read.camera.pose, view.camera.pose)
    assert np.abs(read.depth - view.depth).max() < 1e-4
    (tmp_path / "camera.json").unlink()
    assert read_view(tmp_path / "goal-color.png").camera is None


def test_recording_spares_another_cameras_frames(table, tmp_path):
    (tmp_path / "mine-color.png").touch()
    (tmp_path / "camera.json").write_text("mine")
    write_frames(tmp_path, {"first": table.capture()})
    assert (tmp_path / "camera.json").read_text() == "mine"
    assert read_view(next(tmp_path.glob("*/first-color.png"))).camera
