from itertools import pairwise

import pytest

import omino
from omino.core.engine import LEVELS
from tests.games.kuixomino.engine.positions import position

#: Seeded games on budgets of nodes come out the same everywhere, so a few are enough.
DEALS = 6
NODES = {"hard": 500, "expert": 3000}


def points(name, rival):
    """Its wins less its losses, from both sides of each deal."""
    total = 0
    for deal in range(DEALS):
        for seat in (0, 1):
            state = omino.new_game("kuixomino", seed=deal)
            bots = {seat: omino.bot(name, deal), 1 - seat: omino.bot(rival, deal)}
            while state.to_move is not None:
                bot = bots[state.to_move]
                move = bot.choose(state.view(state.to_move), nodes=NODES.get(bot.name, 10**6))
                state = state.play(move)
            total += state.outcome.ranks[1 - seat] - state.outcome.ranks[seat]
    return total


@pytest.mark.parametrize(
    ("weaker", "stronger"), [("random", "beginner"), ("beginner", "greedy"), *pairwise(LEVELS)]
)
def test_each_bot_beats_the_one_below(weaker, stronger):
    assert points(stronger, weaker) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_overlooks_the_exit_that_wins(level):
    view = position([["c6"], ["a3", "d4", "f6"]]).view(0)
    moves = {str(omino.bot(level, seed).choose(view, nodes=0)) for seed in range(20)}
    assert moves == {"c6-out"}


def test_beginner_misses_steps_forward_but_never_walks_back():
    state = position([["a2", "d1", "f1"], ["a6", "c6", "f6"]])
    moves = [omino.bot("beginner", seed).choose(state.view(0)) for seed in range(40)]
    assert {state.play(move).scores[0] for move in moves} == {1, 2}
