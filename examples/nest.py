"""A baseline policy that ignores the words, and puts the smallest object into the largest.

cd examples && robomp2 eval tabletop --tasks visual_manipulation --policy nest:Nest
"""

from robomp2_core.ports import Instruction, Transfer
from robomp2_core.settings import Settings
from robomp2_core.view import View
from robomp2_perception.perceiver import perceive


class Nest:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.done = settings, False

    def act(self, instruction: Instruction, view: View) -> Transfer | None:
        if self.done:
            return None
        self.done = True
        things = sorted(perceive(view, self.settings).graph, key=lambda thing: thing.size)
        if len(things) < 2:
            return None
        small, large = things[0], things[-1]
        return Transfer(
            grasp=(*small.xy, small.top),
            place=(*large.xy, large.level + small.height),
            turn=0.0,
            travel_height=max(thing.top for thing in things) + small.height + 0.03,
        )
