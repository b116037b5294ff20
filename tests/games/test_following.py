"""A game on a real table is followed from what one person sees of it."""

import random

import pytest

import omino
from omino.app.real_table import ToldMove, follow_game
from omino.games.kokagne.rules.moves import conceal


def follow(view, options, move):
    return follow_game(ToldMove(view=view, options=options, move=move))


def new_table(players=3, seat=0, **known):
    sizes = {"hand_sizes": [None] * players, "reserve_sizes": [None] * players}
    return {"game": "kokagne", "table": [], "seat": seat, "phase": "opening_gift"} | sizes | known


def seen(state, seat):
    view = state.view(seat).to_dict()
    return {key: view[key] for key in view.keys() - {"unseen"}} | {"hand": view["hand"] or []}


@pytest.mark.parametrize(
    ("players", "seat", "tiles", "joined"),
    [(3, 0, "standard", 0), (4, None, "short", 0), (6, 4, "rainbow", 0), (5, 2, "standard", 23)],
)
def test_a_whole_game_is_followed_as_it_truly_stands(players, seat, tiles, joined):
    state = omino.new_game("kokagne", players=players, seed=players, tiles=tiles)
    rng, greedy, options = random.Random(1), omino.bot("greedy", seed=1), {"tiles": tiles}

    def choose():
        placing = state.phase == "place"
        return greedy.choose(state.view(state.turn)) if placing else rng.choice(state.legal_moves())

    for _ in range(joined):
        state = state.play(choose())
    books = follow(seen(state, seat) if joined else new_table(players, seat), options, None)
    kinds = set()
    while True:
        truth, view = seen(state, seat), books["view"]
        assert view | {"hand": truth["hand"]} == truth
        if view["hand"] != truth["hand"]:
            assert set(view["hand"]) < set(truth["hand"])
            assert books["position"] is None
            books = follow(truth, options, None)
        assert omino.from_position(books["position"]).view(seat) == state.view(seat)
        if state.outcome:
            break
        move = choose()
        told = str(move) if state.turn == seat else conceal(move)
        assert "@" in told or told in books["moves"]
        books = follow(books["view"], options, told)
        assert books["effects"] == [it.to_dict() for it in state.view(state.turn).effects(move)]
        kinds |= {effect.get("source", effect["kind"]) for effect in books["effects"]}
        state = state.play(move)
    assert (books["outcome"], books["moves"]) == (state.outcome.to_dict(), [])
    assert kinds >= {"run", "hand", "reserve", "declined", "drew", "ended"}


TWO_LAID = new_table(
    table=["RRYG@0,0", "RRYB@0,1"],
    hand=["BGRR"],
    hand_sizes=[1, 5, 5],
    reserve_sizes=[0, 2, 3],
    phase="place",
)


def test_a_tile_leaves_only_the_hand_of_whoever_laid_it():
    theirs = follow(TWO_LAID | {"turn": 1}, {}, "RRGB@0,2")["view"]
    assert (theirs["hand"], theirs["hand_sizes"], theirs["gifts"]) == (["BGRR"], [1, 4, 5], 2)
    assert follow(TWO_LAID, {}, "RRGB@0,2")["outcome"] == {"ranks": [1, 2, 3], "reason": "out"}


def test_a_gift_to_a_short_hand_is_drawn_at_once_and_must_be_entered():
    giving = TWO_LAID | {"turn": 1, "phase": "gift", "gifts": 2}
    after = follow(giving, {}, "hand:0")
    assert (after["view"]["hand"], after["view"]["hand_sizes"]) == (["BGRR"], [2, 4, 5])
    assert after["position"] is None


def test_a_round_of_passes_blocks_the_game():
    books = {"view": TWO_LAID | {"hand": ["PPPP"]}}
    for _ in range(3):
        books = follow(books["view"], {}, "pass")
    assert books["outcome"] == {"ranks": [1, 2, 3], "reason": "blocked"}


def test_the_first_tile_may_lie_anywhere():
    after = follow(new_table(seat=None, phase="place"), {}, "R/R/Y/G@5,-3")["view"]
    assert (after["table"], after["reserve_sizes"]) == (["R/R/Y/G@0,0"], [14, 15, 15])


@pytest.mark.parametrize(
    ("hands", "reserves", "tiles_left", "note"),
    [
        ([None] * 3, [None] * 3, [19, 19, 19], "counts_assumed"),
        ([2, None, None], [None, 40, None], [2, 45, 6], "counts_assumed"),
        ([None] * 3, [None, 47, None], [3, 52, 3], "counts_assumed"),
        ([None] * 3, [20] * 3, [25, 25, 25], "bad_view.counts"),
    ],
)
def test_missing_or_unlikely_counts_are_noted_and_stop_nothing(hands, reserves, tiles_left, note):
    entered = new_table(3, None, table=TWO_LAID["table"], hand_sizes=hands, reserve_sizes=reserves)
    books = follow(entered, {}, None)
    view = books["view"]
    assert list(map(int.__add__, view["hand_sizes"], view["reserve_sizes"])) == tiles_left
    assert [it["key"] for it in books["notes"]] == [f"kokagne_guesser.{note}"]
    assert follow(view, {}, "RRGB@0,2")["view"]["gifts"] == 2


@pytest.mark.parametrize(
    ("change", "move", "code"),
    [
        ({}, "RRGY@0,2", "not_in_hand"),
        ({}, "pass", "must_place"),
        ({"turn": 1}, "PPGB@0,2", "too_few_matches"),
        ({"turn": 1}, "RRG@0,2", "bad_tiles"),
        ({"turn": 1}, "hand:0", "wrong_phase"),
        ({"turn": 1, "phase": "gift", "gifts": 1}, "hand:1", "bad_receiver"),
        ({"phase": "gift", "gifts": 1}, "hand:1", "not_in_hand"),
        ({"hand_sizes": [1, 0, 5]}, None, "bad_position"),
        ({"hand_sizes": [0, 5, 5]}, None, "bad_view"),
        ({"seat": 3}, None, "bad_position"),
    ],
)
def test_what_the_rules_refuse_is_not_followed(change, move, code):
    with pytest.raises(omino.OminoError) as refusal:
        follow(TWO_LAID | change, {}, move)
    assert refusal.value.code == code


def test_the_stage_of_a_kuixomino_turn_is_read_from_its_pawns():
    state, rng, phases = omino.new_game("kuixomino", seed=2), random.Random(2), set()
    while "retreat" not in phases or state.phase != "move":
        position = state.position()
        entered = {key: position[key] for key in position.keys() - {"phase", "retreating"}}
        assert follow(entered, {}, None)["position"] == position
        phases.add(state.phase)
        steps = [move for move in state.legal_moves() if "-" in str(move)]
        move = rng.choice(steps or state.legal_moves())
        state = state.play(move)
        assert follow(entered, {}, str(move))["view"] == state.position()
    assert phases == {"place", "move", "retreat"}
