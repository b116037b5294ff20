"""The compiled Kuixomino engine, behind the ``Engine`` protocol."""

from __future__ import annotations

from math import tanh
from random import Random

from omino.core.engine import Analysis, Budget, Candidate, Choice, Playouts
from omino.core.turns import mover
from omino.games.kuixomino.engine import walks
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.levels import LADDER, Style, glance, level_named
from omino.games.kuixomino.engine.search import WIN_SCORE, WON_SCORE, Search
from omino.games.kuixomino.engine.weights import Tuning
from omino.games.kuixomino.rules.board import PAWNS, SIDE
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View

FULL_LEAD = SIDE * PAWNS


class KuixominoEngine:
    ladder = LADDER

    def perft(self, state: State, depth: int) -> int:
        return walks.perft(Position.of(state), depth)

    def playouts(self, state: State, games: int, seed: int) -> Playouts:
        return Playouts(*walks.playouts(Position.of(state), games, seed))

    def budget(self, level: str) -> Budget:
        return level_named(level).budget

    def choose(self, view: View, level: str, budget: Budget, seed: int) -> Choice:
        position = Position.of(view.state)
        moves = position.moves()
        if len(moves) == 1:
            return Choice(position.written(moves[0]), 0)
        player = level_named(level)
        if player.lapses and (player.lapses == 1 or Random(seed + 1).random() < player.lapses):
            move = glance(position, mover(view), player.attention, Random(seed))
            return Choice(position.written(move), len(moves))
        network = Tuning.of(view.state.options).network
        search = Search(position, network, player.style, budget, seed)
        move, _ = search.best_move()
        return Choice(position.written(move), search.nodes)

    def analyse(self, view: View, budget: Budget, seed: int) -> Analysis:
        position, tuning = Position.of(view.state), Tuning.of(view.state.options)
        search = Search(position, tuning.network, Style(), budget, seed)
        judged = sorted(search.every_move(), key=lambda found: -found[0])
        candidates = (_candidate(tuning, position, score, line) for score, line in judged)
        return Analysis(tuple(candidates), search.nodes)


def _candidate(tuning: Tuning, position: Position, score: int, line: list[int]) -> Candidate:
    written: list[Move] = []
    for move in line:
        written.append(position.written(move))
        position = position.after(move)
    return Candidate(written[0], _as_lead(tuning, score), tuning.chance(score), tuple(written))


def _as_lead(tuning: Tuning, score: int) -> float:
    """A win seen to its end is worth more than any lead, and the sooner the more."""
    if abs(score) <= WON_SCORE:
        return FULL_LEAD * tanh(score / tuning.score_per_line / FULL_LEAD)
    lead = FULL_LEAD + 1 / (WIN_SCORE - abs(score))
    return lead if score > 0 else -lead


ENGINE = KuixominoEngine()
