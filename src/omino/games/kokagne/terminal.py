"""The table for a terminal. Every cell carries its letter, so it reads without colour."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import Tile, rotations
from omino.games.kokagne.rules.view import View
from omino.text.messages import seat_name
from omino.text.scopes import kokagne as say

STYLES = {
    "R": "#ffffff on #d32f2f",
    "Y": "#000000 on #fdd835",
    "G": "#000000 on #43b049",
    "B": "#ffffff on #1e63d6",
    "P": "#ffffff on #9c27b0",
    "O": "#000000 on #fb8c00",
    "W": "#000000 on #f5f5f5",
    "K": "#ffffff on #303030",
}
MARGIN = 1


def draw(view: View, language: str, names: Sequence[str]) -> RenderableType:
    parts: list[RenderableType] = [Grid(view.table), Text(), *_players(view, language, names)]
    if view.hand:
        label = Text(say("terminal.hand").text(language))
        parts += [Text(), Columns([label, *map(_tile, view.hand)], padding=(1, 2))]
    if view.seat is not None and view.seat == view.to_move:
        parts += [Text(), Text(_task(view, view.seat, language, names), "bold")]
    return Group(*parts)


@dataclass(frozen=True)
class Grid:
    """The cells with their coordinates, and a star on the last tile laid.

    Cells narrow to fit the terminal. A table that is still too wide is cut into bands.
    """

    table: Table

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        cells = self.table.cells or {(0, 0): ""}
        xs, ys = _around(x for x, _ in cells), _around(y for _, y in cells)
        label = max(len(str(y)) for y in ys) + 2
        available = options.max_width - 2 * label
        width = 3 if 3 * len(xs) <= available else 2
        band = max(available // width, 1)
        for start in range(0, len(xs), band):
            yield from self._band(xs[start : start + band], ys, label, width)

    def _band(self, xs: list[int], ys: list[int], label: int, width: int) -> Iterator[Text]:
        cells, placements = self.table.cells, self.table.placements
        last = placements[-1].cells() if placements else {}
        for index, ruler in enumerate(_ruler(xs, width)):
            yield Text(f"{'' if index else 'x':>{label - 1}} {ruler}", "dim")
        for y in ys:
            row = Text.assemble((f"{y:>{label - 1}} ", "dim"))
            for x in xs:
                sign = f"{cells.get((x, y), '·')}{'*' if (x, y) in last else ' '}".rjust(width)
                row.append(sign, f"bold {STYLES[cells[x, y]]}" if (x, y) in cells else "dim")
            yield row.append(f" {y}", "dim")
        yield Text(f"{'y':>{label - 1}}", "dim")


def _around(covered: Iterable[int]) -> list[int]:
    """Not a whole range: a position may hold tiles that lie thousands of cells apart."""
    return sorted({at + step for at in covered for step in range(-MARGIN, MARGIN + 1)})


def _ruler(xs: Sequence[int], width: int) -> list[str]:
    """Numbers too long for their column are written downward."""
    longest = max(len(str(x)) for x in xs)
    if longest < width:
        return ["".join(f"{x:>{width - 1}} " for x in xs)]
    digits = [str(x).rjust(longest) for x in xs]
    return ["".join(f"{x[row]} ".rjust(width) for x in digits) for row in range(longest)]


def _tile(tile: Tile) -> Text:
    return Text("\n").join(
        Text.assemble(*((f" {colour} ", f"bold {STYLES[colour]}") for colour in row))
        for row in tile.split("/")
    )


def _players(view: View, language: str, given: Sequence[str]) -> Iterator[Text]:
    """Each with the ``:N`` that ends a gift to him."""
    names = [seat_name(seat, language, given) for seat in range(view.players)]
    longest = max(map(cell_len, names))
    for seat, name in enumerate(names):
        hand, reserve = view.hand_sizes[seat], view.reserve_sizes[seat]
        left = say("terminal.left", count=hand + reserve, hand=hand, reserve=reserve)
        moving = seat == view.to_move
        yield Text.assemble(
            "▸ " if moving else "  ",
            (f":{seat} ", "dim"),
            (name, "bold" if moving else ""),
            " " * (longest - cell_len(name) + 2),
            left.text(language),
        )


def _task(view: View, seat: int, language: str, names: Sequence[str]) -> str:
    """The examples show the notation but no place that fits, since finding one is the game."""
    ways = rotations((view.hand or view.unseen)[0])
    case: str = view.phase
    if len(view.legal_moves()) == 1 and str(view.legal_moves()[0]) == "pass":
        case = "pass"
    elif view.phase == "place" and not view.table.placements:
        case = "first"
    elif view.phase == "gift" and not (view.hand and view.reserve_sizes[seat]):
        case = "gift_from_hand" if view.hand else "gift_from_reserve"
    task = say(
        f"terminal.{case}",
        seat=seat,
        across=ways[0],
        down=ways[-1],
        receiver=(seat + 1) % view.players,
        count=view.gifts,
    )
    return task.text(language, names)
