"""The numbering is a promise, and the steppers follow the readable rules move for move."""

from array import array
from itertools import product
from math import prod
from random import Random

import pytest

import omino
from omino.adapters.common import Rules
from omino.games import find_game

VARIANTS = {"mobile_column": True, "exit_bonus": True}


def tiles(rows, length):
    faces = ["".join(face) for face in product("RYG", repeat=rows * length)]
    chosen = Random(1).choices(faces, k=24)
    return [face if rows == 1 else f"{face[:length]}/{face[length:]}" for face in chosen]


TABLES = [
    ("kuixomino", {}),
    ("kuixomino", VARIANTS),
    ("kuixomino", {**VARIANTS, "single_shifts": True, "retreat_to_blank": True}),
    ("kuixomino", {**VARIANTS, "pawns_to_win": 2, "stall_turns": 9, "stall_result": "leader"}),
    ("kokagne", {"tiles": tiles(2, 4), "inner_runs": True, "refill": "after_placing"}),
]


def observed(scheme, stepper, seat):
    numbers, pieces = array("f", bytes(stepper.observation(seat))).tolist(), {}
    for piece in scheme.pieces:
        size = prod(piece.shape)
        pieces[piece.name], numbers = numbers[:size], numbers[size:]
        assert len(pieces[piece.name]) == size
        assert piece.low <= min(pieces[piece.name]) <= max(pieces[piece.name]) <= piece.high
    assert numbers == []
    return pieces


def marked(numbers):
    return [index for index, number in enumerate(numbers) if number]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_every_legal_move_has_a_number_of_its_own(game, options):
    rules = Rules(find_game(game), options)
    for seed in range(4):
        state, rng = rules.deal(Random(seed)), Random(seed)
        stepper, bots = (
            rules.scheme.stepper(state),
            [omino.bot(name, seed) for name in ("random", "greedy")],
        )
        while state.to_move is not None:
            actions = stepper.actions()
            assert (stepper.state, stepper.to_move) == (state, state.to_move)
            assert actions == sorted(set(actions))
            assert 0 <= actions[0] <= actions[-1] < rules.scheme.actions
            assert sorted(map(str, map(stepper.move, actions))) == sorted(
                map(str, state.legal_moves())
            )
            move = rng.choice(bots).choose(state.view(state.to_move))
            stepper.step(stepper.action_of(move))
            state = state.play(move)
        assert (stepper.state.outcome, stepper.to_move, stepper.actions()) == (
            state.outcome,
            None,
            [],
        )
        observed(rules.scheme, stepper, 0)


KUIXOMINO = {
    "game": "kuixomino",
    "options": VARIANTS,
    "lines": ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"],
    "reserve": ["00", "02", "24"],
    "pawns": [["a2", "c6", "e1"], ["b6", "d5"]],
    "exited": [0, 1],
    "lock": "ef",
    "turn": 0,
    "phase": "move",
    "best": [9, 7],
    "quiet": 15,
}
KOKAGNE = {
    "game": "kokagne",
    "table": ["RRYG@0,0"],
    "hands": [["BBGR", "BYRR"], ["GGRY"], ["BGPP", "GYPP"]],
    "reserves": [[], [], []],
    "phase": "place",
}


def test_the_numbers_of_kuixomino_are_as_documented():
    scheme = Rules(find_game("kuixomino"), VARIANTS).scheme
    stepper = scheme.stepper(omino.from_position(KUIXOMINO))
    moves = ["a2-a3", "a2-a1", "a2-b2", "e1-d1", "c6-out", "L3", "R3f", "Ccdf"]
    assert [stepper.action_of(move) for move in moves] == [60, 61, 62, 55, 164, 188, 191, 207]
    stepper.step(164)
    assert [stepper.action_of(move) for move in ("pass", "ab1=00", "ef6=42")] == [210, 211, 878]
    assert scheme.stepper(omino.new_game("kuixomino")).action_of("c1") == 2
    assert scheme.actions == 897


def test_the_observation_of_kuixomino_is_as_documented():
    scheme = Rules(find_game("kuixomino"), VARIANTS).scheme
    seen = observed(scheme, scheme.stepper(omino.from_position(KUIXOMINO)), 1)
    board = "".join(KUIXOMINO["lines"]).replace(" ", "")
    assert marked(seen["values"]) == sorted(36 * int(value) + at for at, value in enumerate(board))
    assert marked(seen["pawns"]) == [27, 31, 36 + 4, 36 + 6, 36 + 32]
    assert marked(seen["locked"]) == [square for square in range(36) if square % 6 >= 4]
    assert marked(seen["reserve"]) == [0, 2, 14, 18, 30]
    small = ("seat", "turn", "phase", "exits_needed", "best", "quiet")
    assert [seen[name] for name in small] == [[0, 1], [0, 1], [0, 1, 0, 0], [2, 3], [7, 9], [0.25]]
    assert marked(seen["retreating"]) == []


def test_the_numbers_of_kokagne_are_as_documented():
    scheme = Rules(find_game("kokagne"), {}).scheme
    stepper = scheme.stepper(omino.from_position(KOKAGNE))
    # Under the first tile is the 13th flat slot. RRYB is the hand's second tile, turned round.
    assert stepper.action_of("RRYB@0,1") == 19 + ((0 * 32 + 12) * 5 + 1) * 2 + 1
    giving = scheme.stepper(omino.from_position({**KOKAGNE, "phase": "gift", "gifts": 1}))
    assert [giving.action_of(move) for move in ("pass", "BBGR:1", "BYRR:2")] == [0, 2, 6]
    assert scheme.actions == 19 + 18_880


def test_the_observation_of_kokagne_is_as_documented():
    scheme = Rules(find_game("kokagne"), {}).scheme
    seen = observed(scheme, scheme.stepper(omino.from_position(KOKAGNE)), 1)
    assert marked(seen["table"]) == [0, 5, 11, 17]  # Of the colours R, Y, G, B and P.
    assert marked(seen["hand"]) == [2, 7, 10, 16]
    assert [scheme.draws[at] for at in marked(seen["unseen"])] == ["BBGR", "BGPP", "BYRR", "GYPP"]
    small = ("hand_sizes", "reserve_sizes", "seat", "turn", "phase")
    assert [seen[name] for name in small] == [[2, 1, 2], [0] * 3, [0, 1, 0], [1, 0, 0], [0, 1, 0]]


def test_an_observation_holds_nothing_past_the_view():
    rules, rng = Rules(find_game("kokagne"), {}), Random(1)
    state = rules.deal(rng)
    for _ in range(40):
        state = state.play(rng.choice(state.legal_moves()))
        twin = omino.sample(state.view(0), seed=1)
        assert twin != state
        seen = [rules.scheme.stepper(each).observation(0) for each in (state, twin)]
        assert seen[0] == seen[1]
