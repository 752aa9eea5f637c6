import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from conftest import item
from robomp2.robot import Robot
from robomp2_core.geometry import wrap
from robomp2_core.ports import Instruction
from robomp2_core.relations import edges
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_perception.perceiver import perceive
from robomp2_sim_bridge import camera

SHAPES = ["block", "cylinder", "ring", "star", "triangle", "hexagon", "heart", "cross", "letter F"]
COLORS = [
    "red",
    "orange",
    "yellow",
    "green",
    "cyan",
    "blue",
    "purple",
    "pink",
    "brown",
    "white",
    "gray",
]


def facts(graph):
    """The objects' names, and what rests on or in what."""
    name = {thing.id: thing.name for thing in graph}
    resting = {f"{name[a]} {r} {name[b]}" for a, r, b in edges(graph) if r in ("on", "in")}
    return sorted(name.values()), resting


@pytest.mark.parametrize("seed", range(6))
def test_random_objects_get_their_words_pose_and_size(cell, seed):
    random = np.random.default_rng(seed)
    objects = [
        item(
            f"o{k}",
            str(shape),
            str(random.choice(COLORS)),
            [0.35 + 0.15 * (k % 3) + random.uniform(-0.01, 0.01), -0.35 + 0.35 * (k // 3)],
            size=random.uniform(0.045, 0.08),
            yaw_deg=random.uniform(-180, 180),
        )
        for k, shape in enumerate(random.permutation(SHAPES))
    ]
    graph = cell(*objects, sensor_noise=bool(seed % 2)).look()
    assert len(graph.objects) == len(objects)
    for true in objects:
        seen = min(graph, key=lambda thing: math.dist(thing.xy, true["xy"]))
        assert seen.name == f"{true['color']} {true['shape']}"
        assert math.dist(seen.xy, true["xy"]) < 0.003
        assert seen.size == pytest.approx(true["size"], rel=0.08)
        if true["shape"] in ("heart", "letter F"):
            assert abs(wrap(seen.yaw - math.radians(true["yaw_deg"]))) < 0.1


@pytest.mark.parametrize("noise", [False, True])
def test_touching_stacked_contained_and_patterned_objects(cell, noise):
    graph = cell(
        item("a", "block", "red", [0.4, -0.3]),
        item("b", "block", "blue", on_top_of="a"),
        item("c", "star", "yellow", on_top_of="b", size=0.06, yaw_deg=30),
        item("d", "block", "orange", [0.6, -0.3]),
        item("e", "block", "orange", [0.6, -0.25]),
        item("f", "cylinder", "pink", [0.65, -0.25]),
        item("g", "bowl", "green", [0.6, 0.25]),
        item("h", "heart", "green", inside="g"),
        item("i", "block", "purple", [0.4, 0.0], pattern="striped"),
        item("j", "cylinder", "cyan", [0.6, 0.0], pattern="dotted", size=0.06),
        item("k", "block", "brown", [0.35, 0.3], pattern="checkered"),
        sensor_noise=noise,
    ).look()
    names, resting = facts(graph)
    assert names == [
        *(
            "blue block",
            "checkered brown block",
            "dotted cyan cylinder",
            "green bowl",
            "green heart",
        ),
        *(
            "orange block",
            "orange block",
            "pink cylinder",
            "red block",
            "striped purple block",
            "yellow star",
        ),
    ]
    assert resting == {
        "blue block on red block",
        "yellow star on blue block",
        "green heart in green bowl",
    }


def test_ids_last_when_objects_are_moved_hidden_and_uncovered(cell):
    table = cell(
        item("small", "heart", "red", [0.5, -0.2], size=0.04),
        item("twin", "heart", "red", [0.4, 0.3], size=0.04),
        item("big", "block", "blue", [0.5, 0.1], size=0.08),
    )
    small, twin, big = (
        min(table.look(), key=lambda t: math.dist(t.xy, xy)).id
        for xy in ((0.5, -0.2), (0.4, 0.3), (0.5, 0.1))
    )
    table.shove("twin", 0.65, 0.35)
    assert math.dist(table.look()[twin].xy, (0.65, 0.35)) < 0.003
    assert table.robot.execute("put the block on the left heart").status == "done"
    graph = table.look()
    assert not graph[small].visible
    assert graph.support(graph[big]).id == small
    assert table.robot.execute("put the heart under the block at 0.35, -0.35").status == "done"
    assert table.judge.at("small", 0.35, -0.35)
    assert {thing.id for thing in table.look()} == {small, twin, big}


def test_an_object_that_is_taken_away_leaves_the_graph(cell):
    table = cell(item("a", "block", "red", [0.5, -0.2]), item("b", "star", "blue", [0.5, 0.2]))
    assert len(table.look().objects) == 2
    table.shove("a", 3, 3)
    assert facts(table.look())[0] == ["blue star"]


def test_a_still_table_is_not_analysed_again_but_a_nudge_is_seen(cell):
    table = cell(item("a", "heart", "blue", [0.5, -0.2], size=0.035), sensor_noise=True)
    assert table.look() is table.look()
    table.shove("a", 0.5, -0.197)
    assert table.look().objects[0].xy[1] == pytest.approx(-0.197, abs=0.0012)


def test_with_no_camera_pose_the_table_is_found_and_nothing_can_be_moved(cell):
    table = cell(item("a", "block", "red", [0.45, -0.1]), item("b", "star", "blue", [0.6, 0.1]))
    lens = camera.looking_at((1.0, 0.4, 0.6), (0.5, 0.0, 0.0), 640, 480, 50)
    color, depth, _ = camera.render(table.world.physics.client, lens)
    view = View(color, replace(lens, base_from_camera=None), depth)
    graph = perceive(view, Settings()).graph
    block, star = sorted(graph, key=lambda thing: -thing.height)
    assert (graph.frame, block.name, star.name) == ("table", "red block", "blue star")
    assert (block.height, math.dist(block.xy, star.xy)) == pytest.approx((0.05, 0.25), abs=0.003)
    table.world.capture = lambda after: replace(view, stamp=after)
    with Robot(table.world, table.world.arm, Settings()) as robot:
        outcome = robot.execute("put the star on the block")
    assert (outcome.status, "pose is not known" in outcome.message) == ("refused", True)


def test_colour_alone_separates_touching_and_contained_objects(cell):
    world = cell(
        item("a", "block", "red", [0.5, -0.3], height=0.01),
        item("b", "block", "blue", [0.5, -0.25], height=0.01),
        item("c", "bowl", "green", [0.5, 0.2]),
        item("d", "star", "yellow", inside="c", size=0.07),
    ).world
    graph = perceive(replace(world.capture(), depth=None), Settings()).graph
    by_color = {thing.colors[0]: thing for thing in graph}
    assert (len(graph.objects), set(by_color)) == (4, {"red", "blue", "green", "yellow"})
    assert graph.support(by_color["yellow"]) is by_color["green"]


def drawn_triangle(color):
    canvas = np.full((500, 600, 3), 255, np.uint8)
    return View(
        cv2.fillPoly(canvas, [np.array([(100, 400), (500, 400), (300, 54)])], color, cv2.LINE_AA)
    )


def test_a_drawing_or_a_crop_picks_out_its_object(cell):
    table = cell(
        item("a", "triangle", "red", [0.4, -0.3], yaw_deg=20),
        item("b", "star", "red", [0.6, -0.3]),
        item("c", "triangle", "blue", [0.5, -0.1]),
        item("d", "bowl", "green", [0.5, 0.25]),
    )
    view = table.world.capture()
    column, row = view.camera.project(np.array([0.5, 0.25, 0.02])).astype(int)
    crop = View(view.color[row - 60 : row + 60, column - 60 : column + 60])
    absent = table.robot.execute(
        Instruction("put {x} in {y}", {"x": drawn_triangle((250, 220, 0)), "y": crop})
    )
    assert absent.code.name == "NOT_FOUND"
    outcome = table.robot.execute(
        Instruction("put the {x} in {y}", {"x": drawn_triangle((255, 0, 0)), "y": crop})
    )
    assert outcome.status == "done"
    assert table.judge.moved() == {"a"}
    assert table.judge.inside("a", "d")


def test_a_picture_of_the_table_is_a_goal(cell):
    def objects(block, star, ring):
        return (
            item("a", "block", "red", block),
            item("b", "star", "yellow", star, size=0.07),
            item("c", "ring", "blue", ring),
        )

    goal = cell(*objects([0.6, 0.2], [0.4, -0.2], [0.4, 0.3])).world.capture().color
    table = cell(*objects([0.4, -0.2], [0.6, 0.2], [0.4, 0.3]))
    assert (
        table.robot.execute(Instruction("make it look like {goal}", {"goal": View(goal)})).status
        == "done"
    )
    assert table.judge.at("a", 0.6, 0.2)
    assert table.judge.at("b", 0.4, -0.2)
    assert table.judge.moved() == {"a", "b"}
