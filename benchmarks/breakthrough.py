"""Kuixomino's random playouts against those of OpenSpiel's ``breakthrough``, written in C++."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from statistics import fmean
from time import process_time

from benchmarks.intervals import ratio
from benchmarks.report import TIMES, Row, Target
from benchmarks.rounds import kernel, millions, race
from benchmarks.settings import Settings
from benchmarks.speed import deal

TARGET = Target(15)
GAMES_FOR_LENGTH = 20_000  # Gives the mean length to about 0.5%.


def openspiel(settings: Settings) -> Iterator[Row]:
    """Kuixomino playouts against OpenSpiel's breakthrough (needs the extra openspiel)"""
    if "kuixomino" not in settings.only:
        return
    rival = Breakthrough()
    ours, theirs = race([kernel(partial(deal, "kuixomino")), rival.playouts], settings)
    yield Row(
        "kuixomino: playout moves a second against OpenSpiel's breakthrough 6×6",
        ratio(ours, theirs),
        TIMES,
        TARGET,
        (
            "breakthrough is a different game of like size",
            f"{millions(ours)} against {millions(theirs)} million moves a second; "
            f"{settings.rounds} rounds",
            f"its playouts run inside C++ (RandomRolloutEvaluator), and count for "
            f"{rival.length:.1f} moves each, the mean of {GAMES_FOR_LENGTH:,} random games",
        ),
    )


class Breakthrough:
    """The evaluator is OpenSpiel's fastest way to play at random, but it does not count moves."""

    def __init__(self) -> None:
        try:
            self._spiel = import_module("pyspiel")
        except ImportError:
            raise SystemExit("This part needs the extra openspiel: run it by make bench.") from None
        self._game = self._spiel.load_game("breakthrough", {"rows": 6, "columns": 6})
        self.length = fmean(self._lengths())

    def playouts(self, games: int, seed: int) -> tuple[float, float]:
        # Python reaches the evaluator only through a search. One simulation evaluates the root.
        search = self._spiel.MCTSBot(
            self._game,
            self._spiel.RandomRolloutEvaluator(games, seed),
            uct_c=2,
            max_simulations=1,
            max_memory_mb=1,
            solve=False,
            seed=seed,
            verbose=False,
        )
        start = self._game.new_initial_state()
        began = process_time()
        search.mcts_search(start)
        return games * self.length, process_time() - began

    def _lengths(self) -> Iterator[int]:
        bots = [self._spiel.make_uniform_random_bot(seat, seat + 1) for seat in range(2)]
        for seed in range(GAMES_FOR_LENGTH):
            state = self._game.new_initial_state()
            self._spiel.evaluate_bots(state, bots, seed)
            yield state.move_number()
