"""Time from an instruction to the first motion, and the cost of one whole `robomp2 run`.

source .venv/ros.bash && python benchmarks/speed.py
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sensor_msgs.msg import JointState

from robomp2.robot import Robot
from robomp2.system import SimOptions, running
from robomp2_core.settings import Settings
from robomp2_ros.client import Client
from robomp2_sim_bridge.scene_file import DEMO, load_scene
from robomp2_sim_bridge.tabletop import Tabletop

NOISY = Path(__file__).parent.parent / "config/noisy.yaml"
INSTRUCTIONS = 3 * [
    "put the red block in the bowl",
    "could you take the thing in the bowl out and put it on the tray, please",
    "rotate the star 30 degrees and then move it 1 cm left",
    "put the heart in the bowl, then put it back",
]


def crowded(folder):
    """The demo scene's named objects among 25 more."""
    named = [("block", "red"), ("star", "yellow"), ("heart", "pink")]
    chance = random.Random(0)
    shapes, colors = (
        ["cylinder", "hexagon", "cross", "ring", "triangle"],
        ["blue", "white", "orange"],
    )
    things = named + [(chance.choice(shapes), chance.choice(colors)) for _ in range(25)]
    objects = [
        {"shape": shape, "color": color, "xy": [0.32 + 0.12 * (k % 4), -0.42 + 0.09 * (k // 4)]}
        for k, (shape, color) in enumerate(things)
    ]
    objects += [{"shape": "bowl", "xy": [0.6, 0.33]}, {"shape": "tray", "xy": [0.38, 0.33]}]
    path = folder / "crowded.json"
    path.write_text(json.dumps({"objects": objects}))
    return path


def first_motions(robot, motions):
    """`motions` grows by the time of each sign of movement. The first instruction warms up."""
    chance, delays = random.Random(0), []
    for text in ["turn the star 10 degrees", *INSTRUCTIONS]:
        time.sleep(1 + chance.random())  # so that no look is fresh just because the last goal ended
        motions.clear()
        start = time.time()
        outcome = robot.execute(text)
        assert outcome.status == "done", outcome.message
        delays.append(1000 * (motions[0] - start))
    return f"median {statistics.median(delays[1:]):.0f} ms, worst {max(delays[1:]):.0f} ms"


def in_process(scene):
    settings, ticks = Settings.load(NOISY), []
    world = Tabletop(load_scene(scene, settings), settings)
    world.watch(lambda _: ticks.append(time.time()))
    with closing(world), Robot(world, world.arm, settings) as robot:
        return first_motions(robot, ticks)


def over_ros(scene):
    options = SimOptions(
        scene=str(scene), config=str(NOISY), paced="false", namespace=f"speed_{os.getpid()}"
    )
    changes, last = [], [None]

    def on_joints(state):
        if last[0] and last[0] != state.position:
            changes.append(time.time())
        last[0] = state.position

    with running(options), Client(options.namespace) as client:
        client.node.create_subscription(JointState, "/joint_states", on_joints, 10)
        client.wait(120)
        return first_motions(client, changes)


def whole_run(scene, folder):
    command = [sys.executable, "-m", "robomp2", "run", INSTRUCTIONS[0], "--scene", scene]
    seconds, megabytes = [], []
    for _ in range(5):
        start = time.time()
        process = subprocess.Popen([*command, "--out", folder, "--json"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        seconds.append(time.time() - start)
        megabytes.append(usage.ru_maxrss / 1024)
    return f"median {statistics.median(seconds):.1f} s, {max(megabytes):.0f} MB"


def main():
    with tempfile.TemporaryDirectory() as name:
        scenes = {"8 objects": DEMO, "30 objects": crowded(Path(name))}
        for label, scene in scenes.items():
            print(f"{label}: robomp2 run: {whole_run(scene, name)}")
        for label, scene in scenes.items():
            print(f"{label}: first motion in process: {in_process(scene)}")
            print(f"{label}: first motion over ROS: {over_ros(scene)}")


if __name__ == "__main__":
    main()
