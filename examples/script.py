"""Drive running nodes from Python. Start them with `robomp2 up`, and source .venv/ros.bash."""

import math
import sys

from robomp2_core.goals import Rotate
from robomp2_ros.client import Client

with Client(*sys.argv[1:]) as robot:
    outcome = robot.execute("put the star on the blue block")
    print(outcome.status, outcome.message)

    (letter,) = robot.locate("the letter R")
    robot.run(Rotate(letter, math.radians(45)))

    for thing in robot.observe().graph:
        print(thing, thing.xy)
