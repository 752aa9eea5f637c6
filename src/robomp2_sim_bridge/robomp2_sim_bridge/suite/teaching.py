"""Tasks whose prompts first teach a word by examples: a noun, an adjective or a verb."""

import math
from dataclasses import replace

from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.goals import At, Inside
from robomp2_sim_bridge.suite.putting import put_in
from robomp2_sim_bridge.suite.stock import DARK, Piece

NOUNS = ("toma", "pilk", "norp", "vab", "fendle")
ADJECTIVES = ("zorbier", "mivver", "fepper", "tulgar")
VERBS = ("twist", "twirl")
SHORT, MIDDLING, TALL = 0.018, 0.04, 0.065
EXAMPLES = 3


def novel_noun(d: Draft) -> Puzzle:
    thing, box = d.stock.thing(), d.stock.container()
    goal = put_in(d, box, thing)
    d.put(d.stock.thing(finish=thing.finish))
    d.put(d.stock.container())
    lesson, it, there = _teach_nouns(d, thing, box)
    return d.ask(f"{lesson} Put a {it} into a {there}.", goal)


def novel_adj(d: Draft) -> Puzzle:
    thing, box = replace(d.stock.thing(), height=MIDDLING), d.stock.container()
    lesson, which, goal = _teach_adjective(d, thing, box)
    return d.ask(
        f"{lesson} Put the {which} {d.show(thing.grey)} into the {d.show(box.grey)}.", goal
    )


def novel_adj_and_noun(d: Draft) -> Puzzle:
    thing, box = replace(d.stock.thing(), height=MIDDLING), d.stock.container()
    nouns, it, there = _teach_nouns(d, thing, box)
    lesson, which, goal = _teach_adjective(d, thing, box)
    d.put(d.stock.container())
    d.put(d.stock.thing(finish=thing.finish))
    return d.ask(f"{nouns} {lesson} Put the {which} {it} into the {there}.", goal)


def twist(d: Draft) -> Puzzle:
    verb, turn = d.chance.choice(VERBS), -math.radians(d.chance.randrange(30, 360, 30))
    finish = d.stock.finish()
    things = [d.stock.thing(d.stock.pointed, finish) for _ in range(d.chance.randint(1, 2))]
    goals = [At(body.name, body.xy, body.yaw + turn) for body in map(d.put, things)]
    d.put(d.stock.repainted(things[0]))
    d.put(d.stock.thing(d.stock.pointed))
    prompt = f'"{verb.title()}" is defined as rotating object a specific angle. For examples:'
    for _ in range(EXAMPLES):
        before = d.pose(d.stock.repainted(d.chance.choice(things)))
        prompt += f" From {d.show(before)} to {d.show(replace(before, yaw=before.yaw + turn))}."
    return d.ask(f"{prompt} Now {verb} all {finish} objects.", goals)


def _teach_nouns(d: Draft, thing: Piece, box: Piece) -> tuple[str, str, str]:
    """The definitions, in either order, and the two nouns."""
    it, there = d.chance.sample(NOUNS, 2)
    pairs = d.shuffled([(it, thing), (there, box)])
    return " ".join(f"This is a {noun} {d.show(piece.grey)}." for noun, piece in pairs), it, there


def _teach_adjective(d: Draft, thing: Piece, box: Piece) -> tuple[str, str, list[Inside]]:
    """Stand two versions of `thing` by `box`. Gives the examples, the words for one, its goal."""
    adjective = d.chance.choice(ADJECTIVES)
    by_height, reverse, less = (d.chance.random() < 0.5 for _ in range(3))

    def more_and_less(piece: Piece) -> list[Piece]:
        pair = [piece, replace(piece, finish=replace(piece.finish, brightness=DARK))]
        if by_height:
            pair = [replace(piece, height=height) for height in (TALL, SHORT)]
        return pair[::-1] if reverse else pair

    examples = (more_and_less(d.stock.thing()) for _ in range(EXAMPLES))
    lesson = " ".join(f"{d.show(a)} is {adjective} than {d.show(b)}." for a, b in examples)
    versions = more_and_less(thing)
    goal = put_in(d, box, versions[less])
    d.put(versions[not less])
    return lesson, "less " * less + adjective, goal
