"""Tasks that ask for poses: a turn, a goal picture, or a series of keyframes."""

import math
from dataclasses import replace

from robomp2_sim_bridge.suite.draft import Draft, Puzzle
from robomp2_sim_bridge.suite.goals import THE_TABLE, At

KEYFRAMES = 3


def rotate(d: Draft) -> Puzzle:
    thing, degrees = d.stock.thing(d.stock.pointed), d.chance.randrange(30, 180, 30)
    body = d.put(thing)
    d.put(d.stock.repainted(thing))
    d.put(d.stock.thing(finish=thing.finish))
    goal = At(body.name, body.xy, body.yaw - math.radians(degrees))
    return d.ask(f"Rotate the {d.show(thing)} {degrees} degrees.", [goal])


def rearrange(d: Draft) -> Puzzle:
    picture, there, _ = _goal_picture(d)
    return d.ask(f"Rearrange to this {picture}.", there)


def rearrange_then_restore(d: Draft) -> Puzzle:
    picture, there, back = _goal_picture(d)
    return d.ask(f"Rearrange objects to this setup {picture} and then restore.", there, back)


def follow_motion(d: Draft) -> Puzzle:
    thing, bystander, stand_in = (d.stock.thing() for _ in range(3))
    body, spot = d.put(thing), d.spot(bystander, stand_in)
    d.put(bystander, spot)
    path = [body.xy, d.spot(thing), d.chance.choice([body.xy, d.spot(thing), d.spot(thing)])]
    it, extra = d.show(thing), d.pose(stand_in, spot)
    frames = " ".join(d.show(replace(body, position=(*xy, 0)), extra) for xy in path)
    stages = ([At(body.name, xy, body.yaw)] for xy in path[1:])
    return d.ask(f"Follow this motion for {it}: {frames}.", *stages, direct=True)


def follow_order(d: Draft) -> Puzzle:
    thing, yaw = d.stock.thing(), d.layout.yaw()
    spots = [d.spot(replace(thing, height=3 * thing.height)) for _ in range(3)]
    piles = {xy: [d.put(d.stock.repainted(thing), xy, yaw=yaw)] for xy in spots}
    frames, stages = [d.show(*d.bodies)], []
    while len(frames) < KEYFRAMES:
        source = d.chance.choice([xy for xy in spots if piles[xy]])
        xy = d.chance.choice([xy for xy in spots if xy != source])
        body, pile = piles[source].pop(), piles[xy]
        stages.append([At(body.name, xy, yaw, pile[-1].name if pile else THE_TABLE)])
        pile.append(replace(body, position=(*xy, len(pile) * thing.height)))
        frames.append(d.show(*(each for pile in piles.values() for each in pile)))
    d.put(d.stock.thing(finish=thing.finish))
    return d.ask(f"Stack objects in this order {' '.join(frames)}.", *stages, direct=True)


def _goal_picture(d: Draft) -> tuple[str, list[At], list[At]]:
    """The picture, the goals that it sets, and those of putting everything back.

    One object is not in the picture, and half the time it stands where another must go.
    """
    first, extra = d.stock.thing(), d.stock.thing()
    others = [d.stock.repainted(first), d.stock.thing(finish=first.finish)]
    things = d.shuffled([first, *d.chance.sample(others, d.chance.choice((0, 0, 1, 1, 2)))])
    starts = [d.put(thing) for thing in things]
    ends = [d.pose(t, d.spot(t, extra), name=b.name) for t, b in zip(things, starts, strict=True)]
    if d.chance.random() < 0.5:
        d.blockers.append(At(d.put(extra, ends[0].xy).name, d.spot(extra), None))
    else:
        d.put(extra)
    there, back = ([At(b.name, b.xy, b.yaw) for b in bodies] for bodies in (ends, starts))
    return d.show(*ends), there, back
