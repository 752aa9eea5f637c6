"""The primitives node: the skill actions, the lease, and `stop` and `resume`."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from rclpy.node import Node
from std_srvs.srv import Trigger

from robomp2_core.goals import Goal, Rearrange, Rotate
from robomp2_core.job import Job
from robomp2_core.settings import Settings
from robomp2_msgs import action, srv
from robomp2_primitives.lease import Lease
from robomp2_primitives.safety import SafeArm
from robomp2_primitives.skills import ArmSkills
from robomp2_ros import convert
from robomp2_ros.proxies import RemoteArm, RemotePerceiver
from robomp2_ros.runtime import run_node
from robomp2_ros.serving import Servers


class Primitives:
    def __init__(self, node: Node, settings: Settings, servers: Servers) -> None:
        self._arm = SafeArm(RemoteArm(node), settings.workspace)
        self._skills = ArmSkills(self._arm, RemotePerceiver(node), settings)
        self._lease = Lease(self._arm)
        servers.action(action.PickPlace, "pick_place", self._skill(convert.placement_from))
        servers.action(action.Rotate, "rotate", self._skill(lambda g: Rotate(g.object, g.turn)))
        servers.action(action.Rearrange, "rearrange", self._skill(_rearrangement))
        servers.action(action.Sweep, "sweep", self._skill(lambda g: convert.sweep_from(g.sweep)))
        servers.action(action.Skill, "skill", self._skill(lambda g: convert.call_from(g.call)))
        servers.service(srv.Rehearse, "rehearse", self._rehearse)
        servers.service(srv.Lease, "lease", self._on_lease)
        servers.every(0.1, self._lease.expire)
        node.create_service(
            Trigger, "resume", _trigger(self._arm.resume, "the arm takes goals again")
        )
        node.create_service(
            Trigger, "stop", _trigger(self._arm.stop, "the arm is held until `resume`")
        )

    def _skill(self, read: Callable[[Any], Goal]) -> Callable[[Any, Job], None]:
        def run(request: Any, job: Job) -> None:
            goal = read(request)
            with (
                self._lease.used_by(request.lease, job)
                if request.lease
                else self._arm.owned_by(job)
            ):
                self._skills.park(job)
                self._skills.run(goal, job)

        return run

    def _rehearse(self, request: Any) -> dict[str, Any]:
        others: list[Goal] = [*map(convert.sweep_from, request.sweep)]
        goal = [*others, *map(convert.call_from, request.call), _rearrangement(request)][0]
        moves = self._skills.rehearse(convert.graph_from(request.graph), goal)
        return {"moves": [*map(convert.move_msg, moves)]}

    def _on_lease(self, request: Any) -> dict[str, Any]:
        if not request.token and not request.release:
            return {"parked": self._arm.is_parked(), "token": self._lease.take()}
        (self._lease.release if request.release else self._lease.renew)(request.token)
        return {"token": request.token}


def _rearrangement(request: Any) -> Rearrange:
    return Rearrange(tuple(map(convert.placement_from, request.placements)))


def _trigger(work: Callable[[], None], message: str) -> Callable[[Any, Any], Any]:
    """These run on the executor itself, so no other work can delay them."""

    def respond(_: Any, __: Any) -> Any:
        work()
        return Trigger.Response(success=True, message=message)

    return respond


def start(node: Node, settings: Settings, stack: ExitStack) -> None:
    Primitives(node, settings, Servers(node, stack))


def main() -> None:
    run_node("primitives", start)
