import json
import math
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

COMMAND = [sys.executable, "-m", "robomp2"]


def robomp2(folder, *arguments):
    done = subprocess.run(
        [*COMMAND, *arguments, "--json"], cwd=folder, capture_output=True, text=True, timeout=120
    )
    assert "Traceback" not in done.stderr
    return done.returncode, json.loads(done.stdout)


def test_run_moves_the_arm_and_writes_a_self_contained_report(tmp_path):
    status, result = robomp2(tmp_path, "run", "put the red block in the bowl", "--out", "out")
    assert (status, result["status"], result["motions"]) == (0, "done", 1)
    assert (
        math.dist(result["world"]["red_block"]["xyz"][:2], result["world"]["bowl"]["xyz"][:2])
        < 0.01
    )
    page = (tmp_path / "out/report.html").read_text()
    assert all(
        part in page for part in ("pick_place(", "data:image/gif", "data:image/jpeg", "green bowl")
    )
    assert "http:" not in page
    assert "https:" not in page


def test_markup_in_an_instruction_stays_text(tmp_path):
    status, _ = robomp2(tmp_path, "run", "<script>alert(1)</script> [/red]", "--out", "out")
    page = (tmp_path / "out/report.html").read_text()
    assert (status, "<script" in page, "&lt;script&gt;" in page) == (3, False, True)


def test_a_dry_run_lists_the_moves_and_makes_none(tmp_path):
    status, result = robomp2(tmp_path, "run", "swap the star and the heart", "--dry-run")
    assert (status, result["motions"], len(result["moves"])) == (0, 0, 3)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["run", ""], 2, "empty"),
        (["run", "stack the blocks", "--scene", "broken.yaml"], 2, "broken.yaml"),
        (["run", "stack the blocks", "--config", "broken.yaml"], 2, "broken.yaml"),
        (["run", "put {x} in the bowl"], 2, "{x}"),
        (["run", "put {x} in the bowl", "--image", "x=gone.png"], 2, "gone.png"),
        (["run", "put {x} in the bowl", "--image", "x=broken.yaml"], 2, "not a picture"),
        (["run", "--plan", "endless.plan"], 2, "loop"),
        (["run", "stack the blocks", "--out", "broken.yaml"], 2, "cannot write"),
        (["run", "stack the blocks", "--seed", "many"], 2, "--seed"),
        (["run", "move the star to (1.5, 0)"], 3, "out of reach"),
        (["perceive", "."], 2, "no frames"),
    ],
)
def test_bad_input_gets_one_message_and_its_exit_status(tmp_path, arguments, status, cause):
    (tmp_path / "broken.yaml").write_text("objects: [")
    (tmp_path / "endless.plan").write_text("while True:\n    pass\n")
    returned, result = robomp2(tmp_path, *arguments)
    assert (returned, result["status"], result["motions"]) == (status, "refused", 0)
    assert cause in result["message"]


def test_ctrl_c_stops_the_arm_and_still_reports(tmp_path):
    command = [*COMMAND, "run", "put everything in the tray", "--out", "out"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "moving" in line)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    result = json.loads((tmp_path / "out/result.json").read_text())
    assert (process.returncode, result["code"], result["motions"]) == (1, "CANCELLED", 1)


def test_perceive_labels_a_frames_folder(cell, tmp_path):
    view = cell().world.capture()
    Image.fromarray(view.color).save(tmp_path / "f-color.png")
    Image.fromarray((view.depth * 1e4).astype(np.uint16)).save(tmp_path / "f-depth.png")
    lens = {key: getattr(view.camera, key) for key in ("fx", "fy", "cx", "cy", "width", "height")}
    (tmp_path / "camera.json").write_text(json.dumps(lens | {"depth_scale_m": 1e-4}))
    status, _ = robomp2(
        tmp_path, "perceive", ".", "--find", "the leftmost block", "--draw", "--out", "out"
    )
    graph = json.loads((tmp_path / "out/f-graph.json").read_text())
    labels = np.asarray(Image.open(tmp_path / "out/f-labels.png"))
    assert (status, len(graph["objects"]), len(np.unique(labels))) == (0, 8, 9)
    red, green, _ = view.color[labels == graph["find"]["ids"][0]].mean(axis=0)
    assert red > 3 * green
