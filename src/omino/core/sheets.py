"""The cells of a table, whether it was saved as separated text or as a workbook."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from omino.core import files
from omino.core.errors import InvalidInput
from omino.core.messages import quote, say

LARGEST_FILE = 2**20
MOST_ROWS = 5_000
MOST_COLUMNS = 200
SEPARATORS = "\t;,|"

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'\s*?"?sep=(.)"?[\t;, ]*\n', re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060]")
_ROWS_SAMPLED = 300
_END = "\0"


class Row(NamedTuple):
    """The cells are trimmed, and the last is not empty."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(path: files.FilePath, is_known: Callable[[str], bool]) -> list[Row]:
    """The rows that are not empty. Cells that ``is_known`` show the right separator or sheet."""
    data = files.read_bytes(path, LARGEST_FILE)
    if data.startswith(_OLD_EXCEL):
        raise InvalidInput(say("bad_file.workbook"))
    if data.startswith(_ZIP):
        return _workbook_rows(data, is_known)
    text = files.decode(data) + "\n"
    if stated := _SEPARATOR_LINE.match(text):
        blanked = "\n" * stated[0].count("\n") + text[stated.end() :]
        return _limited(_text_rows(blanked, stated[1]))

    filled = "\n".join(filter(str.strip, text.split("\n")))

    def sense(separator: str) -> int:
        known = 0
        try:
            for row in islice(_text_rows(filled, separator), _ROWS_SAMPLED):
                known += any(map(is_known, row.cells[:MOST_COLUMNS]))
        except InvalidInput:
            pass  # With the right separator it is raised again below.
        return known

    used = [separator for separator in SEPARATORS if separator in text]
    return _limited(_text_rows(text, max(used, key=sense, default=",")))


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    # A quotation mark in a comment must not open a cell that swallows the lines after it.
    lines = [
        f"{line}\n".replace('"', "") if line.lstrip().startswith("#") else f"{line}\n"
        for line in text.split("\n")
    ]
    line = 1
    try:
        reader = csv.reader([*lines, _END], delimiter=separator, skipinitialspace=True)
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            if any(cells):
                yield from _tidy(line, cells)
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        pass
    raise InvalidInput(say("bad_file.quotes", line=line))


def _workbook_rows(data: bytes, is_known: Callable[[str], bool]) -> list[Row]:
    from omino.core.workbooks import read_sheets

    sheets = {
        title: _limited(row for line, cells in lines for row in _tidy(line, cells))
        for title, lines in read_sheets(data).items()
    }
    sense = {
        title: sum(any(map(is_known, row.cells)) for row in rows) for title, rows in sheets.items()
    }
    # One known word on a sheet of notes does not make it a second table.
    tables = [title for title in sheets if sense[title] > 1]
    if len(tables) > 1:
        raise InvalidInput(say("bad_file.sheets", first=quote(tables[0]), second=quote(tables[1])))
    filled = [title for title, rows in sheets.items() if rows]
    if not filled:
        raise InvalidInput(say("bad_file.empty"))
    return sheets[max(filled, key=sense.__getitem__)]


def _tidy(line: int, given: Iterable[str]) -> Iterator[Row]:
    cells = [
        cell and " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())
        for cell in given
    ]
    while cells and not cells[-1]:
        cells.pop()
    if cells:
        yield Row(line, tuple(cells))


def _limited(given: Iterable[Row]) -> list[Row]:
    rows = list(islice(given, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS or any(len(row.cells) > MOST_COLUMNS for row in rows):
        raise InvalidInput(say("bad_file.table_size", rows=MOST_ROWS, columns=MOST_COLUMNS))
    return rows
