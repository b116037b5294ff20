"""Looking for puzzles near the end of games between the bots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import cast

from omino.core.engine import Budget
from omino.core.options import read_options
from omino.core.parts.puzzles import Puzzle, grade_of
from omino.games.kuixomino.engine import ENGINE
from omino.games.kuixomino.engine.solver import wins_in
from omino.games.kuixomino.puzzles.defence import Ply, Win, main_line, moves_to_get_out
from omino.games.kuixomino.rules.board import PAWNS
from omino.games.kuixomino.rules.deal import deal
from omino.games.kuixomino.rules.effects import DuelLost, Shifted
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.options import OPTIONS
from omino.games.kuixomino.rules.state import State

THRESHOLDS = (10_000, 150_000)
#: The lengths among which each grade is looked for.
TURNS = {"easy": (2, 3), "medium": (3, 4), "hard": (4, 5)}
#: Only so short a win may be found with no thought, as a first step for a child.
SHORTEST = 2
#: A longer win must take more than running the pawns in the right order.
LONGEST_RUN = 3
MOST_SOLUTIONS = 3
#: A position that takes more to prove is passed over.
PROOF = Budget(nodes=300_000)
PLAYER = "medium"
#: Short of a stall, which then has no part in any puzzle.
MOST_QUIET_TURNS = 16


def find(rng: Random, grade: str, decoy: bool) -> Puzzle:
    """But for a decoy, every first move that solves it is a shift or opens a duel."""
    while True:
        wins = list(_proved_wins(_game(rng), TURNS[grade][-1]))
        rng.shuffle(wins)
        for state, win in wins:
            if win.turns not in TURNS[grade] or len(win.moves) > MOST_SOLUTIONS:
                continue
            if all(_shifts_or_duels(state, move) for move in win.moves) == decoy:
                continue
            if (puzzle := _puzzle(state, win)) and puzzle.grade == grade:
                return puzzle


def _game(rng: Random) -> list[State]:
    """Short games too: they are won while the pawns still stand in each other's way."""
    states = [deal(read_options(OPTIONS, {"pawns_to_win": rng.randint(1, PAWNS)}), rng)]
    budget = Budget(nodes=ENGINE.budget(PLAYER).nodes)
    while (state := states[-1]).to_move is not None and state.quiet <= MOST_QUIET_TURNS:
        choice = ENGINE.choose(state.view(state.to_move), PLAYER, budget, rng.getrandbits(64))
        states.append(state.play(choice.move))
    return states


def _proved_wins(game: Sequence[State], turns: int) -> Iterator[tuple[State, Win]]:
    """The winner's last turns, backward for as long as the win was forced."""
    if (outcome := game[-1].outcome) is None:
        return
    for state in reversed(game[:-1]):
        if state.phase == "move" and state.turn in outcome.winners:
            proof = wins_in(state, turns, PROOF)
            if proof.turns is None:
                return
            yield state, Win(proof.turns, proof.moves)


def _puzzle(state: State, win: Win) -> Puzzle | None:
    line = list(main_line(state, state.turn, win))
    own = [ply for ply in line if ply.winning]
    if win.turns > SHORTEST and all(map(_is_obvious, own)):
        return None
    only_runs = win.turns == moves_to_get_out(state, state.turn) and not any(
        _shifts_or_duels(ply.state, ply.move) for ply in own
    )
    if only_runs and win.turns > LONGEST_RUN:
        return None
    odds = prod(len(ply.state.legal_moves()) for ply in own) // prod(len(p.winning) for p in own)
    return Puzzle(
        state=state,
        goal={"win_in": win.turns},
        solutions=win.moves,
        line=tuple(ply.move for ply in line),
        grade=grade_of(odds, THRESHOLDS),
        odds=odds,
    )


def _shifts_or_duels(state: State, move: Move) -> bool:
    effects = state.view(state.to_move).effects(move)
    return any(isinstance(effect, Shifted | DuelLost) for effect in effects)


def _is_obvious(ply: Ply) -> bool:
    """Whether a player who only runs, and thinks no further, could not go wrong."""
    state, seat = ply.state, cast(int, ply.state.to_move)
    left = {move: moves_to_get_out(state.play(move), seat) for move in state.legal_moves()}
    least = min(left.values())
    return all(move in ply.winning for move in left if left[move] == least)
