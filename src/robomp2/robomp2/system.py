"""The nodes of a simulated robot: the one definition behind `sim.launch.py` and `robomp2 up`."""

import ctypes
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

GRACE = 6.0  # seconds between asking a node to end and killing it
_PR_SET_PDEATHSIG = 1


def _option(default: str, text: str) -> str:
    return field(default=default, metadata={"help": text})


@dataclass(frozen=True)
class SimOptions:
    """All text, as launch arguments are."""

    world: str = _option("tabletop", "tabletop or vimabench")
    scene: str = _option("", "a scene file for the tabletop; the demo scene if empty")
    task: str = _option("", "a benchmark's LEVEL/TASK; if empty, none, or VIMABench's first")
    seed: str = _option("0", "for sensor noise and the task's episode")
    planner: str = _option("auto", "auto, builtin, vlm, module:Class or an entry point")
    perceiver: str = _option("builtin", "builtin, module:Class or an entry point")
    policy: str = _option("", "module:Class or an entry point, in place of the whole agent")
    model: str = _option("", "a chat model: a server's, OWNER/NAME or a folder")
    base_url: str = _option("", "an OpenAI-compatible server; its key is in the environment")
    naming: str = _option("false", "true knows household things by name")
    config: str = _option("", "a settings file")
    paced: str = _option("true", "false lets the tabletop run faster than real time")
    namespace: str = _option("robomp2", "of every node")


@dataclass(frozen=True)
class NodeSpec:
    package: str
    parameters: dict[str, str]


def sim_nodes(options: SimOptions) -> list[NodeSpec]:
    """Raises what is wrong with the options, so that nothing is started in vain."""
    from robomp2_core.files import checked
    from robomp2_core.plugins import Plugins
    from robomp2_core.settings import ModelSettings

    plugins = Plugins(options.planner, options.perceiver, options.policy)
    plugins.check()
    checked("model", ModelSettings, {"base_url": options.base_url})  # parameters hold no key
    models = {"model": options.model, "base_url": options.base_url, "naming": options.naming}
    scene, config = (str(Path(p).resolve()) if p else "" for p in (options.scene, options.config))
    world = {"world": options.world, "scene": scene, "task": options.task, "seed": options.seed}
    cameras = (
        {"use_depth": "false", "other_cameras": "camera2"} if options.world == "vimabench" else {}
    )
    agent: dict[str, dict[str, str]] = (
        {"robomp2": {"policy": options.policy}}
        if "policy" in plugins.named
        else {"robomp2_primitives": {}, "robomp2_planner": {"planner": options.planner, **models}}
    )
    parameters = {
        "robomp2_sim_bridge": {**world, "paced": options.paced},
        "robomp2_perception": {**cameras, "perceiver": options.perceiver, **models},
        **agent,
    }
    return [NodeSpec(package, {**own, "config": config}) for package, own in parameters.items()]


@contextmanager
def running(options: SimOptions) -> Iterator[dict[str, subprocess.Popen[bytes]]]:
    """Start each node as a process. None of them outlives the block, or this process."""
    processes = {}
    try:
        for spec in sim_nodes(options):
            processes[spec.package] = _spawn(spec, options.namespace)
        yield processes
    finally:
        for process in processes.values():
            process.terminate()
        deadline = time.monotonic() + GRACE
        for process in processes.values():
            try:
                process.wait(max(0.0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _spawn(spec: NodeSpec, namespace: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-c", f"from {spec.package}.node import main; main()"]
    command += ["--ros-args", "-r", f"__ns:=/{namespace}"]
    for name, value in spec.parameters.items():
        command += ["-p", "{}:='{}'".format(name, value.replace("'", "''"))]
    prctl = ctypes.CDLL(None).prctl
    return subprocess.Popen(
        command,
        stdout=sys.stderr,
        start_new_session=True,
        preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
    )
