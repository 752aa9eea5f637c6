"""A worker process's own side: its first message is `start`, and each later one a job."""

import faulthandler
import os
import resource
import signal
import sys
import traceback
from multiprocessing.connection import Connection


def serve(connection: Connection) -> None:
    """Each answer is a record and an error's message, of which one is empty."""
    os.set_inheritable(connection.fileno(), False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    log = os.dup(2)  # the simulators point standard error elsewhere while they work
    faulthandler.enable(log)
    faulthandler.register(signal.SIGUSR1, log, chain=True)
    try:
        work = connection.recv()()
        connection.send((None, ""))
        while True:
            connection.send((work(connection.recv()), ""))
    except Exception as error:
        traceback.print_exc()
        connection.send((None, f"{type(error).__name__}: {error}"))


if __name__ == "__main__":
    serve(Connection(int(sys.argv[1])))
