"""Running one instruction for its report: in this process, or on running nodes."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from robomp2.film import Film
from robomp2.report import Run
from robomp2_core.errors import RoboError
from robomp2_core.job import Job
from robomp2_core.plugins import Plugins
from robomp2_core.ports import Instruction, Perceiver
from robomp2_core.scene import Snapshot
from robomp2_core.settings import Settings

if TYPE_CHECKING:
    from robomp2_ros.client import Client
    from robomp2_sim_bridge.world import World


def run_here(
    world: "World",
    settings: Settings,
    plugins: Plugins,
    instruction: Instruction,
    job: Job,
    dry_run: bool,
) -> Run:
    from robomp2.rig import Rig
    from robomp2.robot import Robot

    film, rig = Film(), Rig(world)
    with Robot(rig, rig, settings, plugins) as robot:
        film.add(world.spectate())
        world.watch(lambda seconds: film.offer(seconds, world.spectate))
        before = _look(robot.perceiver)
        job.started = time.time()
        outcome = robot.execute(instruction, job, dry_run=dry_run)
        after = _look(robot.perceiver) if outcome.motions else None
    if after:
        film.add(world.spectate())
    return Run(instruction, outcome, before, after, world.truth(), film)


def _look(perceiver: Perceiver) -> Snapshot | None:
    """For the report, which is written even if perception fails. The agent says why it does."""
    with suppress(Exception):
        return perceiver.observe(time.time())
    return None


def run_on_nodes(client: "Client", instruction: Instruction, job: Job, dry_run: bool) -> Run:
    from sensor_msgs.msg import Image

    from robomp2_ros import convert
    from robomp2_ros.runtime import LATEST

    film = Film()
    client.node.create_subscription(
        Image,
        "spectator/image_raw",
        lambda m: film.offer(time.time(), lambda: convert.color_from(m)),
        LATEST,
    )
    client.wait()
    before = client.observe()
    job.started = time.time()
    run = Run(instruction, client.execute(instruction, job, dry_run=dry_run), before, film=film)
    with suppress(RoboError):  # the report is written even if a node has gone
        run.after = client.observe() if run.outcome.motions else None
        run.world = client.truth()
    return run
