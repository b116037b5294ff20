"""The compiled stepper is held to the readable rules, move for move."""

import gc
import pickle
from dataclasses import fields
from random import Random

import pytest

import omino
from omino.core.parts.referee import ByTheRules
from omino.games.kokagne.engine.kernel import Kernel, Stepper
from omino.games.kokagne.rules.moves import Gift, Placement
from omino.games.kokagne.rules.state import State
from tests.games.kokagne.engine.positions import EVERY_OPTIONS, KINDS, SHAPES, state_of, under
from tests.support.refusals import refused


def play_both(start, seed, most_moves):
    ours, rules, rng = Stepper(start), ByTheRules(start), Random(seed)
    while rules.to_move is not None and len(rules.played) < most_moves:
        view, expected = ours.view(), rules.view()
        assert (view, view.tiles_left) == (expected, expected.tiles_left)
        assert view.legal_moves() == expected.legal_moves()
        if view.phase == "place":
            assert view.earnings == expected.earnings
        move = omino.bot(rng.choice(("greedy", "random")), rng.getrandbits(32)).choose(view)
        assert ours.play(rng.choice((move, move, str(move)))) == rules.play(move)
        assert ours.to_move == rules.to_move
        assert (ours.scores, ours.outcome) == (rules.scores, rules.outcome)
    assert ours.played == rules.played
    return ours


@pytest.mark.parametrize(("players", "tiles"), [(4, "standard"), (6, "rainbow"), (5, "short")])
def test_a_whole_game_has_the_views_and_effects_of_the_rules(players, tiles):
    stepper = play_both(omino.new_game("kokagne", players=players, tiles=tiles, seed=1), 1, 9999)
    with refused(code="game_over", kind=omino.IllegalMove):
        stepper.play("pass")


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", KINDS)
def test_any_position_goes_on_as_by_the_rules(kind, shape):
    assert play_both(state_of(kind, shape, 1), 1, 14).played


@pytest.mark.parametrize("options", EVERY_OPTIONS, ids=lambda it: str(it.to_dict()))
def test_views_and_effects_are_those_of_the_rules_under_every_option(options):
    for shape in ((5, 1), (4, 2)):
        assert play_both(under(options, state_of("dealt", shape, 2)), 1, 14).played


def test_an_illegal_move_is_refused_in_the_words_of_the_rules_and_changes_nothing():
    state = omino.new_game("kokagne", seed=2)
    stepper, bot, codes = Stepper(state), omino.bot("greedy", 1), set()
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


def test_a_view_holds_nothing_of_the_match_or_of_the_hidden_tiles():
    state = omino.new_game("kokagne", seed=3).play("pass")
    twin = omino.sample(state.view(0), seed=1)
    view, other = Stepper(state).view(), Stepper(twin).view()
    assert state != twin
    assert vars(view) == vars(other) == vars(pickle.loads(pickle.dumps(view)))
    cached = vars(view).keys() - {field.name for field in fields(view)}
    assert cached == {"tiles_left", "placements", "earnings"}
    held = [view]
    for item in held:
        assert not isinstance(item, Kernel | State)
        held += [part for part in gc.get_referents(item) if not isinstance(part, type)]
