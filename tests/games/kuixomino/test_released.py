"""Games that use no option added since the first release are, to the byte, as they were in it."""

import json
from hashlib import sha256
from random import Random

import pytest

import omino
from omino.adapters.common import Rules
from omino.games import find_game


def digest(options):
    """Of each position, view, action number and observation of two games."""
    rules, seen = Rules(find_game("kuixomino"), options), sha256()
    for seed in range(2):
        state, rng = omino.new_game("kuixomino", seed=seed, **options), Random(seed)
        stepper = rules.scheme.stepper(state)
        while state.to_move is not None:
            moves = sorted(map(str, state.legal_moves()))
            numbers = [stepper.action_of(move) for move in moves]
            seen.update(json.dumps([state.position(), state.view(1).to_dict(), numbers]).encode())
            seen.update(stepper.observation(0) + stepper.observation(1))
            ahead = max(moves, key=lambda move: state.play(move).scores[state.to_move])
            move = ahead if rng.random() < 0.5 else moves[int(rng.random() * len(moves))]
            state = state.play(stepper.play(move))
    return seen.hexdigest()[:16]


@pytest.mark.parametrize(
    ("options", "released"),
    [
        ({}, "4c722a72e3664128"),
        ({"mobile_column": True, "exit_bonus": True, "stall_result": "leader"}, "07ad03402912faf8"),
    ],
)
def test_positions_numbers_and_observations_are_those_of_the_release(options, released):
    assert digest(options) == released
