"""What pictures teach, textures, keyframes and sweeping, alone and in new combinations."""

import math
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import item, open_cell
from robomp2.robot import Robot
from robomp2_core.errors import BadInput, Code, Infeasible
from robomp2_core.goals import Sweep
from robomp2_core.job import Stage
from robomp2_core.moves import predict
from robomp2_core.ports import Instruction
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_perception.perceiver import ScenePerceiver, perceive
from robomp2_primitives.sweeping import next_stroke
from robomp2_sim_bridge.camera import looking_at, render
from robomp2_sim_bridge.world import open_world, tasks_of

TABLE = [
    item("tall", "cylinder", "red", [0.40, -0.35], height=0.07),
    item("short", "cylinder", "blue", [0.40, -0.18], height=0.02),
    item("shorter", "cylinder", "green", [0.40, 0.0], height=0.02),
    item("letter", "letter L", "yellow", [0.60, -0.33], size=0.07),
    item("striped", "block", "red", [0.60, -0.15], pattern="striped", pattern_color="blue"),
    item("plain", "block", "red", [0.62, 0.02]),
    item("tray", "tray", "red", [0.5, 0.3], size=0.24, pattern="striped", pattern_color="blue"),
]
PICTURES = {
    "high": [item("a", "hexagon", "purple", [0.5, 0.1], height=0.06)],
    "low": [item("a", "hexagon", "purple", [0.45, -0.1], height=0.02)],
    "form": [item("a", "cylinder", "gray", [0.55, 0.2])],
    "before": [item("a", "letter F", "cyan", [0.5, 0], size=0.07)],
    "turned": [item("a", "letter F", "cyan", [0.5, 0], size=0.07, yaw_deg=-60)],
    "shifted": [item("a", "letter F", "cyan", [0.58, 0], size=0.07)],
    "scene": [item("a", "letter L", "yellow", [0.5, 0.3], size=0.07), TABLE[0]],
}
ZORBIER = "{high} is zorbier than {low}. "
SWEEPING = {
    "tool": "spatula",
    "markings": [
        {"shape": "zone", "color": "green", "xy": [0.5, 0.25], "size": 0.22, "yaw_deg": -90},
        {"shape": "line", "color": "orange", "xy": [0.5, 0.1], "size": 0.16},
    ],
}
CUBES = [
    item("a", "block", "red", [0.5, -0.1], size=0.03),
    item("b", "block", "red", [0.42, -0.25], size=0.03),
    item("c", "block", "blue", [0.6, -0.2], size=0.03),
]


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    views = {}
    for name, objects in PICTURES.items():
        with ExitStack() as stack:
            views[name] = open_cell(stack, tmp_path_factory.mktemp("p"), objects).world.capture()
    return views


@pytest.fixture(scope="module")
def rehearse(tmp_path_factory, pictures):
    with ExitStack() as stack:
        robot = open_cell(stack, tmp_path_factory.mktemp("table"), TABLE).robot

        def say(text):
            shown = {name: view for name, view in pictures.items() if f"{{{name}}}" in text}
            return robot.execute(Instruction(text, shown), dry_run=True)

        yield say


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (ZORBIER + "Put the zorbiest cylinder in the tray", ["red cylinder"]),
        ("{low} is more glim than {high}, put the least glim cylinder in the tray", ["red cyl"]),
        ("This is a toma {form}. Put all the tomas in the tray", ["cylinder"] * 3),
        ("{form} is a toma and put the green toma in the tray", ["green cylinder"]),
        (
            ZORBIER + "Call {form} a toma. Stack the red block on the less zorbier blue toma",
            ["the red block"],
        ),
        (
            "To whirl means: from {before} to {turned}. Whirl the letter",
            ["turn the yellow letter L"],
        ),
        (
            "Nudge is defined as this. From {before} to {shifted}. Nudge the letter",
            ["(0.68, -0.33)"],
        ),
        ("Put the yellow object in {scene} into the striped container", ["letter L"]),
        ("Put everything with the same texture as the tray in it", ["striped red block"]),
        ("Put everything with the same profile as the tray in it", ["block"] * 2),
        ("Put the red and blue striped block on the blue cylinder", ["striped red block"]),
        ("Put the red objects in the tray", ["the red cylinder", "the red block"]),
    ],
)
def test_abilities_combine(rehearse, text, moves):
    outcome = rehearse(text)
    assert outcome.status == "done", outcome.message
    steps = [step.text for step in outcome.steps(Stage.REHEARSED)]
    assert len(steps) == len(moves), steps
    assert all(any(move in step for step in steps) for move in moves), steps


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (
            "{high} is zorbier than {high}. Move the zorbier cylinder left",
            Code.AMBIGUOUS,
            "zorbier",
        ),
        (
            ZORBIER + "{low} is zorbier than {high}. Lift the zorbiest, put it in the tray",
            Code.AMBIGUOUS,
            "zorbier",
        ),
        ("To whirl means this. Whirl {form}", Code.NOT_UNDERSTOOD, "show what"),
        ("To whirl means: {before} to {before}. Whirl the letter", Code.AMBIGUOUS, "nothing move"),
        (
            "To whirl means: {before} to {turned}, {before} to {shifted}. Whirl the letter",
            Code.AMBIGUOUS,
            "same motion",
        ),
        ("This is a toma {form}.", Code.NOT_UNDERSTOOD, "anything"),
        ("This is a toma {high}. Put the toma in the tray", Code.NOT_FOUND, "toma"),
        ("Put the blue object in {scene} into the tray", Code.NOT_FOUND, "blue object"),
        ("Put the wooden block in the tray", Code.NOT_FOUND, "wooden"),
        ("Put the checkered block in the tray", Code.NOT_FOUND, "checkered"),
        ("Follow this motion for the letter: {scene} {before}", Code.NOT_FOUND, "{before}"),
        ("Sweep the letter into the tray", Code.INFEASIBLE, "spatula"),
    ],
)
def test_a_bad_lesson_or_an_absent_texture_is_refused(rehearse, text, code, cause):
    outcome = rehearse(text)
    assert (outcome.code, cause in outcome.message) == (code, True), outcome.message


def test_a_taught_adjective_works_inside_put_all_and_then_restore(cell, pictures):
    table, seen = cell(*TABLE), []
    table.world.watch(lambda _: seen.append(table.judge.count_in(2, "tray", "short", "shorter")))
    text = ZORBIER + "Put all the less zorbier cylinders in the tray, then restore them"
    outcome = table.robot.execute(Instruction(text, {k: pictures[k] for k in ("high", "low")}))
    assert (outcome.status, outcome.motions) == ("done", 4), outcome.message
    assert any(seen)
    assert not table.judge.moved()


@pytest.mark.parametrize(
    ("level", "task"), [(level, t) for level in ("L1", "L4") for t in tasks_of("tabletop", level)]
)
@pytest.mark.parametrize("seed", [1, 3])
def test_the_agent_passes_each_kind_of_task(level, task, seed):
    options = {"scene": None, "task": f"{level}/{task}", "seed": seed, "paced": False}
    with (
        closing(open_world("tabletop", Settings(), **options)) as world,
        Robot(world, world.arm, Settings()) as robot,
    ):
        outcome = robot.execute(world.task())
        assert world.truth()["success"], (outcome.message, world.truth())
        assert outcome.status == "done", outcome.message


def test_sweeping_goes_around_what_must_not_be_touched(cell):
    table, gaps = cell(*CUBES, scene=SWEEPING), []
    line = next(thing for thing in table.look() if thing.name == "orange line").footprint

    def measure(_):
        x, y, _ = table.world.truth()["a"]["xyz"]
        gaps.append(math.hypot(max(abs(x - 0.5) - 0.08, 0), max(abs(y - 0.1) - 0.009, 0)))

    assert line.bounds == pytest.approx((0.42, 0.091, 0.58, 0.109), abs=0.004)
    table.world.watch(measure)
    outcome = table.robot.execute("sweep the red blocks into the zone without touching the line")
    assert outcome.status == "done", outcome.message
    assert min(gaps) > 0.015
    assert set(table.judge.moved()) == {"a", "b"}
    assert (
        len(table.robot.execute("sweep the blocks in the zone into the zone").steps("moving")) == 0
    )
    for name in "ab":
        assert table.world.truth()[name]["xyz"][:2] == pytest.approx((0.5, 0.25), abs=0.095)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sweep the blue block into the zone without crossing the line", "no way"),
        ("sweep the blue block into the line", "no open zone"),
        ("sweep the blue block into the zone without exceeding the zone", "no line"),
        ("put the blue block in the zone", "suction cup"),
    ],
)
def test_a_sweep_that_cannot_be_made_moves_nothing(cell, text, cause):
    outcome = cell(*CUBES, scene=SWEEPING).robot.execute(text)
    assert (outcome.code, outcome.motions) == (Code.INFEASIBLE, 0), outcome.message
    assert cause in outcome.message


def test_a_cup_puts_things_in_a_marked_zone_and_leaves_the_tape_alone(cell):
    table = cell(*CUBES, scene={"markings": SWEEPING["markings"]})
    assert table.robot.execute("put everything in the zone").motions == 3
    assert all(abs(body["xyz"][1] - 0.25) < 0.095 for body in table.world.truth().values())
    assert "marked on the table" in table.robot.execute("move the line 5 cm left").message


def test_no_stroke_crosses_a_line_or_another_object_from_anywhere(cell):
    table = cell(*CUBES, scene=SWEEPING)
    start, tool = table.look(), table.world.arm.capabilities
    cube, zone, line = (
        next(t for t in start if t.name == n) for n in ("blue block", "green zone", "orange line")
    )
    goal = Sweep((cube.id,), zone.id, not_touching=(line.id,))

    @settings(max_examples=15)
    @given(st.floats(0.54, 0.7), st.floats(-0.44, 0.0).filter(lambda y: abs(y + 0.1) > 0.06))
    def check(x, y):
        graph = start.updated([cube.carried(cube.xy, (x, y), 0, 0)])
        for _ in range(4):
            if not (stroke := next_stroke(graph, goal, tool)):
                break
            after = predict(graph, stroke.move)
            swept = (graph[cube.id].footprint | after[cube.id].footprint).convex_hull
            assert not any(swept.intersects(t.footprint) for t in start if t not in (cube, zone))
            graph = after
        assert zone.outline.convex_hull.contains(graph[cube.id].footprint)

    check()
    with pytest.raises(BadInput):
        next_stroke(start, replace(goal, count=2), tool)
    with pytest.raises(Infeasible):
        next_stroke(start, replace(goal, objects=(line.id,)), tool)


def colour_only(world, eye):
    camera = looking_at(eye, (0.5, 0, 0), 320, 240, 20)
    return View(render(world.physics.client, camera)[0], camera)


def test_a_second_camera_gives_heights_where_there_is_no_depth(cell):
    world = cell(*TABLE[:2], item("c", "block", "green", [0.6, 0.2], height=0.045)).world
    top, side = colour_only(world, (0.52, 0, 3.4)), colour_only(world, (2.9, 0, 2.4))
    alone, fused = (perceive(replace(top, others=more), Settings()).graph for more in ((), (side,)))
    names = ("red cylinder", "blue cylinder", "green block")
    heights = [[next(t.height for t in g if t.name == n) for n in names] for g in (alone, fused)]
    assert np.ptp(heights[0]) < 1e-9
    assert heights[1] == pytest.approx([0.07, 0.02, 0.045], abs=0.008)


def test_a_picture_finds_an_object_that_shares_a_colour_with_its_tray(cell):
    letter = item(
        "a", "letter T", "blue", [0.5, 0.1], size=0.1, pattern="striped", pattern_color="yellow"
    )
    tray = item("b", "tray", "blue", [0.48, 0.12], size=0.26, pattern="dotted", pattern_color="red")
    picture = colour_only(cell(letter | {"xy": [0.55, -0.1], "yaw_deg": 70}).world, (0.52, 0, 3.4))
    view = colour_only(cell(letter, tray).world, (0.52, 0, 3.4))
    perceiver = ScenePerceiver(type("Still", (), {"capture": lambda *_: view})(), Settings())
    shown = min(perceiver.parse(picture).graph, key=lambda t: math.dist(t.xy, (0.55, -0.1)))
    graph = perceiver.observe(0, sought=[shown]).graph
    found = min(graph, key=lambda thing: abs(thing.outline.area - shown.outline.area))
    assert found.outline.area == pytest.approx(shown.outline.area, rel=0.1)
    assert math.dist(found.xy, (0.5, 0.1)) < 0.01
    assert graph.support(found)
