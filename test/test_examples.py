"""Every example that a model can be shown does what its instruction says."""

import re
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from robomp2.rig import Rig
from robomp2.robot import Robot
from robomp2_core.ports import Instruction
from robomp2_core.settings import Settings
from robomp2_planner.vlm.library import load_examples
from robomp2_sim_bridge.world import LEVELS, open_world, tasks_of

EXAMPLES = {example.name: example for example in load_examples(Settings(home=None))}
CASES = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text())
EPISODES = [name for name, case in CASES["cases"].items() if "episode" in case]


def with_this_tables_marks(example, graph):
    named = dict(re.findall(r'(\d+) "(.*?)"', example.table))
    marks = {thing.name: thing.id for thing in graph}
    return re.sub(r"marked\((\d+)\)", lambda m: f"marked({marks[named[m[1]]]})", example.plan)


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name not in EPISODES])
def test_an_example_ends_as_it_says(cell, name):
    case = CASES["cases"][name]
    scene = CASES["scenes"].get(case.get("scene"), {"objects": []})
    table = cell(*scene["objects"], scene=scene)
    if "after" in case:
        assert table.robot.execute(case["after"]).motions
    plan = with_this_tables_marks(EXAMPLES[name], table.look())
    outcome = table.robot.execute(Instruction(plan=plan))
    assert outcome.status == ("refused" if "refused" in case else "done"), outcome.message
    assert (
        outcome.motions == case["motions"]
        if "motions" in case
        else outcome.motions or "refused" in case
    )
    assert [check for check in case.get("expect", []) if not table.judge.holds(*check)] == []


@pytest.mark.parametrize("name", EPISODES)
def test_an_example_with_pictures_wins_its_episode(name):
    case, plan, settings = CASES["cases"][name], EXAMPLES[name].plan, Settings()
    for words in case.get("words", {}).items():
        plan = plan.replace(*words)
    task, seed = case["episode"]
    with closing(
        open_world("tabletop", settings, scene=None, task=task, seed=seed, paced=False)
    ) as world:
        pictures, rig = (
            dict(zip("abcdefgh", world.task().pictures.values(), strict=False)),
            Rig(world),
        )
        with Robot(rig, rig, settings) as robot:
            outcome = robot.execute(Instruction(pictures=pictures, plan=plan))
        assert world.truth()["success"], outcome.message


def test_every_task_has_its_own_examples_listed():
    path = Path(__file__).parent.parent / "src/robomp2/robomp2/data/own_examples.yaml"
    own = yaml.safe_load(path.read_text())
    assert set(own) == {task for level in LEVELS for task in tasks_of("tabletop", level)}
    assert {name for names in own.values() for name in names} <= EXAMPLES.keys()
