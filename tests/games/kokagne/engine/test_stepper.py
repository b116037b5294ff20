"""The compiled stepper is held to the readable rules, move for move."""

import gc
import pickle
from array import array
from dataclasses import fields

import pytest

import omino
from omino.core.stepper import Stepper
from omino.games.kokagne.rules.moves import Gift, Placement
from omino.games.kokagne.rules.state import State
from tests.games.kokagne import numbering
from tests.games.kokagne.engine.positions import (
    EVERY_OPTIONS,
    KINDS,
    SHAPES,
    position_of,
    state_of,
    under,
)
from tests.support import steppers
from tests.support.refusals import refused


def stepper_of(state):
    return steppers.scheme_of(state).stepper(state)


def check_numbers(stepper, state):
    view = state.view(state.turn)
    numbered = [(action, stepper.move(action)) for action in stepper.actions()]
    assert numbered == sorted(numbering.legal_actions(view).items())
    if view.phase == "place" and not view.outcome:
        assert stepper.view().earnings == view.earnings
    view = state.view(len(state.table.placements) % state.players)
    assert array("f", stepper.observation(view.seat)) == array("f", numbering.observation(view))


def play_both(start, seed, most_moves):
    return steppers.play_both(start, seed, most_moves, check_numbers)


@pytest.mark.parametrize(("players", "tiles"), [(4, "standard"), (6, "rainbow"), (5, "short")])
def test_a_whole_game_has_the_views_numbers_and_events_of_the_rules(players, tiles):
    stepper, _ = play_both(omino.new_game("kokagne", players=players, tiles=tiles, seed=1), 1, 9999)
    with refused(code="game_over", kind=omino.IllegalMove):
        stepper.play("pass")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", KINDS)
def test_any_position_goes_on_as_by_the_rules(kind, shape):
    assert play_both(state_of(kind, shape, 1), 1, 14)[1]


@pytest.mark.parametrize("options", EVERY_OPTIONS, ids=lambda it: str(it.to_dict()))
def test_views_numbers_and_events_are_those_of_the_rules_under_every_option(options):
    for shape in ((5, 1), (4, 2)):
        assert play_both(under(options, state_of("dealt", shape, 2)), 1, 14)[1]


def test_a_table_wider_than_any_window_goes_on_as_by_the_rules():
    row = [f"RRRRRR@{x},0" for x in range(0, 30, 6)]
    position = position_of(row, [["RRRRRR"] * 5] * 3) | {"reserves": [["RRRRRR"] * 3] * 3}
    state = omino.from_position(position)
    stepper = stepper_of(state)
    while state.to_move is not None:
        move = max(state.legal_moves(), key=lambda it: (getattr(it, "x", 0), str(it) == "pass"))
        state = state.play(stepper.play(move))
        check_numbers(stepper, state)
    assert max(it.x for it in state.table.placements) > 80


def test_an_illegal_move_is_refused_in_the_words_of_the_rules_and_changes_nothing():
    state = omino.new_game("kokagne", seed=2)
    stepper, bot, codes = stepper_of(state), omino.bot("greedy", 1), set()
    for _ in range(12):
        held = state.hands[state.turn][0]
        gifts = [Gift(tile, seat) for tile in (None, held, "KKKK") for seat in (-1, state.turn, 3)]
        gifts.append(Gift("KKKK", (state.turn + 1) % 3))
        for move in [*gifts, Placement(held, 90, 0), Placement("KKKK", 0, 0), "nonsense", None]:
            with pytest.raises(omino.IllegalMove) as expected:
                state.play(move)
            with pytest.raises(omino.IllegalMove) as refusal:
                stepper.play(move)
            assert refusal.value.message == expected.value.message
            codes.add(refusal.value.code)
        assert stepper.view() == state.view(state.turn)
        stepper.play(move := bot.choose(stepper.view()))
        state = state.play(move)
    assert codes >= {"wrong_phase", "bad_receiver", "not_in_hand", "too_few_contacts"}


def test_a_view_holds_nothing_of_the_stepper_or_of_the_hidden_tiles():
    state = omino.new_game("kokagne", seed=3).play("pass")
    twin = omino.sample(state.view(0), seed=1)
    view, other = stepper_of(state).view(), stepper_of(twin).view()
    assert state != twin
    assert vars(view) == vars(other) == vars(pickle.loads(pickle.dumps(view)))
    cached = vars(view).keys() - {field.name for field in fields(view)}
    assert cached == {"placements", "earnings"}
    held = [view]
    for item in held:
        assert not isinstance(item, Stepper | State)
        held += [part for part in gc.get_referents(item) if not isinstance(part, type)]
