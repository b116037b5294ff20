"""What is past a limit is refused in little memory, and docs/limits.md states the limits."""

import os
import re
import struct
import threading
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

import omino
from omino.adapters import batches
from omino.bots import search
from omino.clubs import entries
from omino.clubs.games import MOST_RATED_AGAIN
from omino.coach.puzzles import MOST_PUZZLES
from omino.core import arguments, turns
from omino.files import records, sheets, strict_json, workbooks
from omino.games.kokagne.rules import position, tile, tile_sets
from omino.games.kokagne.tile_files import read_tile_file
from omino.lab.experiment import MOST_COMPARED, MOST_GAMES
from omino.lab.run import MOST_WORKERS
from tests.support.reference import CASES
from tests.support.refusals import refused
from tests.support.workbooks import (
    SHEET,
    cell,
    edited,
    merged,
    ods,
    packed,
    parts_of,
    row,
    workbook,
)

MB = 2**20
BOOK = (CASES / "tile-sets" / "box-1.xlsx").read_bytes()
RECORD = (CASES / "records" / "kuixomino-1.json").read_bytes()
STRINGS = "xl/sharedStrings.xml"
FAR = b'<row><c r="%s" t="str"><v># far off</v></c></row>'


def with_rows(rows, book=BOOK):
    return edited(book, b"</sheetData>", rows + b"</sheetData>")


def swollen():
    return with_rows(b" " * 16 * MB)


def lying():
    """Its headers declare a small sheet."""
    book = swollen()
    size = len(parts_of(book)[SHEET])
    return book.replace(struct.pack("<I", size), struct.pack("<I", 2_000))


def one_string_in_every_cell():
    book = edited(BOOK, b"<t>", b"<t>" + b"x " * 50_000, STRINGS)
    return with_rows(b'<row><c t="s"><v>0</v></c></row>' * 4_000, book)


def one_sheet_many_times():
    sheet = b'<sheet name="Again" sheetId="9" r:id="rId1"/>'
    book = with_rows(b" " * 100_000)
    return edited(book, b"</sheets>", sheet * 50 + b"</sheets>", "xl/workbook.xml")


def entities(encoding):
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    text = f'<!DOCTYPE a [<!ENTITY e0 "ha">{laughs}]><a>&e9;</a>'
    return packed({**parts_of(BOOK), SHEET: text.encode(encoding)})


TILE_FILES = {
    "large": (lambda: b"RRYG\n" * MB, "1 MB"),
    "rows": (lambda: b"RRYG\n" * 200_000, "5000 rows"),
    "columns": (lambda: b"RRYG" + b",1" * 100_000, "200 columns"),
    "count": (lambda: b"RRYG,1e999", "240"),
    "swollen": (swollen, "4 MB"),
    "lying headers": (lying, ".xlsx"),
    "bzip2": (lambda: packed(parts_of(BOOK), zipfile.ZIP_BZIP2), ".xlsx"),
    "huge string": (lambda: edited(BOOK, b"<t>", b"<t>" + b"x" * 8 * MB, STRINGS), "4 MB"),
    "shared string": (one_string_in_every_cell, "4 MB"),
    "many strings": (lambda: edited(BOOK, b"<si>", b"<si/>" * 500_000 + b"<si>", STRINGS), "XML"),
    "many sheets": (one_sheet_many_times, ".xlsx"),
    "many merges": (lambda: merged(workbook([["RRYG"]] * 400), *["A1:A400"] * 1_400), "4 MB"),
    "nested": (lambda: with_rows(b"<a>" * 50_000 + b"</a>" * 50_000), "32"),
    "entities": (lambda: entities("utf-8"), ".xlsx"),
    "entities in UTF-16": (lambda: entities("utf-16"), ".xlsx"),
    "long namespace": (lambda: with_rows(b'<a xmlns="%s"><b/></a>' % (b"x" * MB)), ".xlsx"),
    "last row": (lambda: with_rows(b'<row r="4000000000"><c><v>1</v></c></row>'), ".xlsx"),
    "last column": (lambda: workbook([{"XFD": "RRYG"}] * 100), "200 columns"),
    "far corner": (lambda: with_rows(FAR % b"XFD1048576"), "200 columns"),
    "ods, swollen": (lambda: ods(row(cell("x" * 8 * MB))), "4 MB"),
    "ods, rows": (lambda: ods(row(cell("RRYG"), times=5_001)), "5000 rows"),
    "ods, columns": (lambda: ods(row(cell("RRYG", times=201))), "200 columns"),
    "ods, repeats": (lambda: ods(row(cell("RRYG", times=16_384), times=2**20)), "4 MB"),
    "ods, far corner": (
        lambda: ods(row(cell("RRYG")), row(times=10**6), row(cell(times=16_000), cell("x"))),
        "200 columns",
    ),
}
RECORD_FILES = {
    "large": (lambda: RECORD + b" " * 16 * MB, "4 MB"),
    "nested": (lambda: b"[" * 4 * MB, "32"),
    "nested, many times": (lambda: b"[%s0]" % ((b"[" * 32 + b"]" * 32 + b",") * 60_000), "32"),
    "moves": (lambda: RECORD.replace(b'"moves": [', b'"moves": [' + b'"a1",' * 100_001), "100000"),
    "values": (lambda: b"[%s0]" % (b"0," * 2_000_000), "500000"),
    "number": (lambda: b"9" * 4 * MB, "number"),
}


def megabytes_to_refuse(read, path, words):
    tracemalloc.start()
    try:
        with refused(words):
            read(path)
        return tracemalloc.get_traced_memory()[1] / MB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("read", "make", "words"),
    [
        *(pytest.param(read_tile_file, *TILE_FILES[it], id=f"tiles, {it}") for it in TILE_FILES),
        *(pytest.param(omino.read_record, *RECORD_FILES[it], id=it) for it in RECORD_FILES),
    ],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(tmp_path, read, make, words):
    file = tmp_path / "file"
    file.write_bytes(make())
    assert megabytes_to_refuse(read, file, words) < 16


def test_a_far_off_remark_is_read_without_the_cells_between(tmp_path):
    """Calamine's own memory is not traced, but it refuses a rectangle of this size."""
    gap = cell(times=199)
    tiles = row(cell("RRYG"), cell(15), cell(times=10**9))
    spaced = cell('# far<text:s text:c="4000000000"/>off')
    for content in (
        with_rows(FAR % b"GR1048576", workbook([["RRYG", 15]])),
        ods(tiles, row(gap, times=2**20 - 2), row(gap, spaced), row(gap, times=10**9)),
    ):
        (file := tmp_path / "file").write_bytes(content)
        assert read_tile_file(file) == ("GYRR",) * 15


@pytest.mark.parametrize(("read", "limit"), [(omino.read_record, 4), (read_tile_file, 1)])
def test_an_endless_file_is_read_no_farther_than_the_limit(tmp_path, read, limit):
    assert megabytes_to_refuse(read, "/dev/zero", f"{limit} MB") < limit + 1
    os.mkfifo(pipe := tmp_path / "pipe")
    sent = []

    def pour():
        with suppress(BrokenPipeError), pipe.open("wb", buffering=0) as file:
            while True:
                sent.append(file.write(b" " * 4096))

    pouring = threading.Thread(target=pour, daemon=True)
    pouring.start()
    with refused(f"{limit} MB"):
        read(pipe)
    pouring.join()
    assert limit < sum(sent) / MB < limit + 1.5  # The pipe itself holds some.


STATED = {
    "a move": [turns.LONGEST_MOVE],
    "a player's name in a record": [records.LONGEST_NAME],
    "a Kokagne position": [tile.MOST_TILES, position.FARTHEST, tile.LONGEST_SIDE],
    "a record or position file": [
        records.LARGEST_FILE // MB,
        records.MOST_MOVES,
        strict_json.MOST_VALUES,
        strict_json.DEEPEST,
        strict_json.LONGEST_NUMBER,
    ],
    "a tile set": [tile_sets.FEWEST_TILES, tile.MOST_TILES],
    "a tile set's file": [sheets.LARGEST_FILE // MB, sheets.MOST_ROWS, sheets.MOST_COLUMNS],
    "a workbook, once unpacked": [
        workbooks.LARGEST_UNPACKED // MB,
        workbooks.MOST_ELEMENTS,
        workbooks.DEEPEST_XML,
    ],
    "a tournament": [
        entries.MOST_ENTRANTS["swiss"],
        entries.MOST_SWISS_ROUNDS,
        entries.MOST_ENTRANTS["round_robin"],
        entries.MOST_ROUNDS,
        entries.MOST_TOURNAMENTS,
    ],
    "a corrected result": [MOST_RATED_AGAIN],
    "`seconds`": [arguments.MOST_SECONDS],
    "`perft`": [search.DEEPEST_PERFT],
    "`playouts`": [search.MOST_PLAYOUTS],
    "`batch`": [batches.MOST_GAMES],
    "`puzzles`": [MOST_PUZZLES],
    "`simulate`": [MOST_GAMES, MOST_COMPARED, MOST_WORKERS],
}


def test_the_manual_states_the_limits_of_the_code():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+) \| (.+) \|$", page.split("\n##")[1], re.MULTILINE)[1:]
    figures = {what: re.findall(r"(?<![\d,])[1-9]\d*(?:,\d{3})*", limit) for what, limit in rows}
    assert figures == {what: [f"{limit:,}" for limit in STATED[what]] for what in STATED}
