"""Positions for the tests of single rules."""

import omino
from omino.games.kuixomino.rules.options import Options

#      a b   c d   e f
LINES = [
    "1 2   3 4   5 6",  # 1
    "2 3   0 5   4 4",  # 2
    "2 5   1 3   6 0",  # 3
    "3 6   4 5   2 2",  # 4
    "0 1   4 6   1 5",  # 5
    "2 6   3 5   1 4",  # 6
]
RESERVE = ["00", "02", "03", "04", "11", "16", "24", "33", "55", "66"]
OPTIONS = [option.name for option in Options.declared()]


def kuixomino(first="a1 c1 e1", second="a6 c6 e6", **keys):
    """On the board above. Pawns that are not named have exited."""
    pawns = [first.split(), second.split()]
    options = {name: keys.pop(name) for name in OPTIONS if name in keys}
    position = {"game": "kuixomino", "options": options, "lines": LINES, "reserve": RESERVE}
    exited = [3 - len(side) for side in pawns]
    return omino.from_position({**position, "pawns": pawns, "exited": exited, **keys})


def kokagne(table="RRYG@0,0", hand="RRYB KKKK", reserve="", **keys):
    """Seat 0's tiles. By default the two others hold only tiles that fit nowhere."""
    return omino.from_position(
        {
            "game": "kokagne",
            "table": table.split(),
            "hands": [hand.split(), ["OOOO"] * 5, ["OOOO"] * 3],
            "reserves": [reserve.split(), ["OOOK"], []],
            **keys,
        }
    )


def moves(state):
    return {str(move) for move in state.legal_moves()}


def facts(state, *keys):
    position = state.position()
    return tuple(position[key] for key in keys)


def play(state, *notations):
    for move in notations:
        state = state.play(move)
    return state
