"""The cells of an .xlsx or .ods workbook, as python-calamine reads them.

It allocates the whole rectangle around a sheet's cells, gigabytes for a far-off one. So it is given
a copy that keeps to our limits, in which each sheet's cells stand in one column, under its number.
"""

from __future__ import annotations

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from io import BytesIO
from itertools import islice, product
from xml.etree.ElementTree import Element, SubElement, TreeBuilder, tostring
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from python_calamine import CalamineSheet, SheetTypeEnum, SheetVisibleEnum, load_workbook

from omino.core.errors import InvalidInput
from omino.text.messages import say

#: The rows that hold something, each with its line.
Rows = Iterator[tuple[int, list[str]]]
#: A cell's line and column. An .ods file may repeat it down and across, and merge it downward.
Place = tuple[int, int, int, int, int]

LARGEST_UNPACKED = 4 * 2**20
MOST_ELEMENTS = 100_000
DEEPEST_XML = 32
MERGED = "(merged)"

_LAST_LINE = 2**20
_LONGEST_REPEATED = 255
_SHOWN = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)


def read_sheets(data: bytes) -> list[tuple[str, Rows]]:
    """The visible sheets, with their titles."""
    copy = _Copy()
    try:
        book = load_workbook(copy.make(data))
        titles = [it.name for it in book.sheets_metadata if (it.typ, it.visible) == _SHOWN]
        return [(title, copy.put_back(book.get_sheet_by_name(title))) for title in titles]
    except Exception:  # A damaged workbook raises almost anything, from zipfile to calamine.
        raise copy.refusal from None


class _Copy:
    def __init__(self) -> None:
        self.refusal = InvalidInput(say("bad_file.workbook"))
        self._bytes = self._elements = 0
        self._places: dict[int, list[Place]] = {}

    def make(self, data: bytes) -> BytesIO:
        given, parts = ZipFile(BytesIO(data)), {}
        for member in sorted(given.infolist(), key=lambda member: member.file_size):
            if member.filename.lower().endswith((".xml", ".rels")):
                # A hidden sheet or a chart may be left out: calamine fails if it needs the part.
                with suppress(InvalidInput, BadZipFile, expat.ExpatError):
                    parts[member.filename] = self._parse(given, member)
        self._stack_xlsx(list(parts.values()))
        for root in parts.values():
            for table in root.iter("table:table"):
                self._stack_ods(table)
        with ZipFile(saved := BytesIO(), "w") as copy:
            copy.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            for name, root in parts.items():
                strings = re.sub("[^/]+$", "sharedStrings.xml", name)  # It knows no other name.
                copy.writestr(
                    strings if root.tag.endswith("sst") else name, tostring(root, "utf-8")
                )
        return BytesIO(saved.getvalue())

    def put_back(self, read: CalamineSheet) -> Rows:
        sheet: dict[int, dict[int, str]] = defaultdict(dict)
        merges = [(y + 1, end + 1, x + 1) for (y, x), (end, _) in read.merged_cell_ranges or ()]
        number, *texts = (str(value) for [value] in read.to_python())
        for text, place in zip(texts, self._places.pop(int(float(number))), strict=False):
            line, column, height, width, span = place
            if text.strip():
                self._spend((height * width - 1) * len(text), height * width - 1)
                merges += [(line, line + span - 1, column)] * (span > 1)
                for y, x in product(range(line, line + height), range(column, column + width)):
                    if not (1 <= y <= _LAST_LINE and x <= _LAST_LINE) or x in sheet[y]:
                        raise BadZipFile
                    sheet[y][x] = text
        lines = sorted(sheet)
        for top, bottom, column in merges:  # The value may be meant for each row, or for all.
            for line in lines[bisect(lines, top) : bisect(lines, bottom)]:
                self._spend(len(MERGED))
                sheet[line][column] = MERGED
        return ((y, [sheet[y].get(x + 1, "") for x in range(max(sheet[y]))]) for y in lines)

    def _spend(self, size: int, elements: int = 0, depth: int = 0) -> None:
        if self._bytes + size > LARGEST_UNPACKED:
            fault = say("bad_file.unpacked", megabytes=LARGEST_UNPACKED // 2**20)
        elif self._elements + elements > MOST_ELEMENTS or depth > DEEPEST_XML:
            fault = say("bad_file.elements", most=MOST_ELEMENTS, deepest=DEEPEST_XML)
        else:
            self._bytes, self._elements = self._bytes + size, self._elements + elements
            return
        self.refusal = InvalidInput(fault)
        raise self.refusal

    def _parse(self, archive: ZipFile, member: ZipInfo) -> Element:
        """With each prefix left as it is, which is how calamine reads a name."""
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        self._spend(max(member.file_size, member.compress_size))
        parser, tree, entered = expat.ParserCreate(), TreeBuilder(), []

        def enter(tag: str, given: dict[str, str]) -> None:
            entered.append(tag)
            self._spend(0, 1, len(entered))
            sizes = (len(given[it]) for it in given if it.startswith(("xmlns", "formatCode")))
            if max(sizes, default=0) > _LONGEST_REPEATED:  # Each is read again and again.
                raise BadZipFile
            given.pop("uniqueCount", None)  # Calamine would reserve that much.
            tree.start(tag, given)

        def doctype(*_: object) -> None:
            raise BadZipFile  # Its entities are another way to swell a small file.

        parser.StartElementHandler, parser.StartDoctypeDeclHandler = enter, doctype
        parser.EndElementHandler = lambda _: tree.end(entered.pop())
        parser.CharacterDataHandler, parser.buffer_text = tree.data, True
        with archive.open(member) as file:  # If it declares too little, its checksum fails.
            parser.Parse(file.read(member.file_size), True)
        return tree.close()

    def _stack_xlsx(self, parts: list[Element]) -> None:
        lengths: dict[int, int] = defaultdict(int)
        for root in parts:
            for index, string in enumerate(_named([root], "si")):
                lengths[index] += len("".join(string.itertext()))
        # A program that cannot work out formulas says so, and may save 0 as each one's result.
        is_stale = any(it.get("fullCalcOnLoad") in ("1", "true") for it in _named(parts, "calcPr"))
        for dimension in _named(parts, "dimension"):
            dimension.set("ref", "A1")
        for rows in _named(parts, "sheetData"):
            places = self._places[number := len(self._places)] = []
            column_of_cells, line = Element("row"), 0
            SubElement(SubElement(column_of_cells, "c", r="A1"), "v").text = str(number)
            for row in rows:
                line, column = int(float(row.get("r", line + 1))), 0
                for cell in row:
                    letters, digits = re.findall(r"([A-Za-z]*)(\d*)", cell.get("r", ""))[0]
                    column = _column(letters) or column + 1
                    places.append((int(digits or line), column, 1, 1, 1))
                    cell.set("r", f"A{len(places) + 1}")
                    _show_faults(cell, is_stale)
                    if cell.get("t") == "s":  # Many cells may share one long string.
                        self._spend(sum(lengths[int(it.text or 0)] for it in _named([cell], "v")))
                    column_of_cells.append(cell)
            rows[:] = [column_of_cells]

    def _stack_ods(self, table: Element) -> None:
        places = self._places[number := len(self._places)] = []
        cells, line = [Element("table:table-cell", {"office:value": str(number)})], 1
        for row in table.iter("table:table-row"):
            height, column = _times(row, "rows-repeated"), 1
            for cell in row:
                width, span = _times(cell, "columns-repeated"), _times(cell, "rows-spanned")
                places.append((line, column, height, width, span))
                cells.append(_plain(cell))
                column += width
            line += height
        table[:] = []
        for cell in cells:
            SubElement(table, "table:table-row").append(cell)


def _named(roots: list[Element], name: str) -> Iterator[Element]:
    return (it for root in roots for it in root.iter() if it.tag.rpartition(":")[2] == name)


def _column(letters: str) -> int:
    return reduce(lambda column, letter: 26 * column + int(letter, 36) - 9, letters[:4], 0)


def _show_faults(cell: Element, is_stale: bool) -> None:
    """To calamine an error, or a formula never worked out, is empty: that would count as 1."""
    result = "".join(it.text or "" for it in _named([cell], "v"))
    unknown = (not result and cell.get("t") != "str") or (result == "0" and is_stale)
    typed = [f"={it.text or ''}" for it in _named([cell], "f") if unknown]
    if typed or cell.get("t") == "e":
        cell[:], cell.attrib["t"] = [], "str"
        SubElement(cell, "v").text = "".join(typed) or result


def _times(element: Element, name: str) -> int:
    return max(1, int(element.attrib.pop(f"table:number-{name}", 1)))


def _plain(cell: Element) -> Element:
    """With its text, even if that is an error or a formula never worked out, and no repeat."""
    for inner in islice(cell.iter(), 1, None):
        inner.tag, inner.attrib = inner.tag.replace("table:", ""), {}
    if (formula := cell.get("table:formula")) and not len(cell):
        SubElement(cell, "text:p").text = formula.removeprefix("of:")
    values = {name: it for name, it in cell.items() if it and name.startswith("office:")}
    cell.attrib = {"office:value-type": "string"} | values
    return cell
