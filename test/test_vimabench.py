import importlib.util
import re
from contextlib import closing

import pytest

from robomp2.evaluation.player import Player
from robomp2.evaluation.records import Conditions, Episode
from robomp2_sim_bridge.vimabench import VimaBench

upstream = pytest.mark.skipif(
    not importlib.util.find_spec("vima_bench"), reason="VIMABench is not on PYTHONPATH"
)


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
    result, _ = Player(Conditions("vimabench"))(Episode("L1", task, 0))
    assert result.success
