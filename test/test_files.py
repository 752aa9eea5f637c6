import numpy as np
import pytest
from PIL import Image

from robomp2_core.errors import BadInput
from robomp2_core.files import read_picture
from robomp2_core.settings import Settings
from robomp2_core.vocabulary import load_vocabulary
from robomp2_sim_bridge.scene_file import load_scene

CLEAN = "objects:\n  - {name: a, shape: letter N, color: gray, xy: [0.45, -0.2], size: 0.06}\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


def load(tmp_path, content):
    path = tmp_path / "scène 1.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_scene(path, Settings())


def facts(bodies):
    return [(b.name, b.paint, b.position, round(b.solid.footprint.area, 9)) for b in bodies]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("  -", "\t-").replace(": ", ":\N{NO-BREAK SPACE}"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("shape", "Shape").replace("gray", "' Grey '").replace("color", "colour"),
        CLEAN.replace("letter N", "N").replace("0.06", "6e-2"),
        CLEAN.replace("letter N", "letter_n").replace("}", ", on_top_of: null}"),
        "version: 1\n" + CLEAN,
    ],
)
def test_a_scene_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert facts(load(tmp_path, saved)) == facts(load(tmp_path, CLEAN))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        ("objects: [", "line 1"),
        ("- a\n- b", "expected keys"),
        (CLEAN.replace("size", "sise"), 'did you mean "size"'),
        (CLEAN.replace("gray", "gren"), 'did you mean "green"'),
        (CLEAN.replace("letter N", "blob"), 'unknown shape "blob"'),
        (CLEAN.replace("letter N", "gone.obj"), "gone.obj is missing"),
        (CLEAN.replace("0.45", "45"), "off the table"),
        (CLEAN.replace("0.45", ".nan"), "xy"),
        (CLEAN.replace("0.06", "-1"), "size"),
        (CLEAN.replace("}", ", size: 0.07}"), '"size" is given twice'),
        (CLEAN.replace("}", ", on_top_of: z}"), 'rests on "z"'),
        (CLEAN.replace("}", ", on_top_of: a}"), "rest on each other"),
        (CLEAN + CLEAN[9:], 'two objects are named "a"'),
        (CLEAN + CLEAN[9:].replace("name: a", "name: b"), "overlaps"),
        ("version: 2\n" + CLEAN, "version"),
        (CLEAN.replace("name: a", "name: é").encode("cp1252"), "UTF-8"),
        pytest.param("[" * 5000, "limit", id="deep"),
        pytest.param(BOMB, "limit", id="aliases"),
        pytest.param("#" * 2_000_000, "limit", id="huge"),
    ],
)
def test_a_broken_scene_names_the_file_and_the_cause(tmp_path, content, cause):
    with pytest.raises(BadInput, match=r"scène 1\.yaml") as error:
        load(tmp_path, content)
    assert cause in str(error.value)


def test_settings_keep_their_defaults_and_refuse_an_inverted_workspace(tmp_path):
    path = tmp_path / "settings.yaml"
    path.write_text("Workspace: {x: [0.3, 0.7]}\nsensor_noise: yes")
    loaded = Settings.load(path)
    assert (loaded.workspace.x, loaded.workspace.y, loaded.sensor_noise) == (
        (0.3, 0.7),
        (-0.5, 0.5),
        True,
    )
    path.write_text("workspace: {x: [0.7, 0.3]}")
    with pytest.raises(BadInput, match="low to high"):
        Settings.load(path)


def test_a_vocabulary_file_adds_words_colours_and_shapes(cell, tmp_path):
    path = tmp_path / "words.yaml"
    path.write_text(
        "colors: {mint: {rgb: [120, 230, 170], hsv: [[135, 160, 0.3, 0.6, 0.6, 1]]}}\n"
        "shapes: {arrow: {corners: [[0, 0], [2, 1], [4, 0], [2, 4]]}}\n"
        "words: {put: {put: [yeet]}}"
    )
    arrow = {"name": "a", "shape": "arrow", "color": "mint", "size": 0.07, "xy": [0.5, -0.2]}
    table = cell(arrow, {"name": "b", "shape": "bowl", "xy": [0.5, 0.2]}, vocabulary=[path])
    assert table.robot.execute("yeet the mint arrows into the bowl").status == "done"
    assert table.judge.inside("a", "b")


def test_pictures_come_out_upright_on_white(tmp_path):
    image = Image.new("RGBA", (8, 4))
    image.putpixel((0, 0), (255, 0, 0, 255))
    exif = Image.Exif()
    exif[0x0112] = 6
    image.save(tmp_path / "a.png", exif=exif)
    pixels = read_picture(tmp_path / "a.png")
    assert pixels.shape == (8, 4, 3)
    assert np.array_equal(pixels[0, [0, 3]], [[255, 255, 255], [255, 0, 0]])


def test_a_vocabulary_file_adds_patterns(cell, tmp_path):
    path = tmp_path / "words.yaml"
    path.write_text("patterns: {zebra: {looks: [{black: [0.3, 0.7], streaked: [0.8, 1]}]}}")
    blocks = [
        {"name": name, "shape": "block", "color": "black", "pattern": name, "xy": [0.5, y]}
        for name, y in (("striped", -0.2), ("checkered", 0.0), ("polka dot", 0.2))
    ]
    table = cell(*blocks, vocabulary=[path])
    assert table.robot.execute("move the zebra block 5 cm forward").status == "done"
    assert set(table.judge.moved()) == {"striped"}


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("looks: [{blak: [0, 1]}]", 'did you mean "black"'),
        ("looks: [{black: [0.7, 0.3]}]", "low to high"),
        ("looks: [{}]", "at least one range"),
        ("looks: [{busy: [0, 1]}], like: stripd", 'did you mean "striped"'),
    ],
)
def test_a_broken_pattern_is_named(tmp_path, pattern, cause):
    path = tmp_path / "words.yaml"
    path.write_text(f"patterns: {{zebra: {{{pattern}}}}}")
    with pytest.raises(BadInput, match=cause):
        load_vocabulary(path)


def test_a_texture_that_the_simulator_cannot_paint_is_refused(tmp_path):
    with pytest.raises(BadInput, match='cannot paint "wooden"'):
        load(tmp_path, b"objects: [{shape: block, pattern: wooden, xy: [0.5, 0]}]")
