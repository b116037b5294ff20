"""Finds a board that favours neither side, by playing games on several.

A search from the empty board would be quicker, but its score says nothing of who goes on to win.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import inf
from random import Random
from time import monotonic
from typing import Any

from omino.core.parts.real_table import Dealer, FairDeal
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.levels import level_named
from omino.games.kuixomino.engine.search import Search
from omino.games.kuixomino.engine.weights import Tuning
from omino.games.kuixomino.rules.deal import deal
from omino.games.kuixomino.rules.state import State

#: Quick enough for hundreds of games, and its results foretell those of the levels on either side.
LEVEL = "medium"
#: How many boards are still in the running at each stage, and the games that each then gets.
STAGES = ((8, 16), (4, 28), (2, 60))
#: A trial game must end, and soon, whatever the family's own rule for stalls.
LONGEST_STALL = 60
#: The share of draws that is not held against a board.
USUAL_DRAWS = 0.25

_STYLE = level_named(LEVEL).style
_BUDGET = replace(level_named(LEVEL).budget, seconds=None)


class Trial:
    """A board, and the results so far for the first player: 1, 0 or -1."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.results: Counter[int] = Counter()
        stall_turns = min(state.options.stall_turns or LONGEST_STALL, LONGEST_STALL)
        options = replace(state.options, stall_turns=stall_turns)
        self._start = Position.of(replace(state, options=options))
        self._network = Tuning.of(options).network

    def fault(self) -> float:
        """The gap in wins alone would favour a board that nobody can cross."""
        results = self.results
        return abs(results[1] - results[-1]) + max(0, results[0] - USUAL_DRAWS * results.total())

    def play(self, rng: Random) -> None:
        position, seeds = self._start, Random(rng.getrandbits(64))
        while position.to_move is not None:
            search = Search(position, self._network, _STYLE, _BUDGET, seeds.getrandbits(64))
            position = position.after(search.best_move()[0])
        self.results[position.result(0)] += 1


class KuixominoDealer:
    def __init__(self, stages: tuple[tuple[int, int], ...] = STAGES) -> None:
        self._stages = stages

    def propose(self, options: Mapping[str, Any], rng: Random, seconds: float | None) -> FairDeal:
        deadline = inf if seconds is None else monotonic() + seconds
        tried = self._stages[0][0]
        trials = [Trial(deal(options, rng)) for _ in range(tried)]
        # Game by game, so that the boards compared have all had as many when time runs out.
        for boards in (boards for boards, games in self._stages for _ in range(games)):
            trials = sorted(trials, key=Trial.fault)[:boards]
            for trial in trials:
                trial.play(rng)
            if monotonic() >= deadline:
                break
        best = min(trials, key=Trial.fault)
        results = best.results
        return FairDeal(best.state, tried, LEVEL, (results[1], results[-1]), results[0])


DEALER: Dealer = KuixominoDealer()
