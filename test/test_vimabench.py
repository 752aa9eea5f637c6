import importlib.util
import re
from contextlib import closing

import pytest

from robomp2.evaluation import Episode, Result, play, score
from robomp2_core.settings import Settings
from robomp2_sim_bridge.vimabench import VimaBench

upstream = pytest.mark.skipif(
    not importlib.util.find_spec("vima_bench"), reason="VIMABench is not on PYTHONPATH"
)


def test_each_task_and_each_level_weighs_the_same():
    marks = {("L1", "a"): [True, True, True, False], ("L1", "b"): [False], ("L2", "a"): [True]}
    results = [
        Result(Episode(*key, 0), mark, 1, "", "") for key, some in marks.items() for mark in some
    ]
    scores = score(results)
    assert scores["levels"]["L1"] == {
        "success": 37.5,
        "episodes": 5,
        "tasks": {"a": 75.0, "b": 0.0},
    }
    assert scores["mean"] == 68.8


@upstream
def test_only_pixels_and_words_cross_the_bridge():
    with closing(VimaBench("L1", "visual_manipulation", 0)) as world:
        task, view = world.task(), world.capture()
    assert re.findall(r"\{(.*?)\}", task.text) == list(task.pictures) == ["picture1", "picture2"]
    assert all(
        v.depth is None and v.color.shape == (128, 256, 3) for v in (view, *task.pictures.values())
    )


@upstream
@pytest.mark.parametrize("task", ["visual_manipulation", "rotate", "rearrange"])
def test_an_episode_succeeds(task):
    assert play(Settings(), Episode("L1", task, 0)).success
