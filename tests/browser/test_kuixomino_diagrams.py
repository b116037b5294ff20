"""The rules page draws from a file of positions. Whatever a diagram shows must be true."""

import json
from pathlib import Path

import pytest

import omino

SOURCE = Path(__file__).parents[2] / "web/src/games/kuixomino/rules/diagrams.json"
BOOK = json.loads(SOURCE.read_text())
DIAGRAMS = BOOK["diagrams"]
RESERVE = ["00", "02", "03", "04", "11", "16", "24", "33", "55", "66"]


def having(claim):
    return pytest.mark.parametrize("name", [name for name in DIAGRAMS if claim in DIAGRAMS[name]])


def drawn(name):
    diagram = {"lines": BOOK["lines"], "exited": [0, 0], "lock": None, **DIAGRAMS[name]}
    diagram["pawns"] = [sorted(side) for side in diagram["pawns"]]
    return {key: diagram[key] for key in ("lines", "pawns", "exited", "lock")}


def state_of(name):
    diagram = DIAGRAMS[name]
    if earlier := diagram.get("after"):
        return state_of(earlier).play(DIAGRAMS[earlier]["move"])
    return omino.from_position(
        {
            "game": "kuixomino",
            "options": {"mobile_column": True, "exit_bonus": True},
            "reserve": RESERVE,
            "phase": "move",
            "turn": diagram.get("turn", 0),
            **drawn(name),
        }
    )


def legal(name):
    return [str(move) for move in state_of(name).legal_moves()]


def effects_of(name):
    state = state_of(name)
    return state.view(state.to_move).effects(DIAGRAMS[name]["move"])


@having("pawns")
def test_a_diagram_is_a_possible_position_or_the_result_of_the_one_before(name):
    assert drawn(name).items() <= state_of(name).position().items()


@having("pawn")
def test_the_outlined_squares_are_all_those_where_the_pawn_may_go(name):
    diagram = DIAGRAMS[name]
    steps = [move[3:] for move in legal(name) if move.startswith(f"{diagram['pawn']}-")]
    assert sorted(steps) == diagram["targets"]
    assert not set(diagram.get("barred", ())) & set(steps)


@having("lifted")
def test_the_lifted_domino_goes_where_the_arrow_points(name):
    origin, target = DIAGRAMS[name]["lifted"]
    slides = dict(effects_of(name)[0].slides[:2])
    assert origin in slides
    assert target in slides.values()


@having("duel")
def test_the_duel_is_lost_by_the_pawn_that_is_shown_retreating(name):
    diagram = DIAGRAMS[name]
    duel = effects_of(diagram["after"])[1]
    assert (duel.square, duel.winner_square) == (diagram["pawn"], diagram["duel"])


@having("swaps")
def test_the_outlined_dominoes_are_all_those_that_the_bonus_may_replace(name):
    places = {move[0] + move[2] for move in legal(name) if "=" in move}
    assert sorted(places) == DIAGRAMS[name]["swaps"]
