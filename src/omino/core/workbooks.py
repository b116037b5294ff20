"""The cells of an .xlsx workbook as text. Only this file loads openpyxl."""

from __future__ import annotations

import re
import warnings
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from omino.core.errors import InvalidInput
from omino.core.messages import say

Lines = list[tuple[int, list[str]]]

LARGEST_UNPACKED = 4 * 2**20
MOST_CELLS = 2_000_000  # Empty ones too: a sheet can place one cell a million rows down.

MERGED = "(merged)"

_MERGE = re.compile(rb"mergeCell ref=.([A-Z]+)([0-9]+):[A-Z]+([0-9]+)")


def read_sheets(data: bytes) -> dict[str, Lines]:
    """For each visible sheet, its rows with their numbers."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, not cells.
            return _sheets(_unpacked(data))
    except InvalidInput:
        raise
    except Exception:  # A damaged workbook raises almost anything, from zipfile to the XML parser.
        raise InvalidInput(say("bad_file.workbook")) from None


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression. The sizes that an archive declares may be false."""
    room, plain = LARGEST_UNPACKED, BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(plain, "w") as unpacked:
        for member in packed.infolist():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with packed.open(member) as file:
                content = file.read(room + 1)
            room -= len(content)
            if room < 0:
                raise InvalidInput(say("bad_file.unpacked", megabytes=LARGEST_UNPACKED // 2**20))
            if b"<!ENTITY" in content.replace(b"\0", b""):  # Another way to swell a small file.
                raise BadZipFile
            unpacked.writestr(member.filename, content)
    return plain.getvalue()


def _sheets(data: bytes) -> dict[str, Lines]:
    sheets: dict[str, Lines] = {}
    room = MOST_CELLS
    with (
        closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as results,
        closing(load_workbook(BytesIO(data), read_only=True)) as formulas,
    ):
        for sheet in results.worksheets:
            if sheet.sheet_state != "visible":
                continue
            lines = sheets[sheet.title] = []
            rows = zip(_rows(sheet), _rows(formulas[sheet.title]), strict=True)
            for line, (shown, typed) in enumerate(rows, 1):
                room = _room_left(room, 1 + len(shown))
                if shown:
                    lines.append((line, list(map(_text, shown, typed))))
            for cells, column in _merged_downward(sheet, lines):
                room = _room_left(room, column)
                cells += [""] * (column - len(cells))
                cells[column - 1] = MERGED
    return sheets


def _room_left(room: int, cells: int) -> int:
    if cells > room:
        raise InvalidInput(say("bad_file.cells", most=MOST_CELLS))
    return room - cells


def _merged_downward(sheet: Any, lines: Lines) -> Iterator[tuple[list[str], int]]:
    """Such a cell looks empty, yet shows a value that may be for each of its rows or for all."""
    with sheet._get_source() as source:  # In read-only mode, openpyxl does not list them.
        merges = _MERGE.findall(source.read())
    filled = [(line, cells) for line, cells in lines if any(cells)]
    numbers = [line for line, _ in filled]
    for letters, top, bottom in merges:
        for _, cells in filled[bisect(numbers, int(top)) : bisect(numbers, int(bottom))]:
            yield cells, column_index_from_string(letters.decode())


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs declare fewer rows than they write.
    yield from sheet.iter_rows()


def _text(shown: Any, typed: Any) -> str:
    """A formula that was never worked out is given as typed, lest it pass for an empty cell."""
    if shown.value is not None:
        return str(shown.value)
    if typed.data_type == "f" and shown.data_type != "str":
        return typed.value if isinstance(typed.value, str) else "="
    return ""
