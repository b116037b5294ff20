"""Short ways to draw with ReportLab's shapes. ``y`` grows upward, and colours are ``#rrggbb``."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from reportlab.graphics import shapes
from reportlab.graphics.shapes import Drawing, Group, Shape
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Point = tuple[float, float]

# Bitstream Vera comes with ReportLab, and is embedded so that every printer sets the same lines.
PLAIN, BOLD = "Vera", "VeraBd"
for _font in (PLAIN, BOLD):
    pdfmetrics.registerFont(TTFont(_font, f"{_font}.ttf"))

BLACK, GREY, PALE, WHITE = "#000000", "#555555", "#aaaaaa", "#ffffff"


@dataclass(frozen=True)
class Pen:
    """How a shape is filled and outlined. ``dash`` is the length of a dash and of a gap."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: float = 0

    @property
    def outline(self) -> dict[str, Any]:
        return {
            "strokeColor": self.stroke and HexColor(self.stroke),
            "strokeWidth": self.width,
            "strokeDashArray": [self.dash, self.dash] if self.dash else None,
            "strokeLineJoin": 1,
        }

    @property
    def paint(self) -> dict[str, Any]:
        return {**self.outline, "fillColor": self.fill and HexColor(self.fill)}


@dataclass(frozen=True)
class Art:
    """A picture that lies between 0, 0 and ``width``, ``height``."""

    shape: Shape
    width: float
    height: float

    def turned(self) -> Art:
        return Art(at(self.height, 0, self.shape, turn=90), self.height, self.width)

    def drawing(self, scale: float = 1) -> Drawing:
        """With ``scale`` millimetres to a unit."""
        unit = scale * mm
        drawing = Drawing(self.width * unit, self.height * unit, initialFontName=PLAIN)
        drawing.add(at(0, 0, self.shape, scale=unit))
        return drawing


def group(parts: Iterable[Shape]) -> Group:
    return Group(*parts)


def at(x: float, y: float, *parts: Shape, scale: float = 1, turn: float = 0) -> Group:
    placed = Group(*parts)
    placed.translate(x, y)
    placed.rotate(turn)
    placed.scale(scale, scale)
    return placed


def box(x: float, y: float, width: float, height: float, pen: Pen, radius: float = 0) -> Shape:
    return shapes.Rect(x, y, width, height, radius, radius, **pen.paint)


def disc(x: float, y: float, radius: float, pen: Pen) -> Shape:
    return shapes.Circle(x, y, radius, **pen.paint)


def line(points: Sequence[Point], pen: Pen) -> Shape:
    return shapes.PolyLine([*chain(*points)], **pen.outline)


def polygon(points: Sequence[Point], pen: Pen) -> Shape:
    return shapes.Polygon([*chain(*points)], **pen.paint)


def arrow(points: Sequence[Point], colour: str, width: float) -> Shape:
    *_, (from_x, from_y), (x, y) = points
    angle, head = math.atan2(y - from_y, x - from_x), 3.6 * width
    neck = (x - head * math.cos(angle), y - head * math.sin(angle))
    tip = polygon([(0, 0), (-head, head / 2), (-head, -head / 2)], Pen(colour))
    shaft = line([*points[:-1], neck], Pen(stroke=colour, width=width))
    return Group(shaft, at(x, y, tip, turn=math.degrees(angle)))


def svg_path(data: str, pen: Pen) -> Shape:
    """A path as the web page writes it, where ``y`` grows downward."""
    spaced = " ".join(re.findall(r"[a-zA-Z]|-?(?:[0-9]*\.[0-9]+|[0-9]+)", data))
    flipped = Group(SvgPath(spaced, **pen.paint))
    flipped.scale(1, -1)
    return flipped


def text(
    x: float,
    y: float,
    words: str,
    size: float,
    *,
    anchor: Literal["start", "middle", "end"] = "middle",
    font: str = PLAIN,
    colour: str = BLACK,
) -> Shape:
    """``y`` is the middle of a capital letter."""
    style: dict[str, Any] = {"fontName": font, "fontSize": size, "fillColor": HexColor(colour)}
    # In SVG, ReportLab rounds a string's own place to a whole unit.
    return at(x, y - 0.365 * size, shapes.String(0, 0, words, textAnchor=anchor, **style))
