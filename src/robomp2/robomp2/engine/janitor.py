"""Clearing up after a process, however it ends."""

import subprocess

# Its input closes when its parent ends, even by SIGKILL. It works in a subshell because Ray kills
# an actor's own children, and tries twice because the dying may still write a last file.
_SCRIPT = """(
    read _
    [ -z "$2" ] || kill -KILL "-$2"
    rm -rf "$1" || { sleep 1; rm -rf "$1"; }
); exit"""


class Janitor:
    """Kills a process group and removes a folder: on `close`, or once this process is gone."""

    def __init__(self, folder: str, group: int | None = None) -> None:
        self._shell = subprocess.Popen(
            ["sh", "-c", _SCRIPT, "robomp2-janitor", folder, str(group or "")],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def close(self) -> None:
        self._shell.communicate()
