"""What the kit says and shows, in order."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from omino.games.kokagne.kit.art import face, piece
from omino.games.kokagne.kit.figures import contacts_figure, plain_figure, runs_figure
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.tile import COLOURS, Tile
from omino.games.kokagne.rules.turn import HAND_SIZE, SEATS
from omino.paper.booklet import Block, Booklet, Figures, Heading, Ruling, Sheet, Steps
from omino.paper.cutting import in_grids
from omino.paper.shapes import Art, at
from omino.paper.words import Words
from omino.text.scopes import kokagne as rules_say


def booklet(
    tiles: Sequence[Tile], options: Options, cell: float, ink: str, words: Words
) -> Booklet:
    grids = in_grids([piece(tile, cell, ink) for tile in tiles])
    sheets = [
        Sheet(words("sheet", number=number, total=len(grids)), words("sheet.note"), grid)
        for number, grid in enumerate(grids, 1)
    ]
    return Booklet(
        cover=plain_figure("koka", ink),
        making=_making(tiles, cell, ink, words),
        rules=_rules(options, ink, words),
        sheets=sheets,
    )


def _making(tiles: Sequence[Tile], cell: float, ink: str, words: Words) -> list[Block]:
    size, most = piece(tiles[0], cell, ink), min(len(tiles) // HAND_SIZE, SEATS[-1])
    named = Words(rules_say, words.language)
    legend = [
        (Art(at(0.5, 0.5, face(colour, ink)), 1, 1), named(f"colour.{colour}"))
        for colour in COLOURS
        if any(colour in tile for tile in tiles)
    ]
    players = words("set.players", count=most)
    return [
        Heading(words("set.title")),
        f"{words('set', tiles=len(tiles), width=size.width, height=size.height)} {players}",
        Figures(legend, 13),
        Ruling(words("set.ruling")),
        Heading(words("making.title")),
        words("making.needs"),
        Steps([words(f"making.{step}") for step in ("print", "glue", "cut", "keep")]),
    ]


def _rules(options: Options, ink: str, words: Words) -> list[Block]:
    # What the table has chosen stands in the place of these sentences.
    instead: dict[str, list[Block]] = {}
    if options.inner_runs:
        instead["count.ruling"] = [Ruling(words("count.inner"), "reading")]
    if options.refill == "after_placing":
        instead["draw.ruling"] = [Ruling(words("draw.after_placing"), "reading")]
    if not options.opening_gift:
        no_gift = Ruling(words("deal.no_gift.ruling"), "house_rule")
        instead["deal"] = [words("deal.no_gift"), no_gift]

    def section(key: str, *figures: Figures) -> list[Block]:
        text = instead.get(key, [words(key)])
        ruling = instead.get(f"{key}.ruling", [Ruling(words(f"{key}.ruling"))])
        return [Heading(words(f"{key}.title")), *text, *figures, *ruling]

    def row(draw: Callable[[str, str], Art], *names: str) -> Figures:
        scale = 7.5 if draw is contacts_figure else 5.2
        return Figures([(draw(name, ink), words(f"figure.{name}")) for name in names], scale)

    return [
        Heading(words("aim.title")),
        words("aim"),
        *section("deal"),
        *section(
            "lay",
            row(contacts_figure, "fits"),
            row(contacts_figure, "too_few_contacts", "too_few_matches"),
        ),
        *section("count", row(runs_figure, "trio", "kinto", "four"), row(runs_figure, "koka")),
        *section("give"),
        *section("draw"),
        *section("end"),
    ]
