"""Workers on a Ray cluster. Each is an actor that holds an ordinary `Worker`."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from robomp2.engine.worker import Done, Start, Worker
from robomp2_core.errors import BadInput, RoboError, Unavailable

RESTARTS = 3  # a lost node is no fault of its job's, so the job is run again elsewhere
GRACE = 10.0  # seconds for an actor to clear up
# The second is Ray's switch for a one-machine cluster, and holds on Linux too.
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


@contextmanager
def connected(address: str, cores: int) -> Iterator[int]:
    """Join a cluster, and give its number of cores. `local` starts one of `cores`, on loopback."""
    with ExitStack() as stack:
        options: dict[str, Any] = {}
        if address == "local":
            os.environ.update(_PRIVATE)
            options = {
                "num_cpus": cores,
                "include_dashboard": False,
                "object_store_memory": 100 * 2**20,
                "_temp_dir": stack.enter_context(tempfile.TemporaryDirectory(prefix="ray-")),
            }
        try:
            import ray
        except ImportError as error:
            raise Unavailable("--ray needs Ray: pip install 'robomp2[ray]'") from error
        stack.callback(ray.shutdown, wait_for_processes=True)
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except ValueError as error:
            raise BadInput(f'"{address}" is not the address of a Ray cluster: {error}') from error
        except (OSError, RuntimeError) as error:
            raise Unavailable(f'cannot use Ray at "{address}": {error}') from error
        yield max(1, int(ray.cluster_resources().get("CPU", 0)))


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
