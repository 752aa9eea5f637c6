"""Look for household phrases in real frames, and judge by a pixel of the object that each means.

python benchmarks/finding.py FRAMES benchmarks/instructions/household.yaml [--model NAME]
"""

import argparse
import time
from collections import Counter
from functools import cache, partial
from pathlib import Path
from statistics import median

import yaml

from robomp2_core.errors import NotFound, RoboError
from robomp2_core.job import Job
from robomp2_core.settings import Settings
from robomp2_models.naming.perceptor import Perceptor
from robomp2_perception.frames import read_frame
from robomp2_perception.perceiver import parse_picture, perceive


def nearest_label(labels, column, row):
    """A mask has holes where the depth has."""
    rows, columns = labels.nonzero()
    nearest = ((rows - row) ** 2 + (columns - column) ** 2).argmin()
    return labels[rows[nearest], columns[nearest]]


def verdict_on(perceptor, snapshot, phrase, pixel):
    """right, wrong_object or missed. An absent object is right only if it is called absent."""
    try:
        found = perceptor.locate(phrase, snapshot, Job())
    except RoboError as error:
        return "right" if isinstance(error, NotFound) and not pixel else "missed", str(error)
    meant = [nearest_label(snapshot.labels, *pixel)] if pixel else []
    return "right" if [t.id for t in found] == meant else "wrong_object", ", ".join(map(str, found))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, help="the folder that holds the frames folders")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--model", default="")
    parser.add_argument("--base-url", default="")
    options = parser.parse_args()
    settings = Settings(home=None).overridden(
        model={"name": options.model, "base_url": options.base_url}, naming={"enabled": True}
    )
    perceptor = Perceptor(settings, partial(parse_picture, settings=settings))
    look = cache(lambda path: perceive(read_frame(path.parent, path.name), settings))
    for file in options.files:
        data, verdicts, times = yaml.safe_load(file.read_text()), Counter(), []
        for case in data["phrases"]:
            snapshot, started = look(options.frames / case["frame"]), time.perf_counter()
            pixel = data["objects"][case["frame"]].get(case.get("means"))
            verdict, said = verdict_on(perceptor, snapshot, case["say"], pixel)
            times.append(time.perf_counter() - started)
            verdicts[verdict] += 1
            if verdict != "right":
                print(f"{verdict} [{case['frame']}] {case['say']!r}: {said}", flush=True)
        print(f"{file}: {dict(verdicts)}, median {median(times):.1f} s")


if __name__ == "__main__":
    main()
