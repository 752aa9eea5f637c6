"""The agent's success comes from pixels and words: it needs them, and it needs nothing else."""

import random
import re
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from robomp2.robot import Robot
from robomp2_core.job import Stage
from robomp2_core.settings import Settings
from robomp2_sim_bridge import vimabench
from robomp2_sim_bridge.suite.episode import Episode
from robomp2_sim_bridge.world import tasks_of

TASKS = [(level, task) for level in ("L1", "L4") for task in tasks_of("tabletop", level)]
VERB = r"(?i)\b(put|rotate|rearrange|follow|stack|sweep|\w+(?= all \w+.*objects\.$))\b"


def rehearsed(view, arm, instruction):
    with Robot(SimpleNamespace(capture=lambda _: view), arm, Settings()) as robot:
        outcome = robot.execute(instruction, dry_run=True)
    assert outcome.status == "done", outcome.message
    return [step.text for step in outcome.steps(Stage.REHEARSED)]


def renumbered(view, seed):
    numbers = np.append(0, np.random.default_rng(seed).permutation(200) + 1)
    return replace(view, labels=numbers[view.labels])


@pytest.mark.parametrize("task", ["visual_manipulation", "rearrange", "sweep_without_exceeding"])
def test_shuffling_mask_ids_changes_nothing(task):
    with closing(Episode("L1", task, 1, masks=True)) as world:
        view, asked = world.capture(), world.task()
        expected = rehearsed(view, world.arm, asked)
        for seed in range(2):
            pictures = {name: renumbered(picture, seed) for name, picture in asked.pictures.items()}
            again = rehearsed(renumbered(view, seed), world.arm, replace(asked, pictures=pictures))
            assert again == expected != []


class StandIn:
    """Two squares, in the form in which VIMABench gives things, with ids and names to choose."""

    def __init__(self, ids, names):
        self.prompt = f"Put the {{{names[0]}}} into the {{{names[1]}}}."
        squares = [(ids[0], (200, 40, 40), 40, 60, 16), (ids[1], (40, 160, 60), 40, 150, 50)]
        self.seen = self._drawn(squares) | {"ee": 0}
        self.prompt_assets = {
            name: self._drawn([square], {"obj_id": square[0], "obj_name": name})
            for name, square in zip(names, squares, strict=True)
        }
        self.meta_info = {"obj_id_to_info": dict(zip(ids, names, strict=True))}
        self.action_space = {"pose0_position": SimpleNamespace(contains=lambda _: True)}

    def _drawn(self, squares, info=None):
        color, segments = np.full((3, 128, 256), 47, np.uint8), np.ones((128, 256), np.uint8)
        for number, rgb, row, column, side in squares:
            window = np.s_[row : row + side, column : column + side]
            color[:, *window], segments[window] = np.reshape(rgb, (3, 1, 1)), number
        return {"rgb": {"top": color, "front": color}, "segm": {"top": segments, "obj_info": info}}

    def reset(self):
        return self.seen

    def seed(self, _):
        pass

    def close(self):
        pass


@pytest.mark.parametrize("masks", [False, True])
def test_falsified_ids_and_metadata_change_nothing_that_crosses_the_bridge(monkeypatch, masks):
    def crossing(env):
        specs = {"test": {"placement_generalization": {"task": None}}}
        benchmark = SimpleNamespace(PARTITION_TO_SPECS=specs, make=lambda *_, **__: env)
        monkeypatch.setattr(vimabench, "_benchmark", lambda: benchmark)
        with closing(vimabench.VimaBench("L1", "task", 0, masks=masks)) as world:
            view, asked = world.capture(), world.task()
            labels = [v.labels.tolist() for v in (view, *asked.pictures.values()) if masks]
            return asked.text, list(asked.pictures), labels, rehearsed(view, world.arm, asked)

    true = crossing(StandIn((6, 5), ("dragged_obj", "base_obj")))
    assert true == crossing(StandIn((5, 6), ("base_obj", "dragged_obj")))
    assert true[-1] == ["move the red block #1 into the green block #2"]


@pytest.mark.parametrize(("level", "task"), TASKS)
def test_a_scrambled_or_negated_prompt_moves_nothing(level, task):
    with closing(Episode(level, task, 1)) as world, Robot(world, world.arm, Settings()) as robot:
        asked, chance = world.task(), random.Random(0)
        words = asked.text.split()
        spoilt = [
            " ".join(chance.sample(words, len(words))),
            re.sub(VERB, r"do not \1", asked.text, count=1),
        ]
        for text in spoilt:
            assert text != asked.text
            outcome = robot.execute(replace(asked, text=text))
            assert (outcome.status, world.truth()["steps"]) == ("refused", 0), text


def test_a_negated_noun_is_obeyed():
    with closing(Episode("L1", "rotate", 1)) as world:
        view, asked = world.capture(), world.task()
        moves = [
            rehearsed(view, world.arm, replace(asked, text=f"Rotate {phrase} 30 degrees"))
            for phrase in ("{picture1}", "everything that is not {picture1}")
        ]
    assert all(moves)
    assert not set(moves[0]) & set(moves[1])
