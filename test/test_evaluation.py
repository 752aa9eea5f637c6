"""The engine on small jobs, the store and the scores on made-up results, and whole runs."""

import ipaddress
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from scipy.stats import binomtest

import fakes
from robomp2.engine.pool import run_jobs
from robomp2.evaluation import player
from robomp2.evaluation.costs import costs
from robomp2.evaluation.pages import reproduction, write_results
from robomp2.evaluation.records import Conditions, Cost, Episode, Result, episodes
from robomp2.evaluation.scores import compare, score
from robomp2.evaluation.store import Store, recording
from robomp2.meter import Meter
from robomp2_core.errors import BadInput, Busy, Unavailable
from robomp2_core.plugins import Plugins
from robomp2_core.settings import Settings
from test_cli import COMMAND, robomp2

TABLETOP = Conditions("tabletop")
EVAL = ["eval", "tabletop", "--levels", "L1", "--tasks", "visual_manipulation", "--workers", "1"]


@pytest.fixture
def scratch(monkeypatch, tmp_path):
    """The temporary folder of all that a test starts. None of it may leave a file or a process."""
    with tempfile.TemporaryDirectory() as folder:  # short enough for Ray's sockets
        monkeypatch.setenv("TMPDIR", folder)
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield folder
        eventually(lambda: not os.listdir(folder) and not started_in(folder))


def started_in(folder):
    return [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get("TMPDIR", "").startswith(folder)
    ]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def result(seed, success=True, task="a", level="L1", **more):
    return Result(Episode(level, task, seed), success, **more)


def by_episode(*results):
    return {one.episode: one for one in results}


def test_a_job_that_fails_takes_no_other_with_it(scratch):
    jobs = [1, "segfault", 2, "exit", 0, 4, 5]
    ended = {d.job: d for d in run_jobs(fakes.start_chores, jobs, timeout=120, workers=2)}
    assert [ended[job].fault for job in jobs] == ["", "crash", "", "crash", "error", "", ""]
    assert [ended[job].record[0] for job in (1, 2, 4, 5)] == [1, 0.5, 0.25, 0.2]
    assert "Segmentation fault" in ended["segfault"].message
    assert "status 7" in ended["exit"].message
    assert "ZeroDivisionError" in ended[0].output
    assert ended[5].output == "working on 5"


def test_a_worker_is_kept_until_it_hangs_and_then_says_where(scratch):
    a, b, hung, c = run_jobs(fakes.start_chores, [1, 2, "hang", 3], timeout=3, workers=1)
    assert a.record[1] == b.record[1] != c.record[1]
    assert (hung.fault, "in chore" in hung.output) == ("hang", True)


def test_a_worker_that_cannot_start_ends_the_run_and_blames_no_job(scratch):
    with pytest.raises(Unavailable, match="no such device"):
        next(run_jobs(fakes.start_badly, [1, 2], timeout=120))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_a_run_that_is_ended_during_a_job(scratch, tmp_path, number):
    script = (
        "import fakes, pathlib; from robomp2.engine.pool import run_jobs;"
        "list(run_jobs(fakes.start_chores, [pathlib.Path('begun')], timeout=600))"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) as process:
        eventually((tmp_path / "begun").exists)
        assert os.listdir(scratch)
        process.send_signal(number)
    eventually(lambda: not os.listdir(scratch) and not started_in(scratch))


def test_episodes_go_seed_by_seed():
    chosen = episodes("tabletop", ["l1", "L2", "L1"], ["visual_manipulation"], 2, 7)
    assert [(e.level, e.seed) for e in chosen] == [("L1", 7), ("L2", 7), ("L1", 8), ("L2", 8)]
    with pytest.raises(BadInput, match='did you mean "visual_manipulation"'):
        episodes("tabletop", [], ["visual_manipulatoin"], 1, 0)


def test_each_task_and_each_level_weighs_the_same():
    results = [result(seed, seed < 3) for seed in range(4)]
    scores = score([*results, result(0, False, "b"), result(0, level="L2")])
    first = scores["levels"]["L1"]
    assert (first["success"], first["episodes"], scores["mean"]) == (37.5, 5, 68.8)
    assert {task: rate["success"] for task, rate in first["tasks"].items()} == {"a": 75, "b": 0}


@pytest.mark.parametrize("wins", [0, 13, 40])
def test_intervals_are_wilsons(wins):
    scores = score(result(k, k < wins, "ab"[k % 2]) for k in range(40))
    expected = binomtest(wins, 40).proportion_ci(method="wilson")
    assert scores["interval"] == pytest.approx([100 * bound for bound in expected], abs=0.051)


def test_runs_are_compared_on_the_episodes_that_they_share():
    a = by_episode(result(0, False), result(1), result(2), result(3, False))
    found = compare(a, by_episode(result(1), result(2, False), result(3, False), result(4)))
    assert (found["episodes"], found["a"]["mean"], found["b"]["mean"]) == (3, 66.7, 33.3)
    assert (found["only_a_succeeds"], found["only_b_succeeds"]) == (["L1-a-2"], [])


def test_each_moment_counts_for_the_innermost_stage(monkeypatch):
    ticks, meter = iter(range(100)), Meter()
    monkeypatch.setattr(time, "process_time", lambda: next(ticks))
    with meter.stage("planning"):
        assert meter.timed("text", "perception").upper() == "TEXT"
    assert (meter.cpu["planning"], meter.cpu["perception"], sum(meter.cpu.values())) == (2, 1, 3)


def test_a_child_process_counts_while_it_still_runs():
    meter, burn = Meter(), "import time\nwhile time.process_time() < 0.1: pass\nprint()\ninput()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with meter.children_count_for("planning"):
        child = subprocess.Popen([sys.executable, "-uc", burn], **pipes)
        child.stdout.readline()
    child.communicate(b"\n")
    assert meter.cpu["planning"] > 0.05


def test_costs_give_the_agents_share_and_one_workers_memory():
    times = dict.fromkeys(Meter().cpu, 0.0) | {"motion": 3.0, "perception": 1.0}
    used = [Cost(times, times, 100 + k, "long") for k in range(8)] + [Cost(times, times, 900, "b")]
    found = costs([result(99, False), *(result(k, cost=cost) for k, cost in enumerate(used))])
    assert found["cpu"] == {"agent": 1, "world": 3, "agent_share": 25}
    assert found["memory"] == {
        "peak_mb": 900,
        "episodes": 8,
        "quarters_mb": [100.5, 102.5, 104.5, 106.5],
    }


def test_a_reset_that_raises_is_a_failure_and_is_not_tried_again(monkeypatch):
    seeds = []

    def crowded(*_, seed, **__):
        seeds.append(seed)
        raise ValueError("no room")

    monkeypatch.setattr(player, "open_world", crowded)
    played, _ = player.Player(TABLETOP)(Episode("L1", "visual_manipulation", 5))
    assert (played.success, played.ending, seeds) == (False, "reset", [5])
    assert "no room" in played.message


def test_a_line_that_was_cut_off_is_dropped_and_a_damaged_one_is_named(tmp_path):
    log = tmp_path / "episodes.jsonl"
    with recording(tmp_path, TABLETOP) as recorder:
        recorder.add(result(0), {})
        recorder.add(result(1), {})
    whole = log.read_bytes()
    log.write_bytes(whole[:-9])
    with recording(tmp_path, TABLETOP) as recorder:
        assert recorder.store.results == by_episode(result(0))
        recorder.add(result(1), {})
    assert log.read_bytes() == whole
    log.write_bytes(damaged := whole.replace(b'"version": 1', b'"version": 2', 1))
    with pytest.raises(BadInput, match="line 1"), recording(tmp_path, TABLETOP):
        pass
    assert log.read_bytes() == damaged


@pytest.mark.parametrize(
    "change",
    [
        {"suite": "vimabench"},
        {"masks": True},
        {"plugins": Plugins(policy="fakes:Idle")},
        {"settings": Settings(attempts=1)},
    ],
)
def test_a_folder_takes_one_writer_and_one_set_of_conditions(tmp_path, change):
    with recording(tmp_path, TABLETOP), pytest.raises(Busy), recording(tmp_path, TABLETOP):
        pass
    other = replace(TABLETOP, **change)
    with pytest.raises(BadInput, match=next(iter(change))), recording(tmp_path, other):
        pass


def test_files_that_are_not_a_runs_are_never_written_over(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(BadInput, match="another --out"), recording(tmp_path, TABLETOP):
        pass
    assert os.listdir(tmp_path) == ["report.html"]


def test_the_report_is_offline_escaped_and_beside_the_published_figures(tmp_path):
    conditions = Conditions("vimabench", True, settings=Settings(attempts=1))
    with recording(tmp_path, conditions) as recorder:
        recorder.add(result(3, False, "rotate", message="<script>", plan="rotate(a, 30)"), {})
        page = Path(write_results(recorder.store)["report"]).read_text()
    command = "robomp2 run --world vimabench --task L1/rotate --seed 3 --masks --config"
    assert all(part in page for part in ("&lt;script&gt;", "rotate(a, 30)", "97.8", command))
    assert not any(part in page for part in ("<script", "http:", "https:"))
    assert Settings.load(tmp_path / "settings.json") == conditions.settings


def test_a_killed_run_resumes_and_ray_gives_the_same_results_on_loopback(scratch, tmp_path):
    command, log = [*EVAL, "--episodes", "3"], tmp_path / "here/episodes.jsonl"
    with subprocess.Popen([*COMMAND, *command, "--out", "here"], cwd=tmp_path) as process:
        eventually(lambda: log.exists() and b"\n" in log.read_bytes())
        process.kill()
    kept = log.read_text().splitlines()[0]
    status, summary = robomp2(tmp_path, *command, "--out", "here")
    assert (status, summary["levels"]["L1"]["episodes"], summary["version"]) == (0, 3, 1)
    assert (log.read_text().splitlines()[0], log.read_text().count("\n")) == (kept, 3)
    assert 0 < summary["cpu"]["agent_share"] < 100
    assert json.loads((tmp_path / "here/summary.json").read_text()) == summary

    addresses = set()
    on_ray = [*COMMAND, *command, "--workers", "2", "--ray", "local", "--out", "ray"]
    with psutil.Popen(on_ray, cwd=tmp_path) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for member in (process, *process.children(recursive=True)):
                    sockets = member.net_connections()
                    addresses |= {end.ip for s in sockets for end in (s.laddr, s.raddr) if end}
            time.sleep(0.5)
    assert addresses
    assert all(ipaddress.ip_address(a.removeprefix("::ffff:")).is_loopback for a in addresses)
    here, there = (
        {k: replace(v, cost=None) for k, v in Store.read(tmp_path / name).results.items()}
        for name in ("here", "ray")
    )
    assert here == there


def test_a_failure_has_pictures_and_a_command_that_reproduces_it(scratch, tmp_path):
    for name in ("Idle", "Crashing"):
        options = ["--episodes", "2", "--policy", f"fakes:{name}", "--out", name]
        status, summary = robomp2(tmp_path, *EVAL, *options)
        assert (status, summary["mean"], summary["episodes"]) == (0, 0, 2)
    assert summary["failures"] == {"crash": 2}
    page, store = (tmp_path / "Idle/report.html").read_text(), Store.read(tmp_path / "Idle")
    episode, failure = store.results.popitem()
    assert list(failure.pictures) == ["{picture1}", "{picture2}", "first view", "last view"]
    assert (page.count("data:image/jpeg"), "&lt;b&gt;thinking" in page) == (8, True)

    status, again = robomp2(tmp_path, *shlex.split(reproduction(store, episode))[1:])
    assert (status, again["success"], again["message"]) == (1, False, failure.message)
    status, found = robomp2(tmp_path, "eval", "compare", "Idle", "Crashing")
    assert (status, found["episodes"], Path(found["report"]).exists()) == (0, 2, True)


def test_ctrl_c_keeps_what_is_done_and_says_how_to_go_on(scratch, tmp_path):
    command = [*COMMAND, *EVAL, "--episodes", "999", "--policy", "fakes:Idle", "--out", "out"]
    process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
    with process, closing(process.stderr) as lines:
        next(line for line in lines if "L1-visual_manipulation-0" in line)
        process.send_signal(signal.SIGINT)
        said = lines.read()
    assert (process.returncode, "--out out" in said, "Traceback" in said) == (1, True, False)
    summary = json.loads((tmp_path / "out/summary.json").read_text())
    assert summary["episodes"] == len(Store.read(tmp_path / "out").results) > 0
