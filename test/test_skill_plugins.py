"""Users' skills: installed from outside, planned by both planners, and kept to the limits."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from conftest import item
from mock_server import plan, text_of
from robomp2_core.errors import BadInput, Code
from robomp2_core.goals import Call
from robomp2_core.job import Job
from robomp2_core.moves import Move
from robomp2_core.ports import Instruction, Transfer
from robomp2_core.skill import Skill, Thing, load_skills
from robomp2_planner.agent import declarations
from test_cli import robomp2

EXAMPLE = Path(__file__).parent.parent / "examples" / "skill"
BLOCKS = item("a", "block", "red", [0.5, -0.2]), item("b", "block", "blue", [0.5, 0.3])


@dataclass
class Hop(Skill):
    """Carry an object to the right, with a motion of its own."""

    thing: Thing
    distance: float = 0.1
    lift: float = 0.2
    overshoot: float = 0.0

    verbs = ("hop", "bunny hop")

    def effect(self, graph):
        x, y = graph[self.thing].xy
        return [Move(self.thing, (x, y + self.distance))]

    def motions(self, graph, tool):
        (x, y), z = graph[self.thing].xy, graph[self.thing].top
        return [Transfer((x, y, z), (x, y + self.distance + self.overshoot, z), 0, self.lift)]


@dataclass
class Faulty(Hop):
    """It divides by zero."""

    verbs = ("fumble",)

    def check(self, graph):
        return 1 / 0


@dataclass
class Rotate(Hop):
    """Its name is taken."""


@dataclass
class Mute(Hop):
    """It has no verb."""

    verbs = ()


@dataclass
class Sly(Hop):
    """It would turn a ban into an order."""

    verbs = ("not",)


@dataclass
class Vague(Hop):
    """A plan could not give it this field."""

    how: dict | None = None


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, EXAMPLE]
    subprocess.run(pip, check=True)
    return folder


@pytest.fixture
def installed(site, monkeypatch):
    """For the processes that a test starts."""
    monkeypatch.setenv("PYTHONPATH", f"{site}{os.pathsep}{os.environ.get('PYTHONPATH', '')}")


@pytest.fixture
def table(cell):
    return cell(*BLOCKS, skills=(f"{__name__}:Hop", f"{__name__}:Faulty"))


def test_an_installed_skill_is_planned_by_the_grammar_and_rehearsed(installed, tmp_path):
    status, result = robomp2(
        tmp_path, "run", "wiggle both blocks by 30 degrees anticlockwise", "--dry-run"
    )
    assert (status, len(result["moves"]), result["motions"]) == (0, 4, 0)
    assert "shake(thing=item, degrees=-30)" in result["plan"]
    status, result = robomp2(tmp_path, "run", "put the star in the bowl and shake it")
    assert (status, result["motions"]) == (3, 0)
    assert "must stand on the table" in result["message"]


def test_an_installed_skill_is_planned_by_a_model_and_runs_on_the_nodes(
    installed, tmp_path, server
):
    pytest.importorskip("robomp2_msgs", reason="the workspace is not sourced: use `make test`")
    server.model(plan("shake(find('the letter'), 40)"))
    options = "--no-paced", "--planner", "vlm", "--model", "mock", "--base-url", server.url
    status, result = robomp2(tmp_path, "up", "--run", "give the letter a good wiggle", *options)
    assert (status, result["motions"], result["model"]["prompt_tokens"]) == (0, 2, 700)
    assert result["moves"][0].endswith("by -40 degrees")
    assert abs(result["world"]["letter"]["yaw_deg"]) < 5
    assert "shake(thing, degrees=45.0) # Twist" in text_of(server.requests[0]["messages"][0])


def test_a_skills_own_motions_are_made_and_later_steps_see_its_effect(table):
    outcome = table.robot.execute("bunny hop the red block 5 cm twice, then put the blue one on it")
    assert outcome.status == "done", outcome.message
    assert table.judge.moved_by("a", 0, 0.1) and table.judge.on("b", "a")


@pytest.mark.parametrize(
    ("call", "code", "cause"),
    [
        ("hop(a, overshoot=0.9)", Code.OUT_OF_REACH, "out of reach"),
        ("hop(a, lift=0.9)", Code.OUT_OF_REACH, "out of reach"),
        ("hop(a, lift=0.01)", Code.INFEASIBLE, "below the top"),
        ("hop(a, 0.5)", Code.INFEASIBLE, "blue block"),
        ("hop(a, 'far')", Code.INVALID_PLAN, "type-check"),
        ("hop(a, float('nan'))", Code.INVALID_PLAN, "finite"),
        ("faulty(a)", Code.INVALID_PLAN, "ZeroDivisionError"),
    ],
)
def test_a_skill_that_breaks_a_limit_moves_nothing(table, call, code, cause):
    outcome = table.robot.execute(Instruction(plan=f"a = find('red')\nrotate(a, 20)\n{call}"))
    assert (outcome.code, outcome.motions) == (code, 0) and cause in outcome.message


def test_a_false_prediction_is_found_out(table):
    outcome = table.robot.execute(Instruction(plan="hop(find('red'), overshoot=0.05)"))
    assert (outcome.code, outcome.motions) == (Code.MISPLACED, 1)


def test_a_verb_cannot_take_over_a_denial(cell):
    with pytest.raises(BadInput, match='verb "not"'):
        cell(skills=(f"{__name__}:Sly",))


def test_degrees_never_fill_a_distance(table):
    outcome = table.robot.execute("hop the red block by 30 degrees")
    assert outcome.code == Code.NOT_UNDERSTOOD and "degrees" in outcome.message


@pytest.mark.parametrize(
    ("call", "cause"),
    [(Call("hip", {}), 'did you mean "hop"'), (Call("hop", {"thing": 1, "speed": 9}), "speed")],
)
def test_a_direct_goal_is_checked(table, call, cause):
    with pytest.raises(BadInput, match=cause):
        table.robot.skills.run(call, Job())


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Rotate", "already"), ("Mute", "verbs"), ("Vague", "fields"), ("Path", "dataclass")],
)
def test_a_badly_declared_skill_is_named(name, cause):
    with pytest.raises(BadInput, match=cause):
        declarations(load_skills(f"{__name__}:{name}"))
