"""A sample of the instruction benchmark, end to end and with sensor noise."""

from pathlib import Path

import pytest
import yaml

from instructions import run_case
from robomp2_core.settings import Settings

DATA = yaml.safe_load(
    (Path(__file__).parent.parent / "benchmarks/instructions/tuning.yaml").read_text()
)


@pytest.mark.parametrize("case", DATA["cases"][::8], ids=lambda case: case["say"][:40])
def test_it_ends_right_or_is_refused(case):
    verdict, outcome = run_case(DATA["scenes"], Settings(sensor_noise=True), case)
    assert verdict == ("refused" if "refuse" in case else "right"), outcome.message


def test_the_judge_notices_a_wrong_result():
    scenes = {"s": {"objects": [{"name": "a", "shape": "block", "xy": [0.5, 0]}]}}
    case = {
        "scene": "s",
        "say": "block 10 cm left",
        "moves": ["a"],
        "expect": [["moved_by", "a", 0, 0.1]],
    }
    assert run_case(scenes, Settings(), case)[0] == "missed"
    assert run_case(scenes, Settings(), case | {"moves": []})[0] == "wrong_object"
