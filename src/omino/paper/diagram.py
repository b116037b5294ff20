"""A position as one picture of a fixed size: the board, the seats beside it, and a caption."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.graphics import renderSVG
from reportlab.graphics.shapes import Drawing, Shape

from omino.core.effects import Ended
from omino.core.outcome import Outcome
from omino.files.records import TABLE_REASONS
from omino.paper.shapes import BLACK, BOLD, GREY, PLAIN, Art, Pen, at, box, text
from omino.text.messages import Message, quote, seat_name

WIDTH, HEIGHT = 704, 448
MARGIN, CAPTION = 12, 36
BOARD = HEIGHT - CAPTION - MARGIN
PANEL = WIDTH - BOARD - 3 * MARGIN
LARGEST_CELL, TALLEST_ROW, HEADING = 52, 136, 28
LONGEST_NAME = 16
PAPER, FELT, CARD, GLOW = "#f6f2e8", "#cfe0d2", "#ffffff", "#ffe9a8"


class Row(NamedTuple):
    """What a seat holds, or with no seat what lies beside the board."""

    seat: int | None
    note: Message
    pieces: Art


class Diagram(NamedTuple):
    game: str
    board: Art
    rows: Sequence[Row]
    to_move: int | None
    #: What the seat to move must do.
    task: Message
    outcome: Outcome | None
    names: Sequence[str] = ()

    def drawing(self) -> Drawing:
        ground = box(0, 0, WIDTH, HEIGHT, Pen(PAPER))
        felt = box(MARGIN, CAPTION, BOARD, BOARD, Pen(FELT), 10)
        side = BOARD - 2 * MARGIN
        scale = min(side / self.board.width, side / self.board.height, LARGEST_CELL)
        x, y = ((BOARD - scale * size) / 2 for size in (self.board.width, self.board.height))
        board = at(MARGIN + x, CAPTION + y, self.board.shape, scale=scale)
        caption = text(MARGIN, CAPTION / 2, self._words(self._caption()), 14, anchor="start")
        parts = (ground, felt, board, *self._panel(), caption)
        return Drawing(WIDTH, HEIGHT, *parts, initialFontName=PLAIN)

    def svg(self) -> str:
        """To stand inside a page, which lacks the kit's font and may hold other diagrams."""
        whole = renderSVG.drawToString(self.drawing())
        svg = re.sub(
            r"(?s)<(title|desc|clipPath)\b.*?</\1>|clip-path: url\(#clip\)|[\t\n]", "", whole
        )
        svg = svg.replace(f"font-family: {BOLD};", "font-family: sans-serif; font-weight: bold;")
        return svg[svg.index("<svg") :].replace(f"family: {PLAIN};", "family: sans-serif;")

    def _caption(self) -> Message:
        if not self.outcome:
            return self.task
        reason = self.outcome.reason
        scope = "core" if reason in TABLE_REASONS else self.game
        return Message(f"{scope}.reason.{reason}").because(
            Ended(self.outcome.ranks, reason).message()
        )

    def _panel(self) -> Iterator[Shape]:
        step = min((BOARD + 4) / len(self.rows), TALLEST_ROW)
        height, inner = step - 4, PANEL - 16
        for number, (seat, note, pieces) in enumerate(self.rows):
            moving = seat is not None and seat == self.to_move and not self.outcome
            name = "" if seat is None else seat_name(seat, names=self._names())
            line, room = height - HEADING / 2, height - HEADING - 6
            scale = min(inner / pieces.width, room / pieces.height)
            yield at(
                BOARD + 2 * MARGIN,
                CAPTION + BOARD - number * step - height,
                box(0, 0, PANEL, height, Pen(GLOW if moving else CARD), 8),
                text(8, line, name, 12, anchor="start", font=BOLD, colour=BLACK),
                text(PANEL - 8, line, self._words(note), 10, anchor="end", colour=GREY),
                at(8, 6 + (room - scale * pieces.height) / 2, pieces.shape, scale=scale),
            )

    def _names(self) -> list[str]:
        return [quote(name, LONGEST_NAME) or seat_name(at) for at, name in enumerate(self.names)]

    def _words(self, message: Message) -> str:
        return message.text(names=self._names())
