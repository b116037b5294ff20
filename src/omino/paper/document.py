"""A booklet as a PDF: its first page, its rules in two columns, and its sheets."""

from __future__ import annotations

from io import BytesIO
from typing import Any

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
)

from omino.paper.booklet import Booklet
from omino.paper.page import FOOT, HEIGHT, RULER, WIDTH, foot, lay_out
from omino.paper.shapes import BLACK, GREY, PLAIN, Art
from omino.paper.typesetting import Typesetter, paragraph
from omino.paper.words import Words
from omino.text.messages import Message
from omino.text.scopes import paper as say

ACCENT = "#1b6b58"
COLUMN = 91
LARGEST_COVER = (150, 84)


def write_pdf(
    game: str, booklet: Booklet, paper: tuple[float, float], ink: str, language: str
) -> bytes:
    words, file = Words(say, language), BytesIO()
    title, summary, credit = (
        Message(f"{game}.{key}").text(language) for key in ("title", "summary", "credit")
    )
    type_ = Typesetter(
        BLACK if ink == "black" else ACCENT,
        words("ruling"),
        {kind: words(f"ruling.{kind}") for kind in ("reading", "house_rule")},
    )
    head = [
        type_.title(title, 34, alignment=1),
        paragraph(summary, 11, alignment=1),
        paragraph(f"{credit} {words('unofficial')}", colour=GREY, alignment=1, spaceAfter=14),
    ]
    making = [*type_.set(booklet.making, WIDTH)]
    story: list[Flowable] = [
        *head,
        _cover(booklet.cover, [*head, *making]),
        *making,
        NextPageTemplate("rules"),
        PageBreak(),
        type_.title(words("rules"), 17),
        paragraph(f"{credit} {words('retold')}", 8, GREY),
        *type_.sections(booklet.rules, COLUMN),
        NextPageTemplate("sheet"),
    ]
    for sheet in booklet.sheets:
        story += [PageBreak(), lay_out(sheet).drawing()]
    document = BaseDocTemplate(
        file,
        pagesize=(paper[0] * mm, paper[1] * mm),
        pageTemplates=_templates(paper, words("foot", game=title), words("ruler", length=RULER)),
        title=words("document", game=title),
        subject=credit,
        author="Omino",
        creator="Omino",
        lang=language,
        initialFontName=PLAIN,
        printScaling="None",  # Asks the reader's print dialog for 100%.
        invariant=True,
    )
    document.build(story)
    return file.getvalue()


def _cover(art: Art, others: list[Flowable]) -> Flowable:
    """As large as the rest of the first page allows."""
    taken = sum(
        other.wrap(WIDTH * mm, HEIGHT * mm)[1] + other.getSpaceBefore() + other.getSpaceAfter()
        for other in others
    )
    width, height = LARGEST_COVER[0], min(LARGEST_COVER[1], HEIGHT - FOOT - taken / mm)
    drawing = art.drawing(min(width / art.width, height / art.height))
    drawing.hAlign = "CENTER"
    return drawing


def _templates(paper: tuple[float, float], name: str, ruler: str) -> list[PageTemplate]:
    left, bottom = (paper[0] - WIDTH) / 2, (paper[1] - HEIGHT) / 2

    def frame(x: float, y: float, width: float) -> Frame:
        corner = ((left + x) * mm, (bottom + y) * mm)
        return Frame(*corner, width * mm, (HEIGHT - y) * mm, 0, 0, 0, 0)

    def template(kind: str, caption: str | None, *frames: Frame) -> PageTemplate:
        def draw_foot(canvas: Canvas, _: Any) -> None:
            drawing = foot(name, canvas.getPageNumber(), caption).drawing()
            drawing.drawOn(canvas, left * mm, bottom * mm)

        return PageTemplate(kind, list(frames), onPage=draw_foot)

    columns = (frame(x, FOOT - 3, COLUMN) for x in (0, WIDTH - COLUMN))
    return [
        template("first", ruler, frame(0, FOOT, WIDTH)),
        template("rules", None, *columns),
        template("sheet", ruler, frame(0, 0, WIDTH)),
    ]
