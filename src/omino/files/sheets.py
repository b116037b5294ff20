"""The cells of a table, whether it was saved as separated text or as a workbook."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from omino.core.errors import InvalidInput
from omino.files import disk
from omino.text.messages import quote, say

LARGEST_FILE = 2**20
MOST_ROWS = 5_000
MOST_COLUMNS = 200
SEPARATORS = "\t;,|"

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'\s*?"?sep=(.)"?[\t;, ]*\n', re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_ROWS_SAMPLED = 300
_END = "\0"
_OPENS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")

#: Whether some cells look like a row of the table. That shows the right separator or sheet.
Test = Callable[[Sequence[str]], bool]


class Row(NamedTuple):
    """The cells are trimmed, with single spaces and line breaks, and the last is not empty."""

    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(path: disk.FilePath, belongs: Test) -> list[Row]:
    """The rows that are not empty."""
    data = disk.read_bytes(path, LARGEST_FILE)
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _workbook_rows(data, belongs)
    text = disk.decode(data).replace("\N{BYTE ORDER MARK}", "") + "\n"
    if stated := _SEPARATOR_LINE.match(text):
        text = "\n" * stated[0].count("\n") + text[stated.end() :]

    filled = "".join(islice(filter(str.strip, StringIO(text)), MOST_ROWS))

    def sense(separator: str) -> int:
        known = 0
        with suppress(InvalidInput):  # With the right separator it is raised again below.
            for row in islice(_tidy(_split(filled, separator, lambda _: False)), _ROWS_SAMPLED):
                known += belongs(row.cells)
        return known

    used = [stated[1]] if stated else [separator for separator in SEPARATORS if separator in text]
    return list(_tidy(_split(text, max(used, key=sense, default=","), belongs)))


def _split(text: str, separator: str, belongs: Test) -> Iterator[Row]:
    # A quotation mark in a comment must not open a cell that swallows the lines after it.
    lines = (it.replace('"', "") if it.lstrip()[:1] == "#" else it for it in StringIO(text + _END))
    line, fault = 1, "quotes"
    with suppress(csv.Error, ValueError):
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            # Two ditto marks typed in a column of remarks make one cell of all that lies between.
            inner = (it for cell in cells for it in cell.split("\n")[1:] if separator in it)
            if reader.line_num > line and any(belongs(it.split(separator)) for it in inner):
                fault = "swallowed"
                break
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    raise InvalidInput(say(f"bad_file.{fault}", line=line))


def _workbook_rows(data: bytes, belongs: Test) -> list[Row]:
    from omino.files.workbooks import read_sheets

    sheets = {title: list(_tidy(rows)) for title, rows in read_sheets(data)}
    sense = {title: sum(belongs(row.cells) for row in rows) for title, rows in sheets.items()}
    # One known word on a sheet of notes does not make it a second table.
    if len(tables := [quote(title) for title in sense if sense[title] > 1]) > 1:
        raise InvalidInput(say("bad_file.sheets", first=tables[0], second=tables[1]))
    if not any(sheets.values()):
        raise InvalidInput(say("bad_file.empty"))
    return sheets[max(sheets, key=lambda title: (sense[title], bool(sheets[title])))]


def _tidy(rows: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    filled = 0
    for line, given in rows:
        cells = [cell and _trimmed(cell) for cell in given[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        filled += bool(cells)
        if filled > MOST_ROWS or any(map(str.strip, islice(given, MOST_COLUMNS, None))):
            raise InvalidInput(say("bad_file.table_size", rows=MOST_ROWS, columns=MOST_COLUMNS))
        if cells:
            yield Row(line, cells)


def _trimmed(cell: str) -> str:
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def as_text(cell: str, other: str = ";") -> str:
    """For a CSV. A spreadsheet may split at the ``other`` separator, so each part is guarded."""
    parts = cell.split(other)
    return other.join("'" * it.lstrip(' "').startswith(_OPENS_A_FORMULA) + it for it in parts)
