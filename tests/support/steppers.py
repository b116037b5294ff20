"""A compiled stepper beside the readable rules, move for move."""

from random import Random

from omino.core.parts.encoding import ENCODING
from omino.core.parts.referee import ByTheRules
from omino.games import find_game

SHARED = ("to_move", "scores", "outcome", "events")


def scheme_of(state):
    encoding = ENCODING.of(find_game(state.game))
    return encoding(state.players, encoding.options_of(state.view(0)))


def play_both(start, seed, most_moves, check=lambda stepper, state: None):
    """``check`` is given each position. Returns the stepper, and how many moves were played."""
    ours, rules = scheme_of(start).stepper(start), ByTheRules(find_game(start.game), start)
    state, rng, moves = start, Random(seed), 0
    while state.to_move is not None and moves < most_moves:
        assert (ours.state, ours.view()) == (state, rules.view())
        assert ours.view().legal_moves() == rules.view().legal_moves()
        assert (ours.choices, ours.opens_turn) == (rules.choices, rules.opens_turn)
        check(ours, state)
        name, twin = rng.choice(("greedy", "random")), Random()
        twin.setstate(rng.getstate())
        move = ours.baseline(name, rng)
        assert (move, rng.random()) == (rules.baseline(name, twin), twin.random())
        if rng.random() < 0.1:
            ours = ours.copy()
        assert ours.play(rng.choice((move, move, str(move)))) == rules.play(move)
        assert [getattr(ours, it) for it in SHARED] == [getattr(rules, it) for it in SHARED]
        state, moves = state.play(move), moves + 1
    check(ours, state)
    return ours, moves
