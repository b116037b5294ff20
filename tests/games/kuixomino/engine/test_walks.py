from math import sqrt

import pytest

import omino
from omino.games.kuixomino.rules.position import LONGEST_QUIET
from tests.games.kuixomino.engine.positions import OFF_THE_BOOK, position, scattered
from tests.support import reference

PUBLISHED = [case for case in reference.cases("perft") if case["start"]["game"] == "kuixomino"]


@pytest.mark.parametrize("case", PUBLISHED)
def test_perft_gives_the_published_counts(case):
    state = omino.from_position(case["start"])
    counts = [omino.perft(state, depth) for depth in range(len(case["perft"]) + 1)]
    assert counts == [1, *case["perft"]]


def test_perft_agrees_with_the_rules_on_any_position():
    for seed in range(150):
        state = scattered(seed)
        depth = 3 if seed % 10 == 0 and state.phase != "swap" else 2
        assert omino.perft(state, depth) == reference.perft(state, depth), seed


@pytest.mark.parametrize(
    ("finished", "firsts"),
    [
        (position([[], ["a6"]]), (7, 0)),
        (position([["a1"], ["a6"]], quiet=LONGEST_QUIET), (7, 7)),
        (position([["a1"], ["a5"]], quiet=60, options={"stall_result": "leader"}), (0, 7)),
    ],
)
def test_a_finished_game_has_no_moves_and_keeps_its_result(finished, firsts):
    assert [omino.perft(finished, depth) for depth in range(4)] == [1, 0, 0, 0]
    played = omino.playouts(finished, 7, seed=1)
    assert (played.moves, played.firsts) == (0, firsts)


def test_playouts_repeat_with_their_seed():
    state = omino.new_game("kuixomino", seed=3)
    first, again, other = (omino.playouts(state, 50, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def exact_odds(state):
    """The expected number of moves, and the chance of each seat's first place."""
    if state.outcome:
        return 0, *(rank == 1 for rank in state.outcome.ranks)
    odds = [exact_odds(state.play(move)) for move in state.legal_moves()]
    moves, *firsts = (sum(column) / len(odds) for column in zip(*odds, strict=True))
    return 1 + moves, *firsts


def test_playouts_choose_uniformly():
    games = 40_000
    for seed in range(40):
        rules = {} if seed % 3 else OFF_THE_BOOK
        start = scattered(seed, stall_turns=2, stall_result="leader", exit_bonus=False, **rules)
        # With nothing left to better, the game ends after one turn.
        state = omino.from_position(start.position() | {"best": [18, 18], "quiet": 1})
        played = omino.playouts(state, games, seed=seed)
        means = [total / games for total in (played.moves, *played.firsts)]
        assert means == pytest.approx(exact_odds(state), abs=2.5 / sqrt(games)), seed
