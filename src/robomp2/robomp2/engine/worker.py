"""One supervised process, which takes job after job and is replaced when it crashes or hangs."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from robomp2.engine.janitor import Janitor
from robomp2_core.errors import Cancelled, Unavailable

STARTUP = 600.0  # seconds for a process to import what it needs
MAX_OUTPUT = 4000  # bytes kept of what a job prints
_POLL = 0.2
# A core each, and sets that iterate alike in every process.
_DEFAULTS = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}

Start = Callable[[], Callable[[Any], Any]]


@dataclass(frozen=True)
class Done:
    """A job's record, or else why there is none."""

    job: Any
    record: Any = None
    fault: str = ""  # "error", "crash" or "hang"
    message: str = ""
    output: str = ""  # the end of what it printed, with any traceback


class Worker:
    """`close` may be called from another thread, and ends a job that is running."""

    def __init__(self, start: Start, timeout: float) -> None:
        self._start, self._timeout = start, timeout
        self._process: _Process | None = None
        self._lock, self._closed = threading.Lock(), False

    def run(self, job: Any) -> Done:
        done = self._ready().ask(job, self._timeout)
        if done.fault:  # whatever it left half done must not touch the next job
            self._discard()
        return done

    def close(self) -> None:
        self._closed = True
        self._discard()

    def _ready(self) -> "_Process":
        if (process := self._process) and process.alive:
            return process
        self._discard()
        with self._lock:
            if self._closed:
                raise Cancelled("the worker is closed")
            process = self._process = _Process()
        if (started := process.ask(self._start, STARTUP)).fault:
            raise Unavailable(f"a worker could not start: {started.message}")
        return process

    def _discard(self) -> None:
        with self._lock:
            if self._process:
                self._process.end()
            self._process = None


class _Process:
    """It has a process group and a temporary folder of its own, and a janitor that removes both."""

    def __init__(self) -> None:
        folder = tempfile.mkdtemp(prefix="robomp2-")
        self._log = Path(folder, "output")
        self._connection, theirs = Pipe()
        paths = os.pathsep.join(filter(None, sys.path))
        with theirs, self._log.open("ab") as log:
            self._child = subprocess.Popen(
                [sys.executable, "-Pum", "robomp2.engine.serve", str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
                env={**_DEFAULTS, **os.environ, "TMPDIR": folder, "PYTHONPATH": paths},
                start_new_session=True,
            )
        self._janitor = Janitor(folder, self._child.pid)

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, job: Any, seconds: float) -> Done:
        with suppress(EOFError, OSError):
            os.truncate(self._log, 0)
            self._connection.send(job)
            if self._await(self._connection, seconds):
                record, error = self._connection.recv()
                return Done(job, record, error and "error", error, self._output())
            if self.alive:
                self._child.send_signal(signal.SIGUSR1)  # it says where it is stuck, and ends
                self._status()
                return Done(job, None, "hang", f"no end within {seconds:g} s", self._output())
        return Done(job, None, "crash", f"the process {self._status()}", self._output())

    def end(self) -> None:
        self._janitor.close()
        self._child.wait()

    def _await(self, connection: Connection, seconds: float) -> bool:
        """Time is counted in slices, so that a run that was suspended is not taken to hang."""
        while seconds > 0 and self.alive:
            began = time.monotonic()
            if connection.poll(_POLL):
                return True
            seconds -= min(time.monotonic() - began, 2 * _POLL)
        return connection.poll()

    def _status(self) -> str:
        try:
            status = self._child.wait(2)
        except subprocess.TimeoutExpired:
            return "stopped answering"
        if status < 0:
            return f"was ended by signal {-status} ({signal.strsignal(-status)})"
        return f"exited with status {status}"

    def _output(self) -> str:
        with suppress(OSError), self._log.open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - MAX_OUTPUT))
            return log.read().decode(errors="replace").strip()
        return ""
