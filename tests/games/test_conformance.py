"""What every game must do. Nothing here knows which game it is."""

import copy
import io
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest
from rich.console import Console

import omino
from omino.core.effects import Ended
from omino.games import find_game
from omino.text.messages import Message, languages, sentences
from tests.support.refusals import assert_speaks, code_of, refused
from tests.support.setups import SETUPS, moments, new_game, played
from tests.support.toy import Toy

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(params=SETUPS)
def setup(request):
    return request.param


@pytest.fixture
def game(setup):
    return find_game(SETUPS[setup][0])


def seats_of(state):
    return [*range(state.players), None]


def a_few(moves):
    return moves[:: len(moves) // 8 + 1] + moves[-1:]


def test_the_moments_cover_every_phase():
    phases = {(state.game, state.position().get("phase")) for s in SETUPS for state in moments(s)}
    assert phases == {
        *(("kokagne", phase) for phase in ("opening_gift", "place", "gift")),
        *(("kuixomino", phase) for phase in ("place", "move", "retreat", "swap")),
        ("toy", None),
    }


def test_a_seed_repeats_its_deal_and_no_seed_does_not(setup):
    assert new_game(setup, 1) == new_game(setup, 1) != new_game(setup, 2)
    assert len({new_game(setup, None) for _ in range(5)}) > 1


def test_a_position_reads_back_through_json(setup):
    for state in played(setup, 0)[0]:
        again = omino.from_position(json.loads(json.dumps(state.position())))
        assert (again, hash(again), again.outcome) == (state, hash(state), state.outcome)


def test_a_position_is_the_callers_own_copy(setup):
    state = moments(setup)[1]
    position, kept = state.position(), json.dumps(state.position())
    again = omino.from_position(position)
    for value in position.values():
        if isinstance(value, list | dict):
            value.clear()
    assert json.dumps(state.position()) == json.dumps(again.position()) == kept


def test_a_state_cannot_be_changed(setup):
    state = new_game(setup, 0)
    with pytest.raises(AttributeError):
        state.turn = 1
    state.legal_moves().clear()
    state.play(state.legal_moves()[0])
    assert state == new_game(setup, 0)


def test_a_copy_made_in_any_phase_plays_on_identically(setup):
    for state in moments(setup):
        saved = omino.from_position(state.position())
        for twin in (
            copy.copy(state),
            copy.deepcopy(state),
            pickle.loads(pickle.dumps(state)),
            saved,
        ):
            assert twin.legal_moves() == state.legal_moves()
            for move in state.legal_moves()[-2:]:
                assert twin.play(pickle.loads(pickle.dumps(move))) == state.play(move)


def test_notation_names_each_move_once_and_reads_in_any_case(setup):
    for state in moments(setup):
        moves, view = state.legal_moves(), state.view(state.to_move)
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        for move in moves:
            assert view.check(str(move)) == view.check(f" {str(move).swapcase()}\n") == move


def test_no_two_listed_moves_do_the_same(setup):
    for state in moments(setup):
        moves = state.legal_moves()
        assert len({state.play(move) for move in moves}) == len(moves)


def test_a_move_from_another_moment_plays_only_if_it_is_listed(setup):
    others = {str(move) for state in moments(setup) for move in a_few(state.legal_moves())}
    for state in moments(setup):
        listed = state.legal_moves()
        for move in others:
            try:
                assert state.view(state.to_move).check(move) in listed
            except omino.IllegalMove:
                assert move not in map(str, listed)


def test_only_the_seat_to_move_has_moves(setup):
    for state in moments(setup)[:-1]:
        for seat in seats_of(state):
            view = state.view(seat)
            if seat == state.to_move:
                assert view.legal_moves() == state.legal_moves() != []
                continue
            assert view.legal_moves() == []
            with refused(code="not_your_turn", kind=omino.IllegalMove):
                view.effects(state.legal_moves()[0])


def test_a_view_agrees_with_its_state_on_all_that_is_public(setup):
    for state in moments(setup):
        for seat in seats_of(state):
            view = state.view(seat)
            for fact in ("game", "players", "to_move", "outcome", "scores"):
                assert getattr(view, fact) == getattr(state, fact)
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
            assert view.to_dict()["seat"] == view.seat == seat
            assert pickle.loads(pickle.dumps(view)) == view


@pytest.mark.parametrize("seat", [-1, 6, True, 0.0, "0"])
def test_a_view_needs_a_seat_of_the_game(setup, seat):
    with refused(code="bad_seat"):
        new_game(setup, 0).view(seat)


def test_a_finished_game_ranks_every_seat_and_takes_no_move(setup, game):
    states, moves = played(setup, 0)
    end = states[-1]
    ranks = end.outcome.ranks
    assert (end.to_move, end.legal_moves(), len(ranks)) == (None, [], end.players)
    assert all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)
    assert_speaks(Message(f"{game.name}.reason.{end.outcome.reason}"))
    assert (code_of(end, moves[-1]), code_of(end, "?")) == ("game_over", "unreadable")


def test_effects_can_be_told_and_foretell_the_ending(setup):
    states, moves = played(setup, 0)
    for state, move, after in zip(states, moves, states[1:], strict=False):
        effects = state.view(state.to_move).effects(move)
        endings = [effect.outcome for effect in effects if isinstance(effect, Ended)]
        assert effects
        assert endings == ([after.outcome] if after.outcome else [])
        for effect in effects:
            assert_speaks(effect.message())
            assert json.loads(json.dumps(effect.to_dict())) == effect.to_dict()


def test_a_record_replays_to_the_same_end(setup):
    states, moves = played(setup, 1)
    record = omino.read_record(omino.Record(states[0], moves=moves).to_dict())
    assert (list(record.states()), record.end) == (states, states[-1])


def test_the_board_can_be_drawn_for_every_seat(setup, game):
    for state in moments(setup):
        console = Console(file=io.StringIO(), width=80)
        for seat, language in zip((state.to_move, None), languages(), strict=False):
            console.print(game.draw(state.view(seat), language, ()))
        assert console.file.getvalue().strip()


def test_the_catalogue_names_the_game_and_explains_each_option(game):
    named = [f"option.{option.name}" for option in game.options]
    named += [f"preset.{name}" for name in game.presets]
    keys = ["title", "summary", "credit", *named, *(f"{key}.help" for key in named)]
    assert {f"{game.name}.{key}" for key in keys} <= sentences("en").keys()
    for values in game.presets.values():
        assert omino.new_game(game.name, seed=1, **values) != omino.new_game(game.name, seed=1)


def test_a_game_can_be_sent_to_another_process():
    games = [find_game("kokagne"), find_game("kuixomino"), Toy()]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for game in games:
            view = omino.new_game(game.name, seed=1).view(0)
            assert pool.submit(game.greedy, view, Random(1)).result() == game.greedy(
                view, Random(1)
            )
