import io
import re

from rich.console import Console

from omino.games import find_game
from tests.support.positions import kokagne, kuixomino


def drawn(state, seat, width=80, **settings):
    console = Console(file=io.StringIO(), width=width, **{"force_terminal": False, **settings})
    console.print(find_game(state.game).draw(state.view(seat), "en", ["Zoé", "Léo", "Max"]))
    return [line.rstrip() for line in console.file.getvalue().splitlines()]


def test_kuixomino_shows_values_pawns_the_marker_and_the_retreats():
    state = kuixomino("a1 b1 c4", "a6 c6 d4", retreating="c4", lock="2", quiet=57)
    lines = drawn(state, 0)
    assert [line[:34].rstrip() for line in lines[2:18:3]] == [
        " 6 │◆2 │ 6 │ │◆3 │ 5 │ │ 1 │ 4 │",
        " 5 │ 0 │ 1 │ │ 4 │ 6 │ │ 1 │ 5 │",
        " 4 │ 3 │ 6 │ │●4!│◆5 │ │ 2 │ 2 │",
        " 3 │ 2 │ 5 │ │ 1 │ 3 │ │ 6 │ 0 │",
        " 2 │ 2 │ 3 │ │ 0 │ 5 │ │*4*│*4*│ ○",
        " 1 │●1 │●2 │ │ 3 │*4*│ │ 5 │ 6 │",
    ]
    assert any("3 turns before a stall" in line for line in lines)
    assert lines[-1].startswith("Zoé, retreat to a starred square (d1, e2, f2)")


def test_kuixomino_puts_the_viewers_start_line_nearest():
    assert [line[1] for line in drawn(kuixomino(), 1)[2:18:3]] == list("123456")


def test_kokagne_shows_letters_coordinates_and_the_last_tile():
    assert drawn(kokagne("RRYG@0,0 RRYB@0,1"), 0)[:5] == [
        "  x -1  0  1  2  3  4",
        " -1  ·  ·  ·  ·  ·  ·  -1",
        "  0  ·  R  R  Y  G  ·  0",
        "  1  ·  R* R* Y* B* ·  1",
        "  2  ·  ·  ·  ·  ·  ·  2",
    ]


def test_a_wide_or_scattered_table_loses_no_cell():
    table = " ".join(f"WWWW@{x},{x // 90}" for x in [*range(-20, 40, 4), 9000])
    for width in (40, 80, 200):
        lines = drawn(kokagne(table), None, width)
        assert ("".join(lines).count("W"), len(lines) < 70) == (64, True)


def test_colours_are_added_where_the_terminal_has_them():
    for state in (kokagne(), kuixomino()):
        lines = drawn(state, 0, force_terminal=True, color_system="256", no_color=False)
        assert re.search(r"\x1b\[[0-9;]*;(4[0-8]|10[0-7])[;m]", "".join(lines))  # A background.
