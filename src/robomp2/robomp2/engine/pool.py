"""Sharing jobs out among workers, on this machine or on a Ray cluster."""

import os
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from typing import Any

from robomp2.engine.worker import Done, Start, Worker


def run_jobs(
    start: Start,
    jobs: Sequence[Any],
    *,
    timeout: float,
    workers: int | None = None,
    ray: str | None = None,
) -> Generator[Done, None, None]:
    """Begin the jobs in order, and yield each as it ends. Closing this ends those still running."""
    if not jobs:
        return
    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(len(jobs)))  # made only as needed
        make, cores = stack.enter_context(_place(ray, workers))
        count, waiting = min(workers or cores, len(jobs)), iter(jobs)
        lanes = [stack.enter_context(closing(make(start, timeout))) for _ in range(count)]
        running = {threads.submit(lane.run, next(waiting)): lane for lane in lanes}
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                lane, done = running.pop(future), future.result()
                running |= {threads.submit(lane.run, job): lane for job in islice(waiting, 1)}
                yield done


@contextmanager
def _place(ray: str | None, workers: int | None) -> Iterator[tuple[type[Any], int]]:
    """The kind of worker, and how many cores there are for them."""
    cores = len(os.sched_getaffinity(0))
    if ray is None:
        yield Worker, cores
        return
    from robomp2.engine.cluster import RemoteWorker, connected

    with connected(ray, workers or cores) as cores:
        yield RemoteWorker, cores
