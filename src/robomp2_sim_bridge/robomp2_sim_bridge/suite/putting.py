"""Tasks that put things into containers, picked out by pictures, paint, profile or memory."""

import math

from shapely import Polygon

from robomp2_core.geometry import DIRECTIONS, carry
from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.goals import Inside
from robomp2_sim_bridge.suite.layout import Layout
from robomp2_sim_bridge.suite.stock import Piece

SMALL = 0.06  # the largest size of things that share a container
PROFILES = {"bowl": ("cylinder", "ring"), "tray": ("block",)}
COMPASS = {"north": "back", "south": "front", "west": "left", "east": "right"}
# What lies towards +x of the origin: squarely and near, and by any stretch of the word.
AHEAD = Polygon([(0.05, -0.055), (0.17, -0.055), (0.17, 0.055), (0.05, 0.055)])
ROUGHLY_AHEAD = Polygon([(0, 0), (0.17, -0.17), (0.24, 0), (0.17, 0.17)])


def visual_manipulation(d: Draft) -> Puzzle:
    thing, box = d.stock.thing(), d.stock.container()
    goal = put_in(d, box, thing)
    lookalikes = [d.stock.repainted(thing), d.stock.thing(finish=thing.finish)]
    lookalikes += [d.stock.repainted(box), d.stock.container(finish=box.finish)]
    for piece in d.chance.sample(lookalikes, 2):
        d.put(piece)
    return d.ask(f"Put the {d.show(thing)} into the {d.show(box)}.", goal)


def scene_understanding(d: Draft) -> Puzzle:
    thing, box = d.stock.thing(), d.stock.container()
    goal = put_in(d, box, thing)
    d.put(d.stock.thing(finish=thing.finish))
    d.put(d.stock.repainted(box))
    apart, shown = Layout(d.chance), (thing, d.stock.thing())
    scene = d.show(*(d.pose(p, apart.claim(p.solid.radius, p.height)) for p in shown))
    return d.ask(f"Put the {thing.finish} object in {scene} into the {box.finish} object.", goal)


def same_texture(d: Draft) -> Puzzle:
    box = d.stock.container(holds=2)
    things = [d.stock.thing(finish=box.finish, largest=SMALL) for _ in range(2)]
    goal = put_in(d, box, *things)
    d.put(d.stock.repainted(things[0]))
    d.put(d.stock.thing())
    return d.ask(f"Put all objects with the same texture as {d.show(box)} into it.", goal)


def same_shape(d: Draft) -> Puzzle:
    box = d.stock.container(holds=2)
    goal = put_in(d, box, *(d.stock.thing(PROFILES[box.shape], largest=SMALL) for _ in range(2)))
    d.put(d.stock.thing(PROFILES["tray" if box.shape == "bowl" else "bowl"]))
    d.put(d.stock.thing(d.stock.pointed, box.finish))
    return d.ask(f"Put all objects with the same profile as {d.show(box)} into it.", goal)


def manipulate_old_neighbor(d: Draft) -> Puzzle:
    thing, neighbor = (d.stock.thing(largest=SMALL) for _ in range(2))
    first, word = d.put(thing), d.fixed.choice(list(COMPASS))
    x, y = DIRECTIONS[COMPASS[word]]
    heading = math.atan2(y, x)

    def beside(piece: Piece, turn: float) -> str:
        region = carry(AHEAD, (0, 0), first.xy, heading + turn)
        return d.put(piece, d.spot(piece, within=region)).name

    second = beside(neighbor, 0)
    beside(d.stock.thing(largest=SMALL), d.chance.choice((1, 2, 3)) * math.pi / 2)
    d.layout.reserve(carry(ROUGHLY_AHEAD, (0, 0), first.xy, heading))
    box = d.stock.container(holds=2)
    into = d.put(box).name
    d.put(d.stock.repainted(thing))
    d.put(d.stock.thing())
    it, there = d.show(thing), d.show(box)
    prompt = f"First put {it} into {there} then put the object that was previously at its {word}"
    stages = [Inside(first.name, into)], [Inside(second, into)]
    return d.ask(f"{prompt} into the same {there}.", *stages)


def pick_in_order_then_restore(d: Draft) -> Puzzle:
    thing, box = d.stock.thing(), d.stock.container()
    boxes = [box, *(d.stock.repainted(box) for _ in range(4))]
    home, first, second, *_ = (d.put(piece) for piece in boxes)
    name = d.put(thing, home.xy, home.level).name
    prompt = f"Put {d.show(thing)} into {d.show(boxes[1])} then {d.show(boxes[2])}."
    stages = ([Inside(name, stop.name)] for stop in (first, second, home))
    return d.ask(f"{prompt} Finally restore it into its original container.", *stages)


def put_in(d: Draft, box: Piece, *things: Piece) -> list[Inside]:
    """Stand them all on the table, and give the goal that the things end in the container."""
    into = d.put(box).name
    return [Inside(d.put(thing).name, into) for thing in things]
