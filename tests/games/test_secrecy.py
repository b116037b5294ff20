"""Twin games differ only in what a seat cannot see, so nothing that it gets may differ."""

import io
import json
import pickle
import traceback
from random import Random

import pytest

import omino
from omino.games import find_game
from tests.support.setups import moments

SECRETIVE = ["kokagne", "kokagne-blocks", "toy"]

pytestmark = pytest.mark.usefixtures("toy")


def twin_of(state, seat, rng):
    """Deals the hidden tiles again from the position, with none of the code under test."""
    position = state.position()
    piles = [hand for other, hand in enumerate(position["hands"]) if other != seat]
    piles += [*position.get("reserves", []), position.get("aside", [])]
    hidden = [tile for pile in piles for tile in pile]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]
    return omino.from_position(position)


def twins(setup, seat_of=lambda state: state.to_move):
    rng = Random(0)
    pairs = [(state, twin_of(state, seat_of(state), rng)) for state in moments(setup)[:-1]]
    pairs = [(state, twin) for state, twin in pairs if state != twin]
    assert pairs
    return pairs


def contents(view):
    """The pickle without its memo, which only tells which equal strings share an address."""
    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.fast = True
    pickler.dump(view)
    return stream.getvalue()


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("setup", SECRETIVE)
def test_views_are_the_same_however_they_are_sent(setup, seat):
    for pair in twins(setup, lambda state: seat):
        view, twin = (state.view(seat) for state in pair)
        assert (view, hash(view), repr(view)) == (twin, hash(twin), repr(twin))
        assert json.dumps(view.to_dict()) == json.dumps(twin.to_dict())
        assert contents(view) == contents(twin)


@pytest.mark.parametrize("setup", SECRETIVE)
def test_moves_and_their_effects_are_the_same(setup):
    for pair in twins(setup):
        view, twin = (state.view(state.to_move) for state in pair)
        assert view.legal_moves() == twin.legal_moves()
        assert all(view.effects(move) == twin.effects(move) for move in view.legal_moves())


@pytest.mark.parametrize("setup", SECRETIVE)
def test_refusals_are_the_same(setup):
    tries = {str(move) for state in moments(setup) for move in state.legal_moves()[::5]}

    def answer(state, move):
        try:
            state.play(move)
        except omino.IllegalMove as error:
            return error.message, traceback.format_exception_only(error)
        return None

    for state, twin in twins(setup):
        answers = [answer(state, move) for move in tries]
        assert any(answers)
        assert answers == [answer(twin, move) for move in tries]


@pytest.mark.parametrize("name", ["random", "greedy", "beginner", "expert"])
@pytest.mark.parametrize("setup", SECRETIVE)
def test_a_bot_chooses_the_same(setup, name):
    for pair in twins(setup):
        views = [state.view(state.to_move) for state in pair]
        assert len({omino.bot(name, seed=1).choose(view, nodes=200) for view in views}) == 1


@pytest.mark.parametrize("setup", SECRETIVE)
def test_a_state_in_a_log_shows_no_hidden_tile(setup):
    for state, twin in twins(setup, lambda state: None):
        assert repr(state) == repr(twin)
        assert repr(omino.Record(state)) == repr(omino.Record(twin))


@pytest.mark.parametrize("setup", SECRETIVE)
def test_the_others_learn_no_more_from_a_move_than_its_concealed_form(setup):
    concealed = 0
    for state in moments(setup)[:-1]:
        game, view, seen = find_game(state.game), state.view(state.to_move), {}
        for move in view.legal_moves():
            public = view.effects(move), state.play(move).view(None)
            assert seen.setdefault(game.conceal(move), public) == public
            concealed += game.conceal(move) != str(move)
    assert concealed
