import pickle
import subprocess
import sys
from enum import IntEnum
from types import SimpleNamespace

import numpy
import pytest

import omino
from tests.support.refusals import refused

STATE = omino.new_game("kuixomino", seed=1)
VIEW = STATE.view(0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: omino.new_game("chess"), ["chess", "kokagne", "kuixomino"]),
        (lambda: omino.new_game(None), ["no game"]),
        (lambda: omino.new_game("kokagne", players=2), ["players", "3 to 6"]),
        (lambda: omino.new_game("kokagne", players=7), ["players", "3 to 6"]),
        (lambda: omino.new_game("kokagne", players="4"), ["players", "as text"]),
        (lambda: omino.new_game("kokagne", players=4.0), ["players"]),
        (lambda: omino.new_game("kuixomino", players=3), ["players", "only be 2"]),
        (lambda: omino.new_game("kokagne", seed="x"), ["seed"]),
        (lambda: omino.new_game("kokagne", exit_bonus=True), ["exit_bonus", "tiles"]),
        (lambda: omino.new_game("kuixomino", exit_bonus=1), ["exit_bonus", "true"]),
        (lambda: omino.new_game("kuixomino", exit_bonus="false"), ["exit_bonus", "as text"]),
        (lambda: omino.new_game("kuixomino", blanks_removed=1), ["0, 2, 3, 4"]),
        (lambda: omino.new_game("kuixomino", pawns_to_win=True), ["pawns_to_win"]),
        (lambda: omino.new_game("kuixomino", stall_turns=-1), ["0 to 1000"]),
        (lambda: omino.new_game("kuixomino", stall_turns=10**5000), ["0 to 1000"]),
        (lambda: omino.new_game("kuixomino", stall_result="win"), ["draw, leader"]),
        (lambda: omino.from_position([]), ["JSON object"]),
        (lambda: omino.from_position({"game": "kokagne"}), ["lacks", "table"]),
        (lambda: omino.bot("master"), ["master", "expert"]),
        (lambda: omino.bot("easy").choose(VIEW, nodes=-1), ["nodes"]),
        (lambda: omino.bot("easy").choose(VIEW, seconds=float("nan")), ["seconds"]),
        (lambda: omino.bot("easy").choose(VIEW, seconds=float("inf")), ["seconds"]),
        (lambda: omino.perft(STATE, -1), ["depth"]),
        (lambda: omino.perft(VIEW, 1), ["whole state"]),
        (lambda: omino.perft(type(STATE), 1), ["whole state"]),
        (lambda: omino.playouts(STATE, 1.5), ["games"]),
        (lambda: omino.playouts(STATE.position(), 1), ["whole state"]),
        (lambda: omino.playouts(omino.new_game("kuixomino", stall_turns=0), 1), ["stall_turns"]),
        (lambda: omino.analyse(STATE), ["view"]),
        (lambda: omino.sample(STATE), ["view"]),
        (lambda: omino.hint(SimpleNamespace(seat=0)), ["view"]),
        (lambda: omino.review(omino.Record(STATE), progress=True), ["progress", "function"]),
        (lambda: omino.Record(STATE.position()), ["whole state"]),
        (lambda: omino.Record(STATE, extra=None), ["extra keys"]),
    ],
)
def test_a_bad_argument_is_refused_with_its_name(call, words):
    with refused(*words):
        call()


def test_any_kind_of_whole_number_will_do():
    one = IntEnum("Number", "ONE").ONE
    state = omino.new_game("kuixomino", seed=one, pawns_to_win=one)
    assert state == omino.new_game(" Kuixomino ", seed=1, pawns_to_win=1)
    assert type(state.view(one).to_dict()["seat"]) is int


def test_a_switch_may_come_from_an_array():
    on, off = numpy.array([True, False])
    state = omino.new_game("kuixomino", seed=1, mobile_column=on, exit_bonus=off)
    assert state == omino.new_game("kuixomino", seed=1, mobile_column=True)
    assert state.position()["options"]["mobile_column"] is True


def test_an_error_is_a_value_error_that_survives_a_trip_to_another_process():
    with pytest.raises(ValueError, match="start line") as refusal:
        STATE.play("a2")
    again = pickle.loads(pickle.dumps(refusal.value))
    assert (type(again), again.code) == (omino.IllegalMove, "not_on_start_line")
    assert str(again) == str(refusal.value)


@pytest.mark.parametrize(
    ("program", "allowed"),
    [("import omino; omino.new_game('kokagne')", set()), ("import omino.cli", {"typer"})],
)
def test_heavy_libraries_load_only_on_first_use(program, allowed):
    heavy = {"fastapi", "starlette", "uvicorn", "pydantic", "sqlalchemy", "alembic", "sqlite3"}
    heavy |= {"charset_normalizer", "python_calamine", "rich", "typer"}
    command = [sys.executable, "-c", f"{program}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert heavy & set(loaded) == allowed


def test_a_negative_seed_has_a_deal_of_its_own():
    deals = [omino.new_game("kokagne", seed=seed) for seed in (-7, -7, 7)]
    assert deals[0] == deals[1] != deals[2]
