"""The seam for a whole policy, which stands in for perception, the planner and the skills."""

from typing import Protocol

from robomp2_core.ports import Instruction, Push, Transfer
from robomp2_core.view import View


class Policy(Protocol):
    """One is made for each instruction, so it may remember what it has seen and done."""

    def act(self, instruction: Instruction, view: View) -> Transfer | Push | None:
        """The next motion, given a fresh frame; or None once the instruction is carried out."""
