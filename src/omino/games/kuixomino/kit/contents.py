"""What the kit says and shows, in order."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from omino.games.kuixomino.kit import figures, pieces, tray
from omino.games.kuixomino.kit.sizes import Sizes
from omino.games.kuixomino.rules.options import Options
from omino.paper.booklet import Block, Booklet, Figures, Heading, Ruling, Sheet, Steps
from omino.paper.shapes import Art
from omino.paper.tiling import in_parts
from omino.paper.words import Words


def booklet(sizes: Sizes, options: Mapping[str, Any], words: Words) -> Booklet:
    ink = options["ink"]

    def sheets(key: str, note: str, arts: list[Art]) -> list[Sheet]:
        return [
            Sheet(words(key, number=number, count=len(arts)), words(note), art)
            for number, art in enumerate(arts, 1)
        ]

    parts = in_parts(tray.template(sizes, ink, words))
    strips = pieces.pawn_strips(sizes, ink, words("glue"))
    joined = len(parts) > 1
    return Booklet(
        cover=figures.draw("cover", ink),
        making=_making(sizes, ink, words, joined=joined),
        rules=_rules(Options.among(options), options["blanks_removed"], ink, words),
        sheets=[
            *sheets("dominoes", "dominoes.note", pieces.domino_grids(sizes)),
            Sheet(words("pawns"), words("pawns.note"), strips),
            *sheets("tray", "tray.join" if joined else "tray.note", parts),
        ],
    )


def _making(sizes: Sizes, ink: str, words: Words, *, joined: bool) -> list[Block]:
    measures = {"length": sizes.length, "width": sizes.width, "thickness": sizes.thickness}
    captions = [words(f"using.{step}") for step in ("lift", "slide", "drop")]
    frame = words("making.frame", thickness=sizes.frame_thickness)
    return [
        Heading(words("making.title")),
        words("making.needs", **measures),
        Steps(
            [
                words("making.print"),
                words("making.dominoes"),
                words("making.pawns"),
            ]
        ),
        Figures([(pieces.folding_figure(ink), words("making.pawns.figure"))], 8),
        Heading(words("making.tray.title")),
        Steps(
            [
                f"{words('making.join')} {frame}" if joined else frame,
                words("making.cut"),
                words("making.base", width=sizes.tray[0], height=sizes.tray[1]),
            ]
        ),
        Figures([*zip(tray.shifting_figures(ink), captions, strict=True)], 7),
    ]


def _rules(table: Options, blanks_removed: int, ink: str, words: Words) -> list[Block]:
    def section(key: str, *shown: str) -> list[Block]:
        drawn = [(figures.draw(name, ink), words(f"figure.{name}")) for name in shown]
        return [Heading(words(f"{key}.title")), words(key), *(Figures([it], 8) for it in drawn)]

    def ruling(key: str) -> Ruling:
        return Ruling(words(key))

    # The kit of the book's game tells of the variants too, for whoever wants to try them later.
    by_the_book = table == Options() and not blanks_removed
    column = [*section("column", "column", "columned"), ruling("column.ruling")]
    bonus = [*section("bonus"), ruling("bonus.ruling")]
    to_blank = Ruling(words("duel.retreat_to_blank"), "reading")
    return [
        *section("aim"),
        Ruling(words("aim.ruling", count=table.pawns_to_win)),
        *section("deal", "start"),
        *([words("deal.blanks", count=blanks_removed)] if blanks_removed else []),
        ruling("deal.ruling"),
        *section("step", "step", "joker"),
        ruling("step.ruling"),
        *section("shift", "shift", "shifted"),
        ruling("shift.ruling"),
        *([Ruling(words("shift.single"), "house_rule")] if table.single_shifts else []),
        *section("duel", "attack", "duel"),
        ruling("duel.ruling"),
        to_blank if table.retreat_to_blank else ruling("duel.retreat"),
        ruling("duel.chain"),
        *section("stall"),
        _stall(table, words),
        *([ruling("stall.race")] if by_the_book else []),
        *(column if by_the_book or table.mobile_column else []),
        *(bonus if by_the_book or table.exit_bonus else []),
    ]


def _stall(table: Options, words: Words) -> Ruling:
    usual, turns = Options(), table.stall_turns
    ending = words(f"stall.{table.stall_result if turns else 'never'}", count=turns)
    is_usual = (turns, table.stall_result) == (usual.stall_turns, usual.stall_result)
    return Ruling(ending, None if is_usual else "house_rule")
