"""The compiled engine of Kokagne, behind the ``Engine`` protocol."""

from __future__ import annotations

from functools import cache
from random import Random
from time import perf_counter

from omino.core.engine import Analysis, Budget, Choice, Engine, Playouts
from omino.games.kokagne.engine.analysis import candidates
from omino.games.kokagne.engine.kernel import Kernel
from omino.games.kokagne.engine.levels import CARELESS, EXPERT, LADDER, Heuristic, level_named
from omino.games.kokagne.rules.deal import filled
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.view import View


class KokagneEngine:
    """A node is one turn played in a rollout."""

    ladder = LADDER

    def perft(self, state: State, depth: int) -> int:
        return Kernel(state).perft(depth)

    def playouts(self, state: State, games: int, seed: int) -> Playouts:
        return Playouts(*Kernel(state).playouts(games, seed))

    def budget(self, level: str) -> Budget:
        return level_named(level).budget

    def choose(self, view: View, level: str, budget: Budget, seed: int) -> Choice:
        step = level_named(level)
        player = (
            CARELESS if step.lapses and Random(seed + 1).random() < step.lapses else step.player
        )
        kernel, seconds = _prepare(view, budget)
        if isinstance(player, Heuristic):
            return Choice(player.choose(view, kernel.moves(), Random(seed)), 0)
        return Choice(*kernel.choose(player.style(view.players), budget.nodes, seconds, seed))

    def analyse(self, view: View, budget: Budget, seed: int) -> Analysis:
        kernel, seconds = _prepare(view, budget)
        weighed, nodes = kernel.weigh(EXPERT.style(view.players), budget.nodes, seconds, seed)
        return Analysis(candidates(view, weighed), nodes)


def _prepare(view: View, budget: Budget) -> tuple[Kernel, float | None]:
    """A kernel for a view, and the seconds left. The search deals the hidden tiles again."""
    started = perf_counter()
    kernel = Kernel(filled(view, [view.unseen[at] for at in _shuffled(len(view.unseen))]))
    return kernel, None if budget.seconds is None else budget.seconds - (perf_counter() - started)


@cache
def _shuffled(tiles: int) -> list[int]:
    """Always the same, since shuffling would be a fifth of a weak level's move."""
    return Random(0).sample(range(tiles), tiles)


ENGINE: Engine = KokagneEngine()
