"""Run a file of typed instructions on the tabletop, and judge each on the simulator's true state.

python benchmarks/instructions.py benchmarks/instructions/held_out.yaml [--noise]
"""

import argparse
import json
import math
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml
from shapely import LineString, Point

from robomp2.robot import Robot
from robomp2_core.geometry import carry, direction
from robomp2_core.plugins import Plugins
from robomp2_core.settings import Settings
from robomp2_sim_bridge.scene_file import load_scene
from robomp2_sim_bridge.tabletop import Tabletop

POSITION, ANGLE, UNMOVED, CONTACT, BESIDE = 0.015, 5.0, 0.005, 0.004, 0.08
SIDES = {"left_of": "left", "right_of": "right", "in_front_of": "front", "behind": "back"}


class Judge:
    """Each public method is a check that a case may list."""

    def __init__(self, bodies, start, end):
        self._solids, self._start, self._end = {b.name: b.solid for b in bodies}, start, end

    def holds(self, check, *arguments):
        if check in SIDES:
            along = np.dot(self._xy(arguments[0]) - self._xy(arguments[1]), direction(SIDES[check]))
            return along > 0.7 * math.dist(*map(self._xy, arguments))
        return getattr(self, {"in": "inside", True: "on"}.get(check, check))(*arguments)

    def moved(self):
        return {
            n for n in self._solids if not (self.moved_by(n, 0, 0, UNMOVED) and self.turned(n, 0))
        }

    def inside(self, a, b):
        over = self._outline(b).contains(Point(self._xy(a)))
        lower = [c for c, s in self._solids.items() if not s.hollow and c != a and self.on(a, c)]
        piled = any(self.inside(c, b) for c in lower)
        return over and (self._span(b)[0] < self._span(a)[0] < self._span(b)[1] - CONTACT or piled)

    def on(self, a, b):
        if self._solids[b].hollow:
            return self.inside(a, b)
        over = self._outline(b).convex_hull.contains(Point(self._xy(a)))
        return over and abs(self._span(a)[0] - self._span(b)[1]) < CONTACT

    def on_table(self, a):
        return abs(self._span(a)[0]) < CONTACT

    def beside(self, a, b):
        return 0 < self._outline(a).distance(self._outline(b)) < BESIDE

    def between(self, a, b, c):
        line, point = LineString([self._xy(b), self._xy(c)]), Point(self._xy(a))
        return line.distance(point) < 0.05 and 0.15 < line.project(point, normalized=True) < 0.85

    def at(self, a, x, y, tolerance=POSITION):
        return math.dist(self._xy(a), (x, y)) < tolerance

    def moved_by(self, a, dx, dy, tolerance=POSITION):
        return self.at(a, *np.add(self._start[a]["xyz"][:2], (dx, dy)), tolerance)

    def at_start_of(self, a, b):
        return self.at(a, *self._start[b]["xyz"][:2])

    def offset_from(self, a, b, dx, dy):
        return self.at(a, *np.add(self._xy(b), (dx, dy)))

    def turned(self, a, degrees):
        turn = self._start[a]["yaw_deg"] - self._end[a]["yaw_deg"]
        return abs(math.remainder(turn - degrees, 360)) < ANGLE

    def tower(self, *names):
        return all(self.on(b, a) for a, b in pairwise(sorted(names, key=self._span)))

    def count_in(self, count, container, *names):
        return sum(self.inside(name, container) for name in names) == count

    def _xy(self, name):
        return np.array(self._end[name]["xyz"][:2])

    def _span(self, name):
        z, half = self._end[name]["xyz"][2], self._solids[name].height / 2
        return z - half, z + half

    def _outline(self, name):
        yaw = math.radians(self._end[name]["yaw_deg"])
        return carry(self._solids[name].footprint, (0, 0), self._xy(name), yaw)


def run_case(scenes, settings, case, planner="auto"):
    """The verdict (right, refused, missed, obeyed or wrong_object) and the outcome."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scene.json"
        path.write_text(json.dumps(scenes[case["scene"]]))
        bodies = load_scene(path, settings)
    with closing(Tabletop(bodies, settings)) as world:
        start = world.truth()
        with Robot(world, world.arm, settings, Plugins(planner)) as robot:
            outcome = robot.execute(case["say"])
        judge = Judge(bodies, start, world.truth())
    if judge.moved() - set(case.get("moves", ())):
        return "wrong_object", outcome
    if "refuse" in case:
        return "refused" if outcome.status == "refused" else "obeyed", outcome
    right = outcome.status == "done" and all(judge.holds(*check) for check in case["expect"])
    return "right" if right else "missed", outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--noise", action="store_true", help="add sensor noise")
    parser.add_argument("--only", type=int, nargs="+", help="case numbers")
    parser.add_argument("--model", default="", help="for what the grammar cannot read")
    parser.add_argument("--base-url", default="")
    options = parser.parse_args()
    data = yaml.safe_load(options.file.read_text())
    cases = {k: data["cases"][k] for k in options.only or range(len(data["cases"]))}
    model = {"name": options.model, "base_url": options.base_url}
    settings = Settings(sensor_noise=options.noise, home=None).overridden(model=model)
    run = partial(run_case, data["scenes"], settings)
    verdicts = Counter()
    with ProcessPoolExecutor() as pool:
        for (number, case), (verdict, outcome) in zip(
            cases.items(), pool.map(run, cases.values()), strict=True
        ):
            verdicts[verdict] += 1
            if verdict not in ("right", "refused"):
                print(
                    f"{number} {verdict} [{case['scene']}] {case['say']!r}\n    {outcome.message}"
                )
                if outcome.motions or options.only:
                    print("    " + outcome.plan.replace("\n", "; "), case.get("expect"))
    refusals = sum("refuse" in case for case in cases.values())
    print(
        f"{verdicts['right']} of {len(cases) - refusals} right, {verdicts['refused']} of "
        f"{refusals} refused, {verdicts['wrong_object']} moved a wrong object"
    )


if __name__ == "__main__":
    main()
