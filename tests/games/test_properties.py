"""What holds in any game at any moment, and for any junk."""

from collections import Counter
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from omino.games.kokagne.rules.tile import name_of
from tests.support.reference import random_game
from tests.support.refusals import assert_speaks
from tests.support.setups import SETUPS, moments, new_game, played

REAL = [setup for setup in SETUPS if setup != "toy"]
KOKAGNE = [setup for setup in REAL if setup.startswith("kokagne")]
KUIXOMINO = [setup for setup in REAL if setup.startswith("kuixomino")]
SQUARES = [file + line for file in "abcdef" for line in "123456"]

seeds = st.integers(0, 2**32)
some_moment = st.builds(
    lambda setup, index: moments(setup)[index % len(moments(setup))],
    st.sampled_from(REAL),
    st.integers(0, 12),
)
plausible = st.sampled_from(
    [
        "",
        "a1",
        "c3",
        "ab",
        "3",
        "66",
        "RRYG",
        "R/R/Y",
        "RRYG@0,0",
        "gift",
        "place",
        "swap",
        "retreat",
    ]
)
junk = st.recursive(
    st.one_of(
        plausible,
        st.integers(-1, 7),
        st.none(),
        st.booleans(),
        st.integers(),
        st.floats(),
        st.text(),
    ),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(plausible, inner, max_size=2),
    max_leaves=5,
)


def steps(setup, seed):
    states, moves = played(setup, seed)
    for state, move, after in zip(states, moves, states[1:], strict=False):
        yield state.position(), state.view(state.to_move).effects(move), after.position()


def playable(state, candidates):
    found = set()
    view = state.view(state.to_move)
    for move in candidates:
        try:
            found.add(view.check(move))
        except omino.IllegalMove:
            continue
    return found


@settings(max_examples=12)
@given(st.sampled_from(KOKAGNE), seeds)
def test_no_tile_is_created_or_lost(setup, seed):
    def tiles(position):
        laid = [name_of(placement.split("@")[0]) for placement in position["table"]]
        piles = (laid, *position["hands"], *position["reserves"], position.get("aside", ()))
        return Counter(chain(*piles))

    positions = [state.position() for state in played(setup, seed)[0]]
    assert all(tiles(position) == tiles(positions[0]) for position in positions)


@settings(max_examples=12)
@given(st.sampled_from(KUIXOMINO), seeds)
def test_no_domino_or_pawn_is_created_or_lost(setup, seed):
    def dominoes(position):
        return sorted(map(sorted, " ".join(position["lines"]).split() + position["reserve"]))

    positions = [state.position() for state in played(setup, seed)[0]]
    for position in positions[6:]:
        assert dominoes(position) == dominoes(positions[0])
        for pawns, exited in zip(position["pawns"], position["exited"], strict=True):
            assert len(set(pawns)) + exited == 3
        assert not set(position["pawns"][0]) & set(position["pawns"][1])


@pytest.mark.parametrize("setup", KUIXOMINO)
def test_of_all_that_can_be_written_only_the_listed_moves_play(setup):
    columns = ("ab", "cd", "ef")
    parts = [
        [SQUARES],
        [SQUARES, "-", [*SQUARES, "out"]],
        ["LR", "123456", ("", "f")],
        ["C", columns, ("", "f")],
        [columns, "123456", "=", "0123456", "0123456"],
    ]
    everything = ["pass", *("".join(way) for form in parts for way in product(*form))]
    for state in moments(setup):
        assert playable(state, everything) == set(state.legal_moves())


@pytest.mark.parametrize("setup", KOKAGNE)
def test_the_listed_placements_are_those_that_the_rule_allows(setup):
    def cells_of(tile, x, y):
        rows = enumerate(tile.split("/"), y)
        return {(i, j): colour for j, row in rows for i, colour in enumerate(row, x)}

    def turned(tile):
        for _ in range(4):
            yield (tile := "/".join(map("".join, zip(*tile.split("/")[::-1], strict=True))))

    placing = [state for state in played(setup, 0)[0][2:-1] if state.position()["phase"] == "place"]
    state = placing[min(7, len(placing) - 1)]
    position, table, allowed, tried = state.position(), {}, set(), ["pass"]
    for placement in position["table"]:
        tile, at = placement.split("@")
        table |= cells_of(tile, *map(int, at.split(",")))
    xs, ys = (range(min(axis) - 6, max(axis) + 2) for axis in zip(*table, strict=True))
    ways = {way for tile in position["hands"][state.to_move] for way in turned(tile)}
    for tile, x, y in product(ways, xs, ys):
        cells = cells_of(tile, x, y)
        contacts = [
            table[beside] == colour
            for (i, j), colour in cells.items()
            for beside in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))
            if beside in table
        ]
        if contacts:
            tried.append(f"{tile}@{x},{y}")
        if not cells.keys() & table and len(contacts) >= 3 and sum(contacts) >= 2:
            allowed.add(f"{tile}@{x},{y}")
    assert set(map(str, state.legal_moves())) == (allowed or {"pass"})
    assert playable(state, tried) == set(state.legal_moves())


@settings(max_examples=15)
@given(seeds, st.integers(1, 20), st.booleans())
def test_kuixomino_ends_while_the_stall_rule_is_on(seed, stall_turns, variants):
    start = omino.new_game(
        "kuixomino", seed=seed, stall_turns=stall_turns, mobile_column=variants, exit_bonus=variants
    )
    # Each side's best can rise 18 times, and a turn holds a step and at most five retreats.
    longest = 6 + 6 * (2 * 18 + 1) * stall_turns
    for count, state in enumerate(random_game(start, seed)):
        assert count <= longest
        assert state.position()["quiet"] <= stall_turns
    assert state.outcome


@settings(max_examples=8)
@given(st.sampled_from(KOKAGNE), seeds)
def test_kokagne_lays_a_tile_in_every_round_until_it_ends(setup, seed):
    states = list(random_game(new_game(setup, seed), seed))
    turns = [state.position() for state in states[:-1] if state.position()["phase"] == "place"]
    for turn, round_later in zip(turns, turns[states[0].players :], strict=False):
        assert len(round_later["table"]) > len(turn["table"])
    assert states[-1].outcome.reason in ("out", "blocked")


@settings(max_examples=12)
@given(st.sampled_from(KOKAGNE), seeds)
def test_kokagne_effects_tell_what_play_then_does(setup, seed):
    for before, effects, after in steps(setup, seed):
        hands, reserves = (list(map(len, before[key])) for key in ("hands", "reserves"))
        table, gifts = before["table"], max(before["gifts"] - 1, 0)
        for effect in effects:
            match effect.kind:
                case "laid":
                    hands[effect.seat] -= 1
                    table = [*table, f"{effect.tile}@{effect.x},{effect.y}"]
                case "run":
                    gifts += effect.gifts
                case "gave":
                    (hands if effect.source == "hand" else reserves)[effect.seat] -= 1
                    reserves[effect.receiver] += 1
                case "drew":
                    hands[effect.seat] += effect.tiles
                    reserves[effect.seat] -= effect.tiles
                case "declined" | "ended":
                    gifts = 0
        assert [hands, reserves] == [list(map(len, after[key])) for key in ("hands", "reserves")]
        assert (table, gifts) == (after["table"], after["gifts"])


@settings(max_examples=12)
@given(st.sampled_from(KUIXOMINO), seeds)
def test_kuixomino_effects_tell_what_play_then_does(setup, seed):
    def pieces(position):
        lines = [line.replace(" ", "") for line in position["lines"]]
        board = {name: lines[int(name[1]) - 1]["abcdef".index(name[0])] for name in SQUARES}
        return board, {pawn: seat for seat in (0, 1) for pawn in position["pawns"][seat]}

    for before, effects, after in steps(setup, seed):
        (board, pawns), lock, beaten = pieces(before), before["lock"], None
        for effect in effects:
            match effect.kind:
                case "placed":
                    pawns[effect.square] = effect.seat
                case "stepped" | "retreated":
                    assert pawns.pop(effect.origin) == effect.seat
                    pawns[effect.target] = effect.seat
                case "exited":
                    assert pawns.pop(effect.origin) == effect.seat
                case "shifted":
                    board |= {target: board[origin] for origin, target in effect.slides}
                    pawns = {dict(effect.slides).get(at, at): seat for at, seat in pawns.items()}
                    lock = effect.lock
                case "swapped":
                    board |= dict(zip(effect.squares, effect.new, strict=True))
                case "duel" if effect.retreats:
                    beaten = effect.square
                    offered = set(map(str, omino.from_position(after).legal_moves()))
                    assert offered == {f"{beaten}-{target}" for target in effect.retreats}
        assert ((board, pawns), lock, beaten) == (pieces(after), after["lock"], after["retreating"])


@settings(max_examples=250)
@given(some_moment, st.data())
def test_a_spoilt_position_is_refused_or_plays_on(state, data):
    position = state.position()
    holder, key = position, data.draw(st.sampled_from(list(position)))
    while isinstance(holder[key], list | dict) and holder[key] and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    if data.draw(st.integers(0, 3)):
        holder[key] = data.draw(junk)
    else:
        del holder[key]
    try:
        state = omino.from_position(position)
    except omino.InvalidInput as error:
        assert_speaks(error.message)
        return
    rng = Random(0)
    for _ in range(4):
        assert omino.from_position(state.position()) == state
        if state.to_move is not None:
            state = state.play(rng.choice(state.legal_moves()))


@settings(max_examples=150)
@given(some_moment, junk | st.text("RYGBrabcdef0123456789@,:/-= LC", max_size=12))
def test_junk_is_refused_unless_it_is_a_listed_move(state, move):
    try:
        after = state.play(move)
    except omino.IllegalMove as error:
        assert_speaks(error.message)
    else:
        assert after in map(state.play, state.legal_moves())


@pytest.mark.parametrize(
    "move",
    ["c1" * 10**6, "RRYG@" + "9" * 5000 + ",0", "reserve:" + "9" * 150, "\x1b[2J", b"c1", 10**5000],
    ids=["long", "digits", "seat", "escape", "bytes", "number"],
)
@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_a_monstrous_move_gets_a_short_refusal(game, move):
    with pytest.raises(omino.IllegalMove) as refusal:
        omino.new_game(game, seed=1).play(move)
    assert_speaks(refusal.value.message)
