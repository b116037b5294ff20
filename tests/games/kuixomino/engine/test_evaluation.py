import pytest

import omino
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.evaluation import SHAPE, Network, facts_of
from omino.games.kuixomino.engine.weights import (
    SHIPPED,
    SHIPPED_FOR_RACE,
    SHIPPED_FOR_SINGLE_SHIFTS,
    Tuning,
)
from omino.games.kuixomino.rules.board import LINES
from tests.games.kuixomino.engine.positions import OFF_THE_BOOK, position, scattered, unplaced


def with_seats_swapped(state):
    """The same game seen from across the table."""
    given = state.position()
    other_line = dict(zip(LINES, reversed(LINES), strict=True))
    pawns = [[file + other_line[line] for file, line in side] for side in given["pawns"]]
    return omino.from_position(
        given
        | {key: given[key][::-1] for key in ("lines", "exited", "best", "shifted") if key in given}
        | {"pawns": pawns[::-1], "turn": 1 - state.turn}
        | {"lock": other_line.get(state.lock, state.lock)}
    )


def facts(state):
    return sorted(facts_of(Position.of(state)))


def test_both_seats_are_judged_alike_by_facts_that_have_weights():
    states = [scattered(seed, **({} if seed % 3 else OFF_THE_BOOK)) for seed in range(250)]
    states = [state for state in states if state.phase == "move"]
    assert len(states) > 50
    for state in states:
        assert facts(state) == facts(with_seats_swapped(state))
        assert 0 <= facts(state)[0] <= facts(state)[-1] < SHAPE[0]


def test_a_board_is_not_judged_before_the_pawns_are_placed():
    assert facts_of(Position.of(unplaced(1))) is None


def test_an_open_route_is_worth_more_than_the_same_progress_before_a_wall():
    def worth(pawn):
        state = position([[pawn], ["a6", "b6", "f6"]], options={"stall_turns": 0})
        return omino.analyse(state.view(0), nodes=0).candidates[0].score

    # The blank on f3 leads anywhere. The 1 on c3 faces a 4.
    assert worth("f3") > worth("c3")


def test_weights_of_another_shape_are_refused():
    row = [0] * SHAPE[1]
    with pytest.raises(ValueError, match="facts"):
        Network([row], row, row)


@pytest.mark.parametrize(
    ("options", "path"),
    [
        ({}, SHIPPED),
        ({"stall_result": "leader"}, SHIPPED_FOR_RACE),
        ({"stall_result": "leader", "stall_turns": 0}, SHIPPED),
        ({"stall_result": "leader", "single_shifts": True}, SHIPPED_FOR_SINGLE_SHIFTS),
    ],
)
def test_a_house_rule_is_judged_by_its_own_network(options, path):
    assert Tuning.of(omino.new_game("kuixomino", **options).options) is Tuning.read(path)


def test_a_lead_is_a_better_chance_in_a_race():
    def chance(**options):
        pawns = [["a3", "d3", "f3"], ["a6", "c6", "f6"]]
        state = position(pawns, options={"stall_turns": 40, **options}, quiet=20)
        return omino.analyse(state.view(0), nodes=2000).candidates[0].chance

    assert 0.5 < chance() < chance(stall_result="leader")
