"""Instructions against one table, rehearsed only: which objects would go where."""

import math
import random
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conftest import item, open_cell
from robomp2_core.errors import Code
from robomp2_core.job import Stage
from robomp2_core.language import words
from robomp2_core.vocabulary import load_vocabulary

OBJECTS = [
    item("red", "block", "red", [0.40, -0.35], size=0.04),
    item("blue", "block", "blue", [0.40, -0.15], size=0.07),
    item("green", "block", "green", [0.40, 0.05]),
    item("star", "star", "yellow", [0.60, -0.35]),
    item("ring", "ring", "pink", [0.60, -0.15]),
    item("bowl", "bowl", "red", [0.62, 0.10]),
    item("heart", "heart", "purple", inside="bowl"),
    item("tray", "tray", "blue", [0.42, 0.33], size=0.24),
]


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    with ExitStack() as stack:
        table = open_cell(stack, tmp_path_factory.mktemp("scene"), OBJECTS)
        snapshot = table.robot.perceiver.observe(0)
        table.robot.perceiver.observe = lambda *_, **__: snapshot
        yield lambda text: table.robot.execute(text, dry_run=True)


def moves(outcome):
    assert outcome.status == "done", outcome.message
    steps = [step.text for step in outcome.steps(Stage.REHEARSED)]
    return "; ".join(
        " ".join(w for w in s.split() if w not in ("the", "move") and w[0] != "#") for s in steps
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PUT THE STAR IN THE TRAY!!!", "yellow star into blue tray"),
        (
            "hey, could you pick up the star and pop it in the tray for me? thanks",
            "yellow star into blue tray",
        ),
        ("star -> tray", "yellow star into blue tray"),
        ("red block on the blue one", "red block onto blue block"),
        ("put the star in the blue one", "yellow star into blue tray"),
        ("put the smallest block on the biggest", "red block onto blue block"),
        ("put the second biggest cube on the tray", "green block into blue tray"),
        ("put the block bigger than the green one in the tray", "blue block into blue tray"),
        ("put the block behind the thing left of the ring in the tray", "red block into blue tray"),
        ("put the thing in the bowl on the green block", "purple heart onto green block"),
        ("move the block that the ring is in front of to the tray", "blue block into blue tray"),
        ("put the block furthest to the right in the tray", "green block into blue tray"),
        (
            "put the blocks in the tray except the blue and the green one",
            "red block into blue tray",
        ),
        ("put the blocks that aren't red or green in the tray", "blue block into blue tray"),
        (
            "put the ring on the green block, then the star on it",
            "pink ring onto green block; yellow star onto pink ring",
        ),
        (
            "star in the tray and ring on the blue block",
            "yellow star into blue tray; pink ring onto blue block",
        ),
        (
            "put the ring in the tray after turning it 30°",
            "turn pink ring by 30 degrees; pink ring into blue tray",
        ),
        ("take the heart out of the bowl and put it in the tray", "purple heart into blue tray"),
        ("empty the bowl into the tray", "purple heart into blue tray"),
        ("move the star four inches towards the robot", "yellow star to (0.50, -0.35)"),
        ("nudge the star 20mm left and 0.1 m back", "yellow star to (0.50, -0.37)"),
        (
            "move the star 2 cm right then turn it 5 degrees",
            "yellow star to (0.60, -0.33); turn yellow star by 5 degrees",
        ),
        ("star to x=50cm, y=-5cm", "yellow star to (0.50, -0.05)"),
        ("put the star 10 cm behind the ring", "yellow star to (0.50, -0.15)"),
        ("put the heart between the star and the ring", "purple heart to (0.60, -0.25)"),
        ("give the star a quarter turn anticlockwise", "turn yellow star by -90 degrees"),
        ("rotate the star by pi/6 radians", "turn yellow star by 30 degrees"),
        ("stack the blocks", "green block onto blue block; red block onto green block"),
        (
            "put the star in the tray and then put it back",
            "yellow star into blue tray; yellow star to (0.60, -0.35)",
        ),
        ("sort the blocks by colour", "blue block into blue tray; red block into red bowl"),
    ],
)
def test_an_instruction_means_these_moves(say, text, expected):
    assert moves(say(text)) == expected


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("two blocks in the tray", 2),
        ("all but one of the blocks go in the tray", 2),
        ("a block in the tray and another too", 2),
    ],
)
def test_counts_move_that_many_different_blocks(say, text, count):
    made = set(moves(say(text)).split("; "))
    assert len(made) == count
    assert all(move.endswith("block into blue tray") for move in made)


def test_a_typo_is_corrected_aloud(say):
    outcome = say("put the yelow star in teh trya")
    assert moves(outcome) == "yellow star into blue tray"
    assert 'I read "yelow" as "yellow"' in [step.text for step in outcome.steps(Stage.NOTE)]


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("put the banana in the bowl", Code.NOT_UNDERSTOOD, '"banana"'),
        ("put the red cone in the tray", Code.NOT_UNDERSTOOD, '"cone"'),
        ("put the clock in the tray", Code.NOT_UNDERSTOOD, '"clock"'),
        ("put the star in the tray and dance", Code.NOT_UNDERSTOOD, '"dance"'),
        ("don't put the star in the tray", Code.NOT_UNDERSTOOD, "not"),
        ("is the star in the tray?", Code.NOT_UNDERSTOOD, "star"),
        ("put the red block, sorry, the blue block, in the tray", Code.NOT_UNDERSTOOD, '"sorry"'),
        ("rotate the star", Code.NOT_UNDERSTOOD, "degrees"),
        ("put it in the tray", Code.NOT_UNDERSTOOD, '"it"'),
        ("put the star in the tray, then the cylinder", Code.NOT_FOUND, "cylinder"),
        ("put four blocks in the tray", Code.NOT_FOUND, "only"),
        ("put the block in the tray", Code.AMBIGUOUS, "green block"),
        ("put the red thing in the tray", Code.AMBIGUOUS, "red bowl"),
        ("move the star 2 m to the left", Code.OUT_OF_REACH, "out of reach"),
        ("put the star in the green block", Code.INFEASIBLE, "not a container"),
        ("put the tray in the bowl", Code.INFEASIBLE, "too big"),
        ("put the star on the star", Code.INFEASIBLE, "itself"),
        ("put the star at 0.6, -0.15 but don't move the ring", Code.INFEASIBLE, "must stay"),
        ("put {cup} in the tray", Code.BAD_INPUT, "{cup}"),
        ("  ", Code.BAD_INPUT, "empty"),
        pytest.param("star in tray. " * 500, Code.BAD_INPUT, "limit", id="long"),
    ],
)
def test_a_refusal_names_its_cause(say, text, code, named):
    outcome = say(text)
    assert (outcome.status, outcome.code) == ("refused", code), outcome.message
    assert named in outcome.message


@given(st.integers(0, 999))
def test_spelt_out_numbers_have_their_value(number):
    name = {value: word for word, value in words.NUMERALS.items()}
    hundreds, rest = divmod(number, 100)
    tail = [name[rest]] if rest in name else [name[rest - rest % 10], name[rest % 10]]
    spelt = [name[hundreds], "hundred", *(["and", *tail] if rest else [])] if hundreds else tail
    assert words.with_digits(spelt) == (["one"] if number == 1 else [str(number)])


@settings(max_examples=25)
@given(
    st.floats(0.005, 0.03),
    st.sampled_from([("mm", 1000), ("cm", 100), ("m", 1), ("inches", 1 / 0.0254)]),
)
def test_every_unit_gives_the_same_distance(say, metres, unit):
    plan = say(f"move the star {metres * unit[1]:.6f} {unit[0]} to the right").plan
    assert math.isclose(float(plan.rsplit(",", 1)[1].strip(" )\n")), metres, abs_tol=2e-5)


@settings(max_examples=150)
@given(st.text(max_size=60))
def test_any_text_is_refused_or_understood(say, text):
    assert say(text).code != Code.UNKNOWN


def test_salads_of_known_words_neither_crash_nor_write_a_broken_plan(say):
    chance, lexicon = random.Random(0), load_vocabulary().lexicon
    classes = [list(phrases) for phrases in lexicon.values()] + [["5", "90", "0.5", ","]] * 8
    skeleton = "put the red block in the tray , then turn it 90 degrees and stack all the blocks"
    for _ in range(1500):
        salad = skeleton.split()[chance.choice([0, 0, 9, 14]) :][: chance.randint(3, 13)]
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(salad))
            salad[at : at + chance.randint(0, 1)] = [chance.choice(chance.choice(classes))]
        outcome = say(" ".join(salad))
        assert outcome.code not in (Code.UNKNOWN, Code.INVALID_PLAN), (salad, outcome.message)


def test_a_clause_with_too_many_readings_is_refused(say):
    assert say("put the block" + " near the star" * 18 + " in the tray").code == Code.NOT_UNDERSTOOD
