"""Kokagne's puzzles: find the placement that earns most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from omino.core.game import Move
from omino.core.parts.puzzles import Progress, Puzzle, Puzzles, grade_of
from omino.games.kokagne.greedy import greedy
from omino.games.kokagne.options import TILES
from omino.games.kokagne.rules.deal import deal
from omino.games.kokagne.rules.effects import RunScored
from omino.games.kokagne.rules.moves import Placement
from omino.games.kokagne.rules.options import DEFAULTS
from omino.games.kokagne.rules.runs import gifts_earned
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.tile import name_of
from omino.text.messages import Message
from omino.text.scopes import kokagne_puzzles as say

THRESHOLDS = (15, 40)
LEAST_ODDS = 5
FEWEST_GIFTS = {"easy": 2, "medium": 3, "hard": 4}
#: How many tiles are laid, at least, before a puzzle is looked for.
TILES_LAID = {"easy": range(3, 9), "medium": range(8, 20), "hard": range(16, 30)}


class KokagnePuzzles:
    spoilers = (RunScored.kind,)

    def find(self, rng: Random, grade: str, decoy: bool) -> Puzzle:
        while True:
            laid = rng.choice(TILES_LAID[grade])
            for state in _greedy_game(rng):
                puzzle = _puzzle(state) if len(state.table.placements) >= laid else None
                if puzzle and puzzle.grade == grade and puzzle.goal["gifts"] >= FEWEST_GIFTS[grade]:
                    return puzzle

    def task(self, puzzle: Puzzle) -> Message:
        return say("task", count=puzzle.goal["gifts"])

    def judge(self, puzzle: Puzzle, moves: Sequence[Move]) -> Progress:
        if not moves:
            tile = name_of(cast(Placement, puzzle.line[0]).tile)
            hint = say("hint", marks=[f"hand:{tile}"])
            return Progress("open", say("begin"), line=puzzle.line, hint=hint)
        state = cast(State, puzzle.state)
        earned = gifts_earned(state.table, cast(Placement, moves[0]), state.options)
        if earned == puzzle.goal["gifts"]:
            return Progress("solved", say("solved", count=earned))
        return Progress("failed", say("too_few", count=earned, most=puzzle.goal["gifts"]))


def _greedy_game(rng: Random) -> Iterator[State]:
    state = deal(TILES.read(TILES.default, files=False), rng.choice((3, 4)), DEFAULTS, rng)
    while state.to_move is not None:
        yield state
        state = state.play(greedy(state.view(state.turn), rng))


def _puzzle(state: State) -> Puzzle | None:
    earned = {
        move: gifts_earned(state.table, move, state.options)
        for move in state.legal_moves()
        if isinstance(move, Placement)
    }
    if not earned:
        return None
    most = max(earned.values())
    solutions = tuple(sorted((move for move in earned if earned[move] == most), key=str))
    odds = len(earned) // len(solutions)
    if odds < LEAST_ODDS or state.tiles_left[state.turn] <= most:  # Gifts would go to waste.
        return None
    grade = grade_of(odds, THRESHOLDS)
    return Puzzle(
        state=state,
        goal={"gifts": most},
        solutions=solutions,
        line=solutions[:1],
        grade=grade,
        odds=odds,
    )


PUZZLES: Puzzles = KokagnePuzzles()
