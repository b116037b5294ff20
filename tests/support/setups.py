"""Every game, with its variants and other tile shapes, and seeded games of each."""

from functools import cache
from random import Random

import omino
from tests.support.toy import registered


def _tiles(count, width, height, colours):
    rng = Random(count)
    return [
        "/".join("".join(rng.choices(colours, k=width)) for _ in range(height))
        for _ in range(count)
    ]


SETUPS = {
    "kokagne": ("kokagne", {}),
    "kokagne-six": ("kokagne", {"players": 6, "tiles": "rainbow"}),
    "kokagne-short": ("kokagne", {"players": 4, "tiles": "short"}),
    "kokagne-blocks": ("kokagne", {"players": 4, "tiles": _tiles(31, 3, 2, "RYG")}),
    "kokagne-fives": ("kokagne", {"tiles": _tiles(16, 5, 1, "RYGBPOWK")}),
    "kokagne-sixes": ("kokagne", {"players": 5, "tiles": _tiles(32, 1, 6, "WK")}),
    "kuixomino": ("kuixomino", {}),
    "kuixomino-variants": (
        "kuixomino",
        {
            "mobile_column": True,
            "exit_bonus": True,
            "single_shifts": True,
            "retreat_to_blank": True,
        },
    ),
    "kuixomino-race": (
        "kuixomino",
        {"blanks_removed": 4, "pawns_to_win": 1, "stall_turns": 8, "stall_result": "leader"},
    ),
    "toy": ("toy", {"players": 3}),
}


def new_game(setup, seed):
    name, options = SETUPS[setup]
    return omino.new_game(name, seed=seed, **options)


@cache
def played(setup, seed):
    """The states and moves of a whole game. Mostly greedy, since random pawns seldom meet."""
    with registered():
        states, moves = [new_game(setup, seed)], []
        rng, bots = Random(seed), [omino.bot("greedy", seed), omino.bot("random", seed)]
        while (state := states[-1]).to_move is not None:
            moves.append(bots[rng.random() < 0.2].choose(state.view(state.to_move)))
            states.append(state.play(moves[-1]))
    return states, moves


@cache
def moments(setup):
    """The first and last states of a game, and a few of each phase."""
    by_phase = {}
    for seed in range(2):
        states, _ = played(setup, seed)
        for state in states[:-1]:
            by_phase.setdefault(state.position().get("phase"), []).append(state)
    some = [state for same in by_phase.values() for state in same[:: len(same) // 3 + 1]]
    return [*some, states[-1]]
