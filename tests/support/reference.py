"""Perft and random games by the readable rules, which the kernels are held to."""

import json
from pathlib import Path
from random import Random

CASES = Path(__file__).parents[1] / "cases"


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def perft(state, depth):
    if depth <= 1:
        return len(state.legal_moves()) if depth else 1
    return sum(perft(state.play(move), depth - 1) for move in state.legal_moves())


def random_game(state, seed):
    """Every state of a uniformly random game, from this one to the last."""
    rng = Random(seed)
    yield state
    while state.to_move is not None:
        state = state.play(rng.choice(state.legal_moves()))
        yield state
