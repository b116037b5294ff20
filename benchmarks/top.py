"""Kuixomino's ``expert`` against that of the first release, at equal processor time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from benchmarks.matches import Chooser, Match
from benchmarks.release import COMMIT, expert_move, released
from benchmarks.report import Row, Target
from benchmarks.settings import Settings
from benchmarks.strength import scored
from omino import State
from omino.games import find_game

GAME = "kuixomino"
GAMES = 360  # Enough for ±5 points.
FRACTION = 1 / 240  # Of its cap on time.
OVER_RELEASE = Target(0.6)


@dataclass
class Paced:
    """Is given the nodes that it has so far searched in ``seconds``, on average.

    A search's own limit on time reads the wall's clock, which a busy machine would make unfair.
    """

    move: Callable[[dict[str, Any], int, int], tuple[str, float]]
    seconds: float
    given: int = 10_000
    spent: float = 0.003

    def sit(self, seed: int) -> Chooser:
        dice = Random(seed)

        def choose(state: State) -> tuple[str, float]:
            nodes = round(self.seconds * self.given / self.spent)
            move, seconds = self.move(state.position(), nodes, dice.getrandbits(32))
            self.given += nodes
            self.spent += seconds
            return move, seconds

        return choose


def against_release(settings: Settings) -> Iterator[Row]:
    """Kuixomino expert against that of the first release, under the race rule"""
    if GAME not in settings.only:
        return
    game = find_game(GAME)
    seconds = (settings.fraction or FRACTION) * (game.engine.budget("expert").seconds or 0)
    seeds = range(settings.first_seed, settings.first_seed + -(-(settings.games or GAMES) // 2))
    with released(settings.release) as there:
        now, then = Paced(expert_move, seconds), Paced(partial(there, expert_move), seconds)
        match = Match(GAME, 2, now, then, game.presets["race"])
        deals = [match.play_deal(seed) for seed in seeds]
    note = f"it searches {now.given / now.spent / (then.given / then.spent):.2f}× the nodes"
    yield scored(f"expert against that of {COMMIT}", match, OVER_RELEASE, deals, note)
