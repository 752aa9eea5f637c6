"""Jobs and plugins that misbehave on purpose. Worker processes import them from here."""

import ctypes
import os
import subprocess
import tempfile
import time
from pathlib import Path

from robomp2_core.ports import Plan, Transfer
from robomp2_perception.perceiver import ScenePerceiver


def start_chores():
    return chore


def start_badly():
    raise OSError("no such device")


def chore(job):
    """Each leaves a file and a process behind it. A path is a sign to give before hanging."""
    tempfile.mkstemp()
    subprocess.Popen(["sleep", "600"])
    print("working on", job)
    if isinstance(job, Path):
        job.touch()
    if job == "hang" or isinstance(job, Path):
        time.sleep(600)
    if job == "segfault":
        ctypes.string_at(0)
    if job == "exit":
        os._exit(7)
    return 1 / job, os.getpid()


class Idle:
    def act(self, instruction, view):
        print("<b>thinking</b>")


class Crashing:
    def act(self, instruction, view):
        os._exit(7)


class Reckless:
    def act(self, instruction, view):
        return Transfer((0.5, 0, 0.05), (0.1, 0, 0.05), 0, 0.2)


class Chatty:
    def act(self, instruction, view):
        return "left a bit"


class Restless:
    """It grasps at thin air for ever."""

    def act(self, instruction, view):
        return Transfer((0.4, 0.3, 0.25), (0.4, 0.35, 0.25), 0, 0.3)


class Nosy(Idle):
    def __init__(self, seed):
        self.seed = seed


class Broken(Idle):
    def __init__(self):
        raise FileNotFoundError("weights.pt")


class StarPlanner:
    def plan(self, brief):
        return Plan('pick_place(find("the star"), into(find("the bowl")))')


class Blind(ScenePerceiver):
    def observe(self, after, expected=None, sought=()):
        raise RuntimeError("the lens cap is on")
