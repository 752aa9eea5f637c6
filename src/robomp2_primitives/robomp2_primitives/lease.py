"""Holding the arm from another process, across several goals, for as long as that process lives."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from robomp2_core.errors import Busy, Cancelled, Unavailable
from robomp2_core.job import Job
from robomp2_primitives.safety import SafeArm

TERM = 2.0  # seconds without a heartbeat after which a lease lapses


class Lease:
    def __init__(self, arm: SafeArm, term: float = TERM) -> None:
        self._arm, self._term = arm, term
        self._lock = threading.RLock()
        self._token, self._holder, self._expiry = "", Job(), 0.0
        self._in_use = False

    def take(self) -> str:
        with self._lock:
            holder = Job()
            self._arm.acquire(holder)
            self._token, self._holder = secrets.token_hex(8), holder
            self.renew(self._token)
            return self._token

    def renew(self, token: str) -> None:
        with self._lock:
            self._require(token)
            self._expiry = time.monotonic() + self._term

    def release(self, token: str) -> None:
        with self._lock:
            self._require(token)
            self._end(Cancelled("the lease was given back"))

    def expire(self) -> None:
        """Call this often. It stops the arm if the holder has gone silent."""
        with self._lock:
            if self._token and time.monotonic() > self._expiry:
                self._end(Unavailable("the lease lapsed: its holder stopped answering"))

    @contextmanager
    def used_by(self, token: str, job: Job) -> Iterator[None]:
        """Let one goal's `job` move the arm. What halts the lease halts the job."""
        with self._lock:
            self._require(token)
            if self._in_use:
                raise Busy("another goal is running under this lease")
            self._in_use, job.parent = True, self._holder
        try:
            yield
        finally:
            with self._lock:
                self._in_use = False
                if not self._token:
                    self._arm.release(self._holder)

    def _require(self, token: str) -> None:
        if not token or token != self._token:
            raise Busy("that lease has lapsed, or never was")

    def _end(self, reason: Cancelled | Unavailable) -> None:
        """The arm stays taken until a goal that is still running has come to a halt."""
        self._token = ""
        self._holder.halt(reason)
        if not self._in_use:
            self._arm.release(self._holder)
