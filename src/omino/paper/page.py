"""The part of a page that is printed, in millimetres: the same on every paper, and centred."""

from __future__ import annotations

from reportlab.graphics import renderSVG

from omino.paper.booklet import Sheet
from omino.paper.shapes import BLACK, BOLD, GREY, PLAIN, Art, Pen, at, group, line, text

#: This leaves 10 mm on each side of A4, and half an inch above and below on Letter.
WIDTH, HEIGHT = 190, 254
FOOT, HEAD = 13, 12
#: What a sheet's art may take, cut marks included.
PRINTABLE = (WIDTH, HEIGHT - FOOT - HEAD)
RULER = 100


def lay_out(sheet: Sheet) -> Art:
    art = sheet.art
    parts = [
        text(0, HEIGHT - 2.6, sheet.title, 4.2, anchor="start", font=BOLD),
        text(0, HEIGHT - 8, sheet.note, 2.6, anchor="start", colour=GREY),
        at((WIDTH - art.width) / 2, HEIGHT - HEAD - art.height, art.shape),
    ]
    return Art(group(parts), WIDTH, HEIGHT)


def foot(name: str, number: int, ruler_caption: str | None) -> Art:
    """Only a page whose size matters has a ruler."""
    parts = [
        text(WIDTH, 1.5, name, 2.3, anchor="end", colour=GREY),
        text(WIDTH, 6, str(number), 3, anchor="end", font=BOLD),
    ]
    if ruler_caption:
        pen = Pen(stroke=BLACK, width=0.15)
        ticks = [
            line([(x, 0), (x, 3 if x % 10 == 0 else 2 if x % 5 == 0 else 1.2)], pen)
            for x in range(RULER + 1)
        ]
        digits = [text(x, 4.4, str(x // 10), 2) for x in range(0, RULER + 1, 10)]
        parts.append(at(1, 4, line([(0, 0), (RULER, 0)], pen), *ticks, *digits))
        parts.append(text(1, 1.5, ruler_caption, 2.3, anchor="start", colour=GREY))
    return Art(group(parts), WIDTH, FOOT)


def as_svg(sheet: Sheet) -> str:
    """A browser has no Vera, but one of its near relatives."""
    svg: str = renderSVG.drawToString(lay_out(sheet).drawing())
    family = "font-family: Verdana, DejaVu Sans, sans-serif;"
    svg = svg.replace(f"font-family: {BOLD};", f"{family} font-weight: bold;")
    return svg.replace(f"font-family: {PLAIN};", family)
