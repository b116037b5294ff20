"""The kernel plays the same game as the readable rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import omino
from omino.games.kokagne.engine.kernel import Kernel
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.runs import GIFTS_FOR_RUN, scoring_runs
from tests.games.kokagne.engine.positions import (
    EVERY_OPTIONS,
    KINDS,
    SHAPES,
    position_of,
    state_of,
    under,
)
from tests.support import reference

PUBLISHED = [case for case in reference.cases("perft") if case["start"]["game"] == "kokagne"]
READINGS = {"inner_runs": True, "refill": "after_placing"}


def earnings(state, move):
    runs = scoring_runs(state.table, move, state.options) if isinstance(move, Placement) else []
    straight = [run for run in runs if run[0][0] == run[1][0] or run[0][1] == run[1][1]]
    return [sum(GIFTS_FOR_RUN[len(run)] for run in some) for some in (runs, straight)]


def assert_same_moves(state):
    expected = Counter((move, *earnings(state, move)) for move in state.legal_moves())
    assert Counter(Kernel(state).moves()) == expected, state.position()


@pytest.mark.parametrize("case", PUBLISHED)
def test_perft_gives_the_published_counts(case):
    state = omino.from_position(case["start"])
    assert [omino.perft(state, depth) for depth in range(len(case["perft"]) + 1)] == [
        1,
        *case["perft"],
    ]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_moves_and_gifts_are_those_of_the_rules(kind, shape):
    for seed in range(2):
        for state in islice(reference.random_game(state_of(kind, shape, seed), seed), 0, 7, 3):
            assert_same_moves(state)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_moves_are_those_of_the_rules_through_a_whole_game(shape):
    for state in reference.random_game(state_of("dealt", shape, 5), 5):
        assert_same_moves(state)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_perft_follows_the_rules_through_gifts_refills_and_endings(shape):
    for seed in range(8):
        state = state_of("ending", shape, seed)
        depth = 1
        while depth < 7 and omino.perft(state, depth) < 60:
            depth += 1
        assert omino.perft(state, depth) == reference.perft(state, depth), state.position()


@pytest.mark.parametrize("options", EVERY_OPTIONS, ids=lambda it: str(it.to_dict()))
def test_moves_and_perft_follow_the_rules_under_every_option(options):
    for seed, shape in enumerate(SHAPES):
        dealt = under(options, state_of("dealt", shape, seed))
        for state in islice(reference.random_game(dealt, seed), 5):
            assert_same_moves(state)
        # A full reserve behind a hand of one tile: what is drawn, and when, shows in the count.
        flat = "/".join(["RRRYGG"[: shape[0]], "RGYY"[: shape[0]]][: shape[1]])
        others = [flat.replace("R", colour) for colour in "KW"]
        for table in ([], [f"{flat}@0,0", f"{flat}@0,{shape[1]}"]):
            position = position_of(table, [[flat], others, others])
            position |= {"reserves": [others, [], []], "phase": "opening_gift"}
            state = under(options, omino.from_position(position))
            assert omino.perft(state, 3) == reference.perft(state, 3), state.position()


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_perft_is_the_same_however_far_apart_two_islands_lie(shape):
    """The first island fixes where the sheets are cut, and the second slides over every cut."""
    tile = "/".join(("RGRRGR"[: shape[0]], "GGRG"[: shape[0]])[: shape[1]])
    hands = [[tile] * 2, [tile] * 4, [tile] * 4]

    def count(x, y):
        table = [f"{tile}@0,0", f"{tile}@{x},{y}", f"{tile}@{x},{y + shape[1]}"]
        return omino.perft(
            omino.from_position(position_of(table, hands)), 4 if shape == (4, 2) else 5
        )

    counts = {count(*at) for step in range(80) for at in ((step, 160), (-99 - step,) * 2)}
    assert len(counts) == 1
    assert min(counts) > 100


def test_islands_may_grow_into_each_other():
    position = position_of(["RRRR@0,0", "RRRR@9,1"], [["RRRR", "GGGG", "GGGG"]] * 3)
    state = omino.from_position(position)
    assert omino.perft(state, 3) == reference.perft(state, 3)


@pytest.mark.parametrize("length", [3, 6])
def test_a_table_may_grow_in_a_line_to_its_last_tile(length):
    bar, step = "R" * length, length - 3 or 1
    upright = "/".join(bar)
    table = [f"{upright}@{index},{index * step}" for index in range(237)]
    state = omino.from_position(position_of(table, [[bar]] * 3))
    assert_same_moves(state)
    assert omino.playouts(state, 10, seed=1).firsts == (10, 0, 0)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_playouts_end_and_leave_the_table_as_it_was(kind, shape):
    kernel = Kernel(state_of(kind, shape, 3))
    before = kernel.moves()
    played = kernel.playouts(20, 1)
    assert sum(played[1]) >= 20
    assert kernel.moves() == before
    assert kernel.playouts(20, 1) == played


def expected_playout(state):
    """The exact mean length of a random game, and each seat's chance of rank 1."""
    if state.outcome:
        return [0, *(rank == 1 for rank in state.outcome.ranks)]
    after = [expected_playout(state.play(move)) for move in state.legal_moves()]
    length, *chances = (sum(column) / len(after) for column in zip(*after, strict=True))
    return [length + 1, *chances]


@pytest.mark.parametrize(
    ("table", "hands", "more"),
    [
        (["RGB@0,0"], [["RGB", "RGB", "RYB"], ["BGB"], ["GGB"]], {}),
        (["RGR@0,0"], [["RGR", "RGB"], ["YGB"], ["GGR"]], {}),
        (["RGB@0,0"], [["RGY", "RGY", "KKK"], ["WWW"], ["OOO"]], {"gifts": 3}),
        (["RG/BY/RG@0,0"], [["RBR/RBR", "GYK/WWW"], ["GYG/KKK"], ["KKK/KKK"]], {}),
        (["RGBY/YRGB@0,0"], [["KRGK/KKYB", "KKKK/WBYW"], ["KKKK/WWWW"], ["OOOO/WWWW"]], {}),
        ([], [["RRR"], ["WWW"], ["OOO"]], {"reserves": [["KKK"], [], []], "options": READINGS}),
    ],
)
def test_playouts_choose_uniformly_among_the_legal_moves(table, hands, more):
    state, games = omino.from_position(position_of(table, hands) | more), 100_000
    played = omino.playouts(state, games, seed=Random(str(table)).getrandbits(32))
    means = [total / games for total in (played.moves, *played.firsts)]
    assert means == pytest.approx(expected_playout(state), abs=0.008, rel=0.005)


@pytest.mark.parametrize(
    ("position", "firsts"),
    [
        (position_of([], [["RGB"], [], ["RGB"]]), (0, 4, 0)),
        (position_of([], [["RGB"], ["RGB"] * 2, ["RGB"]]) | {"passes": 3}, (4, 0, 4)),
    ],
)
def test_a_finished_game_has_no_moves(position, firsts):
    state = omino.from_position(position)
    played = omino.playouts(state, 4, seed=1)
    assert (played.moves, played.firsts) == (0, firsts)
    assert [omino.perft(state, depth) for depth in (0, 1, 64)] == [1, 0, 0]
