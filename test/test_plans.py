import ast
import re
from pathlib import Path

import pytest

from robomp2_core.errors import Code
from robomp2_core.ports import Instruction
from robomp2_planner.agent import declarations

ROOT = Path(__file__).parent.parent
FIRST_MOVE = 'pick_place(find("the star"), into(find("the bowl")))\n'


def test_the_example_plan_runs(cell):
    table = cell()
    outcome = table.robot.execute(Instruction(plan=(ROOT / "examples/tidy.plan").read_text()))
    assert outcome.status == "done"
    assert table.judge.count_in(2, "tray", "red_block", "blue_block")
    assert table.judge.at("star", 0.62, -0.15)


@pytest.mark.parametrize(
    ("rest", "code", "cause"),
    [
        ('pick_place("star", 3)', Code.INVALID_PLAN, "line 2"),
        ("launch()", Code.INVALID_PLAN, "launch"),
        ("x = (", Code.INVALID_PLAN, "type-check"),
        ("while True:\n    pass", Code.INVALID_PLAN, "loop"),
        ("while True:\n    table()", Code.INVALID_PLAN, "loop"),
        ("x = [0] * 10**10", Code.INVALID_PLAN, "limit"),
        ('open("plan.txt", "w")', Code.INVALID_PLAN, "files"),
        ("import subprocess", Code.INVALID_PLAN, "subprocess"),
        ('rotate(find("the heart"), float("nan"))', Code.INVALID_PLAN, "finite"),
        ("print(1 / len([]))", Code.INVALID_PLAN, "ZeroDivisionError"),
        ('pick_place(find("the heart"), at(2, 0))', Code.OUT_OF_REACH, "reach"),
        ('try:\n    find("the ring")\nexcept Exception:\n    pass', Code.NOT_FOUND, "ring"),
    ],
)
def test_a_fault_anywhere_in_a_plan_stops_all_of_it(cell, rest, code, cause):
    table = cell()
    outcome = table.robot.execute(Instruction(plan=FIRST_MOVE + rest))
    assert (outcome.code, outcome.motions) == (code, 0), outcome.message
    assert cause in outcome.message
    assert not table.judge.moved()


def test_the_manual_shows_the_api_as_it_is():
    page = (ROOT / "docs/plans.md").read_text()
    (listing,) = re.findall(r"```pyi\n(.*?)\n```", page, re.DOTALL)
    assert ast.dump(ast.parse(listing)) == ast.dump(ast.parse(declarations()))
