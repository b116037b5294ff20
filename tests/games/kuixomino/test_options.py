"""The house rule ``single_shifts`` and the reading ``retreat_to_blank``, from rules to coach."""

from array import array
from itertools import product

import pytest
from rich.console import Console

import omino
from omino.adapters.common import Rules
from omino.core.engine import Budget
from omino.core.options import read_options
from omino.games import find_game
from omino.games.kuixomino.coach.play import Play
from omino.games.kuixomino.coach.ranking import Ranking
from omino.games.kuixomino.engine import FULL_LEAD
from omino.games.kuixomino.engine.solver import wins_in
from omino.games.kuixomino.follower import FOLLOWER
from omino.games.kuixomino.kit import KIT
from omino.games.kuixomino.rules.moves import Shift
from omino.paper.booklet import Ruling
from omino.paper.kit import options_of
from tests.games.kuixomino.engine.positions import scattered
from tests.support import reference
from tests.support.positions import facts, kuixomino, moves, play
from tests.support.refusals import code_of, refused

GAME = find_game("kuixomino")
SWITCHES = ("single_shifts", "retreat_to_blank", "mobile_column", "exit_bonus")


def single(*pawns, **keys):
    return kuixomino(*pawns, single_shifts=True, **keys)


def may_shift(state):
    return any(isinstance(move, Shift) for move in state.legal_moves())


@pytest.mark.parametrize("shift", ["L3", "Cef"])
def test_a_player_who_has_just_shifted_must_move_a_pawn_and_may_then_shift_again(shift):
    state = single("a1 b1 c1", mobile_column=True).play(shift)
    assert facts(state, "shifted") == ([True, False],)
    assert may_shift(state)
    state = state.play("R4")
    assert not may_shift(state)
    # The first is also locked, and the second carries pawns.
    assert {code_of(state, move) for move in ("L4", "L1", "L2", "Cef")} == {"just_shifted"}
    state = state.play("a1-a2")
    assert facts(state, "shifted") == ([False, True],)
    assert may_shift(state.play(state.legal_moves()[0]))


def test_a_player_with_no_step_or_exit_may_shift_again():
    stuck = single("a4", "a3 b4 a5", shifted=[True, False])
    assert all(isinstance(move, Shift) for move in stuck.legal_moves())
    assert facts(stuck.play("L2"), "shifted") == ([True, False],)
    assert omino.perft(stuck, 2) == reference.perft(stuck, 2) > 0
    assert omino.playouts(stuck, 3, seed=1).moves > 3
    assert moves(single("a6", "b6 a5 c1", shifted=[True, False])) == {"a6-out"}


def test_a_retreat_is_no_turn():
    state = single("a1 b1 d5", "a6 c6 c4", shifted=[True, True]).play("d5-d4")
    assert facts(state, "phase", "shifted") == ("retreat", [False, True])
    assert omino.from_position(state.position() | {"shifted": [True, True]}) == state
    assert not may_shift(state.play("c4-f6"))


def test_a_blank_behind_is_offered_beside_the_same_value_and_before_the_start_line():
    state = kuixomino("a1 b1 c5", "a6 c6 d4", retreat_to_blank=True).play("c5-c4")
    assert moves(state) == {"c4-d1", "c4-e2", "c4-f2", "c4-c2", "c4-f3"}
    with refused("blank", "c2", code="bad_retreat", kind=omino.IllegalMove):
        state.play("c4-c1")
    for reading, targets in [(False, {"c3-c1", "c3-d1"}), (True, {"c3-c2"})]:
        state = kuixomino("a1 b1 c2", "d3 e1 f1", retreat_to_blank=reading).play("c2-c3")
        assert moves(state) == targets


def test_a_position_names_these_options_only_where_they_are_on():
    assert "shifted" not in kuixomino(single_shifts=False, shifted=[False, False]).position()
    for name in SWITCHES[:2]:
        written = kuixomino(**{name: True}).position()
        assert written["options"].keys() - kuixomino().position()["options"].keys() == {name}
        assert omino.from_position(written) != kuixomino()


@pytest.mark.parametrize("switches", list(product((False, True), repeat=4)))
def test_perft_agrees_with_the_rules_under_every_combination(switches):
    options = dict(zip(SWITCHES, switches, strict=True))
    states = [scattered(seed, stall_turns=60, **options) for seed in range(6)]
    duel = kuixomino("a1 b1 c4", "a6 c6 d4", retreating="c4", **options)
    for state, depth in [(duel, 3), *((state, 2) for state in states if state.phase != "swap")]:
        assert omino.perft(state, depth) == reference.perft(state, depth)


def test_perft_agrees_with_the_rules_once_both_have_had_their_second_turn():
    state = single("c3", "d5", retreat_to_blank=True, shifted=[False, True])
    assert omino.perft(state, 4) == reference.perft(state, 4)


def test_an_observation_ends_with_who_has_shifted_its_own_seat_first():
    scheme = Rules(GAME, {"single_shifts": True}).scheme
    stepper = scheme.stepper(single())
    stepper.play("L3")
    assert stepper.state == single().play("L3")
    assert [array("f", stepper.observation(seat))[-2:].tolist() for seat in (0, 1)] == [
        [1, 0],
        [0, 1],
    ]
    assert scheme.pieces[-1].name == "shifted"
    assert scheme.misfit(kuixomino()) == Rules(GAME, {}).scheme.misfit(single()) == "single_shifts"


def test_the_solver_and_the_search_count_on_a_defender_who_may_not_shift():
    free, bound = (single("d4", shifted=[False, did]) for did in (False, True))
    assert wins_in(free, 3).verdict == "no_win"
    assert [str(move) for move in wins_in(bound, 3).moves] == ["d4-d5"]
    leads = [omino.analyse(it.view(0), nodes=20_000).candidates[0].score for it in (free, bound)]
    assert leads[0] < FULL_LEAD < leads[1]


def test_the_coach_foresees_no_shift_that_is_forbidden():
    state = single(shifted=[False, True])
    start = Play(state, 0)

    def foresees_a_shift(earlier, seat):
        return any(isinstance(later.move, Shift) for later in earlier.next_plays(seat))

    stepped, shifted = (start.then(0, state.view(0).check(move)) for move in ("a1-a2", "L3"))
    assert foresees_a_shift(stepped, 0)
    assert not foresees_a_shift(shifted, 0)
    assert not any(foresees_a_shift(earlier, 1) for earlier in (start, stepped, shifted))


def test_a_threat_is_none_if_a_shift_one_turn_later_would_stop_it():
    state = single("a1 b1 c1", "c2", shifted=[True, False])
    assert wins_in(omino.from_position(state.position() | {"turn": 1}), 3).turns == 3
    assert Ranking(state.view(0), Budget(20_000)).menace() is None


def test_the_real_table_finds_a_retreat_under_these_options():
    entered = single("a1 b1 c4", "a6 c6 d4", retreat_to_blank=True, shifted=[True, True]).position()
    del entered["phase"]
    followed = FOLLOWER.follow(entered, {}, "c4-f3")
    assert followed.view["shifted"] == [False, True]


def test_the_terminal_says_why_there_is_no_shift():
    console = Console(width=120)
    with console.capture() as shown:
        console.print(GAME.draw(play(single(), "L3", "R4").view(0), "en", ["Ann", "Bob"]))
    assert "you shifted on your last turn, so move a pawn" in shown.get()


@pytest.mark.parametrize(
    ("options", "told", "untold"),
    [
        (
            {},
            ["no joker here", "After 60 turns", "race rule", "three pawns", "five slide"],
            ["may not shift"],
        ),
        (
            {"single_shifts": True, "retreat_to_blank": True, "pawns_to_win": 2, "stall_turns": 0},
            ["may not shift", "any empty blank", "two pawns out", "goes on until"],
            ["no joker here", "60", "three pawns", "five slide"],
        ),
        ({**GAME.presets["race"], "mobile_column": True}, ["After 40", "five slide"], ["is drawn"]),
    ],
)
def test_a_kit_prints_the_rules_of_its_table(options, told, untold):
    values = read_options([*options_of(GAME).values(), *GAME.options], options)
    printed = " ".join(it.text for it in KIT.booklet(values, "en").rules if isinstance(it, Ruling))
    assert [words for words in told + untold if words in printed] == told
    assert KIT.booklet(values, "fr").rules
