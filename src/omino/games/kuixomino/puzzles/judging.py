"""Following an attempt at a puzzle: the defence's replies, a hint, and why a try fails."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from omino.core import game
from omino.core.engine import Budget
from omino.core.parts.puzzles import Progress, Puzzle
from omino.games.kuixomino.engine import ENGINE
from omino.games.kuixomino.puzzles.defence import Ply, forced_win, main_line, moves_to_get_out
from omino.games.kuixomino.rules.board import LINES, NAMES, SIDE, line_squares, names
from omino.games.kuixomino.rules.effects import DuelLost
from omino.games.kuixomino.rules.moves import Exit, LineShift, Move, Step
from omino.games.kuixomino.rules.state import State
from omino.text.messages import Message
from omino.text.scopes import kuixomino_puzzles as say

#: Only to show the most natural of the replies that are proved to refute a try.
RANKING = Budget(nodes=20_000)
#: The turns, after the reply, within which a win for the defence is worth telling.
RACE = 3


def task(puzzle: Puzzle) -> Message:
    return say("task", count=puzzle.goal["win_in"])


def judge(puzzle: Puzzle, moves: Sequence[game.Move]) -> Progress:
    state = cast(State, puzzle.state)
    seat, turns = state.turn, puzzle.goal["win_in"]
    if not moves:
        hint = _hint(state, cast(Move, puzzle.line[0]))
        pawns = state.options.pawns_to_win - state.exited[seat]
        return Progress("open", say("begin", count=pawns), line=puzzle.line, hint=hint)
    for move in moves:
        turns -= state.to_move == seat and state.phase == "move"
        state = state.play(move)
    win = forced_win(state, seat, turns) if turns >= 0 else None
    if win is None:
        return _failure(state, seat, max(turns, 0))
    if state.outcome:
        return Progress("solved", say("solved"))
    return _next_step(list(main_line(state, seat, win)), turns)


def _next_step(line: Sequence[Ply], turns: int) -> Progress:
    replies = tuple(ply.move for ply in takewhile(lambda ply: not ply.winning, line))
    rest = line[len(replies) :]
    state, move, _ = rest[0]
    reason = say("retreat") if state.phase == "retreat" else say("go_on", count=turns)
    return Progress("open", reason, replies, tuple(ply.move for ply in rest), _hint(state, move))


def _hint(state: State, move: Move) -> Message:
    if isinstance(move, LineShift):
        return say("hint.line", marks=names(line_squares(move.line)), line=move.lock)
    if isinstance(move, Step) and state.phase == "retreat":
        line = move.target // SIDE
        return say("hint.retreat", marks=names(line_squares(line)), line=LINES[line])
    square = NAMES[cast(Step | Exit, move).origin]
    return say("hint.pawn", marks=[square], square=square)


def _failure(state: State, seat: int, turns: int) -> Progress:
    if state.to_move == seat and state.retreating is not None:
        square = NAMES[state.retreating]
        return Progress("failed", say("failed.own_duel", marks=[square], square=square))
    needed = moves_to_get_out(state, seat)
    if needed > turns:
        return Progress("failed", say("failed.too_slow", needed=needed, count=turns))
    if state.to_move != 1 - seat:
        return Progress("failed", say("failed.no_way"))
    ranked = [found.move for found in ENGINE.analyse(state.view(1 - seat), RANKING, 0).candidates]
    escapes = [move for move in ranked if forced_win(state.play(move), seat, turns) is None]
    if len(escapes) == len(ranked) and state.phase == "move":
        return Progress("failed", say("failed.no_way"))
    reply = cast(Move, escapes[0])
    return Progress("failed", _refutation(state, reply, seat), (reply,))


def _refutation(state: State, reply: Move, seat: int) -> Message:
    if forced_win(state.play(reply), 1 - seat, RACE):
        return say("failed.outrun")
    effects = state.view(1 - seat).effects(reply)
    for effect in effects:
        if isinstance(effect, DuelLost) and effect.seat == seat:
            return say("failed.duel", marks=[effect.square], square=effect.square)
    marks = effects[0].message().marks
    if isinstance(reply, LineShift):
        return say("failed.shift", marks=marks, line=reply.lock)
    if isinstance(reply, Step):
        return say("failed.step", marks=marks, square=NAMES[reply.target])
    return say("failed.exit")
