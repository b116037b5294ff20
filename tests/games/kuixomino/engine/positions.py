"""Seeded positions over every option and phase, many of which no game would reach."""

from random import Random

import omino
from omino.games.kuixomino.rules.board import COLUMNS, LINES, NAMES

#: They are asked for, and not drawn, so that each seed keeps the rare case that it was picked for.
OFF_THE_BOOK = {"single_shifts": True, "retreat_to_blank": True}


def random_options(rng):
    return {
        "mobile_column": rng.random() < 0.5,
        "exit_bonus": rng.random() < 0.5,
        "pawns_to_win": rng.choice((1, 2, 3, 3)),
        "stall_turns": rng.choice((0, 1, 2, 3, 5, 40, 60, 1000)),
        "stall_result": rng.choice(("draw", "leader")),
    }


def scattered(seed, lines=range(6), **options):
    """Pawns anywhere on these lines from their start, and any bookkeeping that is accepted."""
    rng = Random(seed)
    options = random_options(rng) | options
    dealt = omino.new_game("kuixomino", seed=seed, **options).position()
    single_shifts = options.get("single_shifts", False)
    while True:
        exited = [rng.randrange(options["pawns_to_win"]) for _ in range(2)]
        pawns = [
            [
                NAMES[6 * abs(5 * seat - rng.choice(lines)) + rng.randrange(6)]
                for _ in range(3 - out)
            ]
            for seat, out in enumerate(exited)
        ]
        phase = rng.choice(["move"] * 2 + ["retreat"] * 12 + ["swap"] * (rng.random() < 0.2))
        try:
            return omino.from_position(
                dealt
                | {
                    "reserve": rng.sample(dealt["reserve"], rng.choice((0, 1, 2, 10))),
                    "pawns": pawns,
                    "exited": exited,
                    "lock": rng.choice((None, *LINES, *COLUMNS)),
                    "turn": rng.randrange(2),
                    "phase": phase,
                    "retreating": rng.choice(pawns[0] + pawns[1]) if phase == "retreat" else None,
                    "best": [rng.randrange(19), rng.randrange(19)],
                    "quiet": rng.randrange(options["stall_turns"] or 10**9),
                    "shifted": [single_shifts and rng.random() < 0.5 for _ in range(2)],
                }
            )
        except omino.InvalidInput:
            continue


def unplaced(seed):
    return omino.new_game("kuixomino", seed=seed, **random_options(Random(seed)))


def position(pawns, **changes):
    """A fixed board with these pawns; those that are missing have exited."""
    return omino.from_position(
        {
            "game": "kuixomino",
            "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
            "reserve": ["00", "02", "03", "04", "11", "16", "24", "33", "55", "66"],
            "pawns": pawns,
            "exited": [3 - len(side) for side in pawns],
        }
        | changes
    )
