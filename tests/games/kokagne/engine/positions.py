"""Random positions of every kind that the rules accept, reachable or not."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import omino
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.tile import COLOURS, SHAPES, rotations

KINDS = ("dealt", "holes", "islands", "one colour", "full box", "giving", "ending")

#: Every combination, so that a new option is held to the rules as soon as it is declared.
EVERY_OPTIONS = [Options(*each) for each in product(*(it.choices for it in Options.declared()))]

__all__ = ["EVERY_OPTIONS", "KINDS", "SHAPES", "position_of", "state_of", "under"]


def under(options, state):
    skipped = state.phase == "opening_gift" and not options.opening_gift
    return replace(state, options=options, phase="place" if skipped else state.phase)


def position_of(table, hands):
    return {"game": "kokagne", "table": table, "hands": hands, "reserves": [[] for _ in hands]}


@cache
def state_of(kind, shape, seed):
    rng = Random(f"{kind} {shape} {seed}")
    colours = rng.sample(COLOURS, rng.choice((2, 3) if kind != "full box" else (4, 8)))
    if kind == "one colour":
        colours = [colours[0]] * 12 + [colours[1]]

    def tiles(count):
        width, height = shape
        return [
            "/".join("".join(rng.choices(colours, k=width)) for _ in range(height))
            for _ in range(count)
        ]

    players = rng.randint(3, 6)
    if kind == "dealt":
        return omino.new_game("kokagne", players=players, seed=seed, tiles=tiles(32))
    if kind == "ending":
        table = scattered(rng, tiles(2), [(0, 0)], 2)
    elif kind == "islands":
        far = [(-9990, 9990), (9990, -9990), (40, 40), (-41, 3), (0, 0)]
        table = scattered(rng, tiles(20), far, 4)
    elif kind == "full box":
        table = scattered(rng, tiles(8), [(0, 0), (40, -40)], 4)
    else:
        table = scattered(rng, tiles(40), [(0, 0)], 6)
    most = 2 if kind == "ending" else 5
    position = position_of(table, [tiles(rng.randint(1, most)) for _ in range(players)])
    position |= {
        "reserves": [tiles(rng.randint(0, most)) for _ in range(players)],
        "aside": tiles(rng.randint(0, 2)),
        "turn": rng.randrange(players),
        "passes": rng.randrange(players),
        "phase": rng.choice(("place", "place", "opening_gift")),
    }
    if kind == "full box":
        piles = [table, position["aside"], *position["hands"], *position["reserves"]]
        spare = tiles(240 - sum(map(len, piles)))
        for seat, reserve in enumerate(position["reserves"]):
            reserve += spare[seat::players]
    if kind == "giving":
        position |= {"phase": "gift", "gifts": rng.choice((1, 2, 240))}
        if seed % 2:
            position["hands"][position["turn"]] = []
            position["reserves"][position["turn"]] = tiles(7)
    return omino.from_position(position)


def scattered(rng, tiles, centres, radius):
    """The tiles that find room around the centres, whatever they touch."""
    table, covered = [], set()
    for tile in tiles:
        x, y = (at + rng.randint(-radius, radius) for at in rng.choice(centres))
        placement = Placement(rng.choice(rotations(tile)), x, y)
        if covered.isdisjoint(placement.cells()):
            covered.update(placement.cells())
            table.append(str(placement))
    return table
