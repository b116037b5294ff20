"""The board for a terminal. It reads the same without colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from omino.games.kuixomino.rules.board import (
    COLUMNS,
    FILES,
    LINES,
    NAMES,
    SIDE,
    Square,
    domino_name,
    line_squares,
    names,
    start_line,
)
from omino.games.kuixomino.rules.duel import owner
from omino.games.kuixomino.rules.legal import must_move_a_pawn
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View
from omino.text.messages import seat_name
from omino.text.scopes import kuixomino as say

PAWN_SIGNS = ("●", "◆")
PAWN_STYLES = ("bold #ffffff on #c2410c", "bold #ffffff on #1d4ed8")
IVORY = "#1c1917 on #f5efdc"
TARGET = "bold #1c1917 on #fde047"
MARKER = "○"
STALL_IN_SIGHT = 10
RESERVE_ROW = 5


def draw(view: View, language: str, names: Sequence[str]) -> RenderableType:
    """The viewer sits at the bottom, but ``a`` stays on the left, as ``L`` and ``R`` need."""
    state = view.state
    lines = range(SIDE) if view.seat == 1 else range(SIDE)[::-1]
    seats = (0, 1) if view.seat == 1 else (1, 0)
    panel = [Text(), *_side(state, seats[0], language, names), Text()]
    panel += [*_notes(state, language), *_side(state, seats[1], language, names)]
    picture = Columns(
        [Text("\n", no_wrap=True).join(_board(state, lines)), Text("\n").join(panel)],
        padding=(0, 2),
    )
    if view.seat is None or view.seat != state.to_move:
        return picture
    return Group(picture, Text(_task(view, view.seat, language, names), "bold"))


def _board(state: State, lines: range) -> Iterator[Text]:
    targets = _retreats(state)
    pairs = zip(FILES[::2], FILES[1::2], COLUMNS, strict=True)
    heads = (f"  {a} {MARKER if column == state.lock else ' '} {b}   " for a, b, column in pairs)
    yield Text("   " + "".join(heads), "bold")
    for line in lines:
        row = Text.assemble((f" {LINES[line]} ", "bold"))
        for left in line_squares(line)[::2]:
            halves = (_square(state, square, targets) for square in (left, left + 1))
            row.append(
                Text.assemble(("│", "dim"), Text.assemble(("│", "dim")).join(halves), ("│ ", "dim"))
            )
        yield Text("   " + "╭───┬───╮ " * 3, "dim")
        yield row.append(MARKER if LINES[line] == state.lock else " ", "bold")
        yield Text("   " + "╰───┴───╯ " * 3, "dim")


def _square(state: State, square: Square, targets: Sequence[Square]) -> Text:
    value, seat = state.board[square], owner(state.pawns, square)
    if seat is not None:
        beaten = "!" if square == state.retreating else " "
        return Text(f"{PAWN_SIGNS[seat]}{value}{beaten}", PAWN_STYLES[seat])
    return Text(f"*{value}*", TARGET) if square in targets else Text(f" {value} ", IVORY)


def _retreats(state: State) -> Sequence[Square]:
    if state.retreating is None or state.outcome:
        return ()
    return state.retreat_from(state.retreating).targets


def _side(state: State, seat: int, language: str, players: Sequence[str]) -> list[Text]:
    sign = (f" {PAWN_SIGNS[seat]} ", PAWN_STYLES[seat])
    standing = say(
        "terminal.standing",
        out=state.exited[seat],
        needed=state.options.pawns_to_win,
        progress=state.scores[seat],
    )
    name = seat_name(seat, language, players)
    rows = [Text.assemble(sign, " ", (name, "bold")), Text(standing.text(language))]
    if state.shifted[seat] and not state.outcome:
        rows.append(Text(say("terminal.shifted").text(language)))
    return rows


def _notes(state: State, language: str) -> Iterator[Text]:
    options = state.options
    if state.lock:
        case = "line" if state.lock in LINES else "column"
        yield Text(f"{MARKER} {say(f'terminal.locked.{case}', lock=state.lock).text(language)}")
        yield Text()
    turns = options.stall_turns - state.quiet
    if 0 < turns <= STALL_IN_SIGHT and not state.outcome:
        yield Text(say("terminal.stall", count=turns).text(language), "bold")
        yield Text()
    if options.exit_bonus:
        yield Text(say("terminal.reserve").text(language))
        spare = [Text(f" {domino_name(domino)} ", IVORY) for domino in state.reserve]
        for row in zip_longest(*[iter(spare)] * RESERVE_ROW, fillvalue=Text()):
            yield Text(" ").join(row)
            yield Text()


def _task(view: View, seat: int, language: str, players: Sequence[str]) -> str:
    """What to do, with an example that is legal here."""
    state, example = view.state, str(view.legal_moves()[0])
    pawn_only = state.phase == "move" and must_move_a_pawn(state, seat)
    task = say(
        "terminal.pawn_only" if pawn_only else f"terminal.{state.phase}",
        seat=seat,
        example=example,
        line=NAMES[start_line(seat)[0]][1],
        targets=", ".join(names(_retreats(state))),
    )
    if state.phase == "move" and state.options.mobile_column and not pawn_only:
        task = task.because(say("terminal.column"))
    return task.text(language, players)
