"""Workers on a Ray cluster. Each is an actor that holds an ordinary `Worker`."""

import importlib.util
import logging
import os
import secrets
import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any
from unittest.mock import patch

from robomp2.engine.janitor import Janitor
from robomp2.engine.worker import Done, Start, Worker
from robomp2_core.errors import BadInput, RoboError, Unavailable

RESTARTS = 3  # a lost node is no fault of its job's, so the job is run again elsewhere
GRACE = 10.0  # seconds for an actor to clear up
# The second is Ray's switch for a cluster on loopback, and holds on Linux too.
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


@contextmanager
def connected(address: str, cores: int) -> Iterator[int]:
    """Join a cluster, and give its number of cores. `local` starts one of `cores`, on loopback."""
    if not address.strip():
        raise BadInput("--ray takes a cluster's address, or `local`")
    if not importlib.util.find_spec("ray"):
        raise Unavailable("--ray needs Ray: install the `ray` extra of robomp2")
    with ExitStack() as stack:
        options = stack.enter_context(_private(cores)) if address == "local" else {}
        import ray

        stack.callback(ray.shutdown, wait_for_processes=True)
        handler = signal.getsignal(signal.SIGTERM)
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except ValueError as error:
            raise BadInput(f'"{address}" is not the address of a Ray cluster: {error}') from error
        except (OSError, RuntimeError) as error:
            raise Unavailable(f'cannot use Ray at "{address}": {error}') from error
        finally:
            signal.signal(signal.SIGTERM, handler)  # Ray's own leaves no time to clear up
        yield max(1, int(ray.cluster_resources().get("CPU", 0)))


@contextmanager
def _private(cores: int) -> Iterator[dict[str, Any]]:
    """The options of a cluster that talks to nothing off this machine, and leaves no files.

    Even with the dashboard and usage statistics off, Ray's API server asks the cloud providers'
    metadata addresses where it runs. No option stops that, so the server is never started.
    """
    folder = tempfile.mkdtemp(prefix="ray-")
    with (
        closing(Janitor(folder)),
        patch.dict(os.environ, _PRIVATE, RAY_AUTH_TOKEN=secrets.token_hex()),
        patch("ray._private.node.Node.start_api_server"),
    ):
        yield {
            "num_cpus": cores,
            "include_dashboard": False,
            "object_store_memory": 100 * 2**20,
            "_temp_dir": folder,
        }


class RemoteWorker:
    def __init__(self, start: Start, timeout: float) -> None:
        import ray

        actor: Any = ray.remote(Worker)
        self._actor = actor.options(
            num_cpus=1, max_concurrency=2, max_restarts=RESTARTS, max_task_retries=RESTARTS
        ).remote(start, timeout)

    def run(self, job: Any) -> Done:
        import ray

        try:
            return ray.get(self._actor.run.remote(job))
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None)
            if isinstance(cause, RoboError):
                raise cause from error
            raise Unavailable(f"Ray lost a worker: {error}") from error

    def close(self) -> None:
        import ray

        with suppress(ray.exceptions.RayError):
            ray.get(self._actor.close.remote(), timeout=GRACE)
        ray.kill(self._actor)
