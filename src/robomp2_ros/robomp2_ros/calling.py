"""Blocking calls to services and actions. Every wait has a deadline, and none of them spins."""

import threading
import time
import uuid
from typing import Any

from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from rclpy.node import Node
from rclpy.task import Future
from unique_identifier_msgs.msg import UUID

from robomp2_core.errors import Code, RoboError, Unavailable
from robomp2_core.job import Job, Outcome
from robomp2_ros import convert

PATIENCE = 10.0  # seconds for a server to appear, to answer, or to stop once told to
POLL = 0.01

ending = threading.Event()  # set when the process is about to end, so that no call waits any longer


def _settled(future: Future) -> threading.Event:
    event = threading.Event()
    future.add_done_callback(lambda _: event.set())
    return event


def _overdue(deadline: float) -> bool:
    return ending.is_set() or time.monotonic() > deadline


def _answer(future: Future, name: str, seconds: float = PATIENCE) -> Any:
    settled, deadline = _settled(future), time.monotonic() + seconds
    while not settled.wait(POLL):
        if _overdue(deadline):
            future.cancel()
            raise Unavailable(f"{name} did not answer within {seconds:g} s")
    return future.result()


def _await_server(ready: Any, name: str, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not ready():
        if _overdue(deadline):
            raise Unavailable(f"{name} is not running: start the nodes with `robomp2 up`")
        time.sleep(POLL)


class Service:
    def __init__(self, node: Node, kind: Any, name: str, seconds: float = PATIENCE) -> None:
        self._kind, self._client, self._seconds = kind, node.create_client(kind, name), seconds
        self._name = node.resolve_service_name(name)

    def wait(self, seconds: float = PATIENCE) -> None:
        _await_server(self._client.service_is_ready, self._name, seconds)

    def __call__(self, **fields: Any) -> Any:
        """The response. If it has a status other than OK, that is raised."""
        self.wait()
        response = _answer(
            self._client.call_async(self._kind.Request(**fields)), self._name, self._seconds
        )
        if hasattr(response, "status") and response.status.code != Code.OK:
            raise RoboError.from_code(response.status.code, response.status.message)
        return response


class Action:
    def __init__(self, node: Node, kind: Any, name: str) -> None:
        self._node, self._kind, self._client = node, kind, ActionClient(node, kind, name)
        self._name = node.resolve_topic_name(name)

    def wait(self, seconds: float = PATIENCE) -> None:
        _await_server(self._client.server_is_ready, self._name, seconds)

    def send(self, job: Job, seconds: float, **fields: Any) -> Outcome:
        """Run a goal for at most `seconds`. Its feedback goes to `job`, and a halt cancels it."""
        self.wait()
        if self._node.count_publishers(f"{self._name}/_action/status") > 1:
            raise Unavailable(f"more than one node serves {self._name}: stop all but one")
        job.check()
        seen: set[tuple[float, str]] = set()
        lock = threading.Lock()

        def relay(step: Any) -> None:
            """Feedback can be lost or late, so the result's log comes through here as well."""
            with lock:
                if (step.seconds, step.text) not in seen:
                    seen.add((step.seconds, step.text))
                    told = convert.progress_from(step)
                    job.report(told.stage, told.text, told.usage)

        goal_id = UUID(uuid=list(uuid.uuid4().bytes))
        sent = self._client.send_goal_async(
            self._kind.Goal(**fields), lambda m: relay(m.feedback.progress), goal_id
        )
        try:
            handle = _answer(sent, self._name)
        except (Unavailable, KeyboardInterrupt):  # it may be running, though no answer came
            _settled(ClientGoalHandle(self._client, goal_id, None).cancel_goal_async()).wait(1.0)
            raise
        result = self._result(handle, job, seconds)
        for step in result.log:
            relay(step)
        return convert.outcome_from(result)

    def run(self, job: Job, seconds: float, **fields: Any) -> None:
        """As `send`, but a failure is raised."""
        outcome = self.send(job, seconds, **fields)
        if outcome.code != Code.OK:
            job.check()
            raise RoboError.from_code(outcome.code, outcome.message)

    def _result(self, handle: Any, job: Job, seconds: float) -> Any:
        future = handle.get_result_async()
        settled, deadline, cancelled = _settled(future), time.monotonic() + seconds, False
        try:
            while not settled.wait(POLL):
                if not self._client.server_is_ready() or (cancelled and _overdue(deadline)):
                    raise Unavailable(f"{self._name} stopped answering during a goal")
                if time.monotonic() > deadline:
                    job.halt(Unavailable(f"{self._name} did not finish within {seconds:g} s"))
                if job.reason and not cancelled:
                    handle.cancel_goal_async()
                    deadline, cancelled = time.monotonic() + PATIENCE, True
        except KeyboardInterrupt:
            _settled(handle.cancel_goal_async()).wait(1.0)
            raise
        return future.result().result
