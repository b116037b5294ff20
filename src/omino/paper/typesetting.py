"""The blocks of a booklet, set in type."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepTogether, Paragraph, Table

from omino.paper.booklet import Block, Figures, Heading, Ruling, Steps
from omino.paper.shapes import BLACK, BOLD, GREY, PLAIN

SIZE = 9.3
GUTTER = 3


@dataclass(frozen=True)
class Typesetter:
    accent: str
    #: What stands before each of our rulings.
    ruling: str
    #: What stands there instead, by the kind of option that has replaced the ruling.
    instead: Mapping[str | None, str] = field(default_factory=dict)

    def title(self, text: str, size: float, **more: Any) -> Paragraph:
        return paragraph(text, size, self.accent, fontName=BOLD, leading=1.2 * size, **more)

    def sections(self, blocks: Sequence[Block], width: float) -> Iterator[Flowable]:
        """Each heading stays in one column with all that follows it."""
        starts = [index for index, block in enumerate(blocks) if isinstance(block, Heading)]
        for start, end in pairwise(sorted({0, *starts, len(blocks)})):
            yield KeepTogether([*self.set(blocks[start:end], width)])

    def set(self, blocks: Sequence[Block], width: float) -> Iterator[Flowable]:
        """For a column of that many millimetres."""
        for block in blocks:
            match block:
                case Heading(text):
                    yield self.title(text, 12, spaceBefore=11, spaceAfter=3)
                case Ruling(text, kind):
                    yield self._ruling(self.instead.get(kind, self.ruling), text, width)
                case Steps(texts):
                    yield from (self._step(*step) for step in enumerate(texts, 1))
                case Figures():
                    yield _figures(block, width)
                case _:
                    yield paragraph(block)

    def _ruling(self, name: str, text: str, width: float) -> Flowable:
        label = f'<font name="{BOLD}" color="{self.accent}">{escape(name)}</font>'
        body = Paragraph(f"{label} {escape(text)}", _style(SIZE - 0.6, BLACK))
        rule = ("LINEBEFORE", (0, 0), (0, 0), 1.5, HexColor(self.accent), "butt")
        return _table([[body]], [width - 1], [rule, ("LEFTPADDING", (0, 0), (0, 0), 6)])

    def _step(self, number: int, text: str) -> Flowable:
        bullet = {"bulletFontName": BOLD, "bulletFontSize": SIZE, "bulletColor": self.accent}
        return Paragraph(escape(text), _style(SIZE, BLACK, leftIndent=15, **bullet), f"{number}.")


def paragraph(text: str, size: float = SIZE, colour: str = BLACK, **more: Any) -> Paragraph:
    return Paragraph(escape(text), _style(size, colour, **more))


def _style(size: float, colour: str, **more: Any) -> ParagraphStyle:
    usual: dict[str, Any] = {
        "fontName": PLAIN,
        "bulletFontName": PLAIN,
        "leading": 1.38 * size,
        "spaceAfter": 4,
    }
    return ParagraphStyle("", fontSize=size, textColor=HexColor(colour), **usual | more)


def _figures(figures: Figures, width: float) -> Flowable:
    each = width / len(figures.items)
    scale = min(figures.scale, *((each - GUTTER) / art.width for art, _ in figures.items))
    pictures = [art.drawing(scale) for art, _ in figures.items]
    captions = [paragraph(caption, 7.8, GREY, alignment=1) for _, caption in figures.items]
    style = [
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ("VALIGN", (0, 0), (-1, 0), "MIDDLE"),
        ("VALIGN", (0, 1), (-1, 1), "TOP"),
        ("TOPPADDING", (0, 0), (-1, -1), 3),
        ("LEFTPADDING", (0, 0), (-1, -1), 3),
        ("RIGHTPADDING", (0, 0), (-1, -1), 3),
        ("NOSPLIT", (0, 0), (-1, -1)),
    ]
    return _table([pictures, captions], [each] * len(pictures), style)


def _table(rows: list[list[Any]], widths: list[float], style: list[Any]) -> Table:
    bare: list[Any] = [
        (f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")
    ]
    bare.append(("FONTNAME", (0, 0), (-1, -1), PLAIN))
    return Table(rows, [width * mm for width in widths], style=bare + style, spaceAfter=6)
