from dataclasses import replace

import pytest

from conftest import item
from robomp2_core.errors import Busy, Cancelled, Code, Unavailable
from robomp2_core.job import Job, Stage
from robomp2_primitives.lease import Lease

RED = item("red", "block", "red", [0.45, -0.2])
BLUE = item("blue", "block", "blue", [0.6, -0.1])
BOWL = item("bowl", "bowl", "green", [0.55, 0.25])


def spoil(table, times, **offsets):
    """Make the arm's next transfers land off their aim."""
    transfer, left = table.world.arm.transfer, [times]

    def clumsy(aim, job):
        left[0] -= 1
        off = {k: (getattr(aim, k)[0] + dx, *getattr(aim, k)[1:]) for k, dx in offsets.items()}
        transfer(replace(aim, **off) if left[0] >= 0 else aim, job)

    table.world.arm.transfer = clumsy


def when_lifted(table, action):
    table.world.watch(lambda _: table.world.truth()["red"]["xyz"][2] > 0.06 and action())


def test_what_is_on_top_or_in_the_way_is_moved_aside(cell):
    table = cell(RED, BLUE, item("star", "star", "yellow", on_top_of="red"))
    assert table.robot.execute("move the red block to 0.6, -0.1").motions == 3
    assert table.judge.at("red", 0.6, -0.1)
    assert all(table.judge.on_table(name) for name in ("red", "blue", "star"))


def test_a_row_shifts_without_parking_anything(cell):
    table = cell(
        *(item(c, "block", c, [0.5, 0.1 * k]) for k, c in enumerate(["red", "blue", "green"]))
    )
    assert table.robot.execute("move all the blocks 10 cm to the right").motions == 3
    assert all(table.judge.moved_by(name, 0, 0.1) for name in ("red", "blue", "green"))


def test_two_objects_in_one_stack_swap(cell):
    table = cell(RED, item("top", "cylinder", "blue", on_top_of="red"))
    assert table.robot.execute("swap the block and the cylinder").status == "done"
    assert table.judge.on("red", "top")
    assert table.judge.at_start_of("top", "red")


def test_a_patterned_block_stays_one_object_under_a_tower(cell):
    table = cell(item("a", "block", "red", [0.4, -0.3], pattern="striped"), RED, BLUE)
    assert (
        table.robot.execute("stack the striped block, the plain red one and the blue one").status
        == "done"
    )
    assert table.judge.tower("a", "red", "blue")
    assert len(table.look().objects) == 3


def test_an_off_centre_grasp_still_turns_the_object_about_its_centre(cell):
    table = cell(item("c", "letter C", "red", [0.5, 0.0], size=0.1))
    assert table.robot.execute("rotate the letter 120 degrees").status == "done"
    assert table.judge.turned("c", 120)
    assert table.judge.moved_by("c", 0, 0, 0.004)


def test_a_container_moves_with_its_contents(cell):
    table = cell(BOWL, item("heart", "heart", "red", inside="bowl"))
    assert table.robot.execute("move the bowl 30 cm left").motions == 1
    assert table.judge.moved_by("bowl", 0, -0.3)
    assert table.judge.inside("heart", "bowl")


def test_a_later_instruction_can_put_it_back(cell):
    table = cell(RED, BLUE, BOWL)
    table.robot.execute("put the red block in the bowl")
    assert table.judge.inside("red", "bowl")
    assert table.robot.execute("now put it back").motions == 1
    assert not table.judge.moved()


@pytest.mark.parametrize("fault", [{"grasp": 0.05}, {"place": -0.05}])
def test_a_missed_grasp_or_a_bad_landing_is_noticed_and_tried_again(cell, fault):
    table = cell(RED)
    spoil(table, 1, **fault)
    outcome = table.robot.execute("move the block to 0.6, 0.2")
    assert (outcome.status, outcome.motions, len(outcome.steps(Stage.NOTE))) == ("done", 2, 1)
    assert table.judge.at("red", 0.6, 0.2)


def test_a_miss_is_seen_even_if_the_arm_reports_none(cell):
    table = cell(RED, BOWL)
    table.world.arm.transfer = lambda *_: None
    outcome = table.robot.execute("put the block in the bowl")
    assert (outcome.status, outcome.code, outcome.motions) == ("failed", Code.GRASP_MISSED, 3)


def test_a_smaller_workspace_is_kept_to(cell):
    table = cell(RED, workspace={"x": (0.3, 0.5)})
    assert table.robot.execute("move the block 10 cm forward").code == Code.OUT_OF_REACH
    assert table.robot.execute("move the block 10 cm back").status == "done"


def test_a_cancel_freezes_the_arm_with_its_load_and_the_next_goal_recovers(cell):
    table, job = cell(RED, BOWL), Job()
    when_lifted(table, lambda: job.halt(Cancelled("enough")))
    assert table.robot.execute("put the block in the bowl", job).code == Code.CANCELLED
    table.world.physics.wait(3.0)
    assert 0.055 < table.world.truth()["red"]["xyz"][2] < 0.075
    assert table.robot.execute("move the block 10 cm left").status == "done"
    assert table.judge.moved_by("red", 0, -0.1)


def test_stop_holds_until_resume(cell):
    table = cell(RED, BOWL)
    when_lifted(table, table.robot.arm.stop)
    assert table.robot.execute("put the block in the bowl").code == Code.STOPPED
    table.world.watch(lambda _: None)
    refused = table.robot.execute("put the block in the bowl")
    assert (refused.code, refused.motions) == (Code.STOPPED, 0)
    table.robot.arm.resume()
    assert table.robot.execute("put the block in the bowl").status == "done"


def test_a_lapsed_lease_halts_its_goal_and_frees_the_arm_only_after_it(cell):
    lease, job = Lease(cell(RED).robot.arm, term=-1.0), Job()
    token = lease.take()
    with lease.used_by(token, job):
        lease.expire()
        with pytest.raises(Unavailable, match="lapsed"):
            job.check()
        with pytest.raises(Busy):
            lease.take()
    assert lease.take() != token
    with pytest.raises(Busy):
        lease.renew(token)
