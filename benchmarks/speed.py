"""Random playouts against the C baselines."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import omino
from benchmarks.baselines import baseline
from benchmarks.intervals import ratio
from benchmarks.report import TIMES, Row, Target
from benchmarks.rounds import kernel, millions, race
from benchmarks.settings import Settings
from omino import State

PLAYERS = {"kuixomino": 2, "kokagne": 4}
TARGET = Target(0.95)


def playouts(settings: Settings) -> Iterator[Row]:
    """random playouts against the C"""
    for game in settings.only:
        ours, theirs = race([kernel(partial(deal, game)), partial(_in_c, game)], settings)
        note = (
            f"{millions(ours)} against {millions(theirs)} million moves a second; "
            f"{settings.rounds} rounds, each on its own deal for {PLAYERS[game]} players"
        )
        measure = f"{game}: random playouts against the C"
        yield Row(measure, ratio(ours, theirs), TIMES, TARGET, (note,))


def deal(game: str, seed: int) -> State:
    return omino.new_game(game, players=PLAYERS[game], seed=seed)


def _in_c(game: str, games: int, seed: int) -> tuple[float, float]:
    answer = baseline.run(deal(game, seed).position(), "playouts", games, seed)
    return answer["moves"], answer["seconds"]
