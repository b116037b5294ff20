"""A tile set from a table with one tile a row. What could be read in two ways is refused."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from omino.core.errors import InvalidInput
from omino.files.disk import FilePath
from omino.files.sheets import Row, read_rows
from omino.games.kokagne.rules.tile import MOST_TILES, Tile
from omino.games.kokagne.rules.tile_sets import tile_set
from omino.games.kokagne.tile_words import is_colour, shape_in, written_tile
from omino.text.messages import Message, quote
from omino.text.scopes import kokagne as say

#: The names of each column, surest first: beside “tile” and “count”, “pièces” is any other column.
TILE_HEADERS = ("tile|tuile|komino", "(tile|tuile|komino)s|pieces?", "(colou?r|couleur|case) ?1")
COUNT_HEADERS = ("count|nombre|quantite", "(count|nombre|quantite)s|quantity|quantities")

_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[-+]?[0-9]{1,3})?", re.IGNORECASE)
_THOUSANDS = re.compile("[0-9]{1,3}[.,]000")
_REMARK = re.compile(r"(?!#(N/A|[A-Z]+(/0)?[!?])$)([^#]*)#")  # An error such as #REF! is none.
_LONGEST_WORD = 40


def read_tile_file(path: FilePath) -> tuple[Tile, ...]:
    """The sorted names of the set."""
    rows = read_rows(path, _belongs)
    last = next((row for row in reversed(rows) if not _is_comment(row)), None)
    if last and "total" in _words(last) and not _belongs(last.cells):
        rows.remove(last)
    header = _header(rows)
    body = [row for row in rows if row.line > header.line and _words(row) != _words(header)]
    tile, count = _column(header, TILE_HEADERS), _column(header, COUNT_HEADERS)
    if tile is None:
        firsts = (_first(row, count) for row in body if not _is_comment(row))
        tile = min(firsts, default=0)
        count = count if header.line else tile + 1
    body = [_gathered(row, tile, count) for row in body]
    body = [row for row in body if not _is_passed_over(row, header, tile, count)]
    entries = {row.line: _entry(row, tile, count) for row in body}
    _check_other_columns(body, header, tile, count)
    titles = [row for row in rows if row.line < header.line and not _is_comment(row)]
    _check_shapes(entries, [_gathered(row, tile, None) for row in titles])
    # 2,000 is two only in a column where every count has three decimals.
    counts = {line: written for line, (_, _, written) in entries.items() if written}
    doubtful = [line for line in counts if _THOUSANDS.fullmatch(counts[line])]
    if 0 < len(doubtful) < len(counts):
        raise _fault(doubtful[0], say("bad_tiles.thousands", given=counts[doubtful[0]]))
    if sum(copies for _, copies, _ in entries.values()) > MOST_TILES:
        raise InvalidInput(say("bad_tiles.too_many", most=MOST_TILES))
    return tile_set([name for name, copies, _ in entries.values() for _ in range(copies)])


def _header(rows: Sequence[Row]) -> Row:
    """The last one, since a title too may be “Komino”; if it is repeated, its first time."""
    candidates = [
        (row, _words(row))
        for row in rows
        if (not _is_comment(row) or row.cell(_first(row)) == "#")  # That heads row numbers.
        and not any(map(shape_in, row.cells))
    ]
    for names in TILE_HEADERS + COUNT_HEADERS:
        if found := [it for _, it in candidates if any(map(re.compile(names).fullmatch, it))]:
            return next(row for row, words in candidates if words == found[-1])
    return Row(0, [])


def _column(header: Row, known: Sequence[str]) -> int | None:
    for names in known:
        found = [column for column, word in enumerate(_words(header)) if re.fullmatch(names, word)]
        if len(found) > 1:
            first, second = (quote(header.cells[column]) for column in found[:2])
            raise _fault(header.line, say("bad_tiles.column_twice", first=first, second=second))
        if found:
            return found[0]
    return None


def _gathered(row: Row, tile: int, count: int | None) -> Row:
    """Colours that stand one in each column make one cell. They may have pushed the count along."""
    if not is_colour(row.cell(tile)):
        return row
    run = list(takewhile(lambda cell: cell and _number(cell) is None, row.cells[tile:]))
    end = tile + max(length for length, cell in enumerate(run, 1) if is_colour(cell))
    gap = [] if count in range(tile, end) else [""] * (end - tile - 1)
    return Row(row.line, [*row.cells[:tile], " ".join(row.cells[tile:end]), *gap, *row.cells[end:]])


def _is_passed_over(row: Row, header: Row, tile: int, count: int | None) -> bool:
    if _is_comment(row):
        if header.line and _first(row) not in (tile, count) and shape_in(row.cell(tile)):
            raise _fault(row.line, say("bad_tiles.comment"))
        return True
    # So is a row of remarks alone. But a tile among them has slipped, and must not be lost.
    parts = (part for cell in row.cells for part in (cell, *re.split("[,;|]", cell)))
    return bool(header.line) and not (row.cell(tile) or row.cell(count) or _belongs([*parts]))


def _entry(row: Row, tile: int, count: int | None) -> tuple[Tile, int, str]:
    """The tile, its copies, and their number as written."""
    name, written = row.cell(tile), row.cell(count)
    # Only the last of the two may end in a comment: an earlier one might hold the separator.
    if written and (count or 0) > tile:
        written = _before_remark(written)
    else:
        name = _before_remark(name)
    try:
        name, copies = written_tile(name), _number(written or "1")
    except InvalidInput as error:
        raise _fault(row.line, error.message) from None
    if copies is not None and copies > MOST_TILES:
        raise _fault(row.line, say("bad_tiles.too_many", most=MOST_TILES))
    if copies is None or copies < 0 or not copies.is_integer():
        case = "formula" if written.startswith("=") else "count"
        raise _fault(row.line, say(f"bad_tiles.{case}", given=quote(written)))
    return name, int(copies), written


def _check_other_columns(body: Sequence[Row], header: Row, tile: int, count: int | None) -> None:
    """They are ignored, unless they seem to hold counts, decimals (``RRYG,2,5``) or tiles."""
    width = max((len(row.cells) for row in body), default=0)
    for column in sorted({*range(width)} - {tile, count}):
        filled = {row.line: row.cell(column) for row in body if row.cell(column)}
        numbers = sum(_number(cell.strip("xX×* ")) is not None for cell in filled.values())
        name = header.cell(column)
        if count is None and numbers and 2 * numbers >= len(filled):
            case = "bad_tiles.unknown_header" if name else "bad_tiles.no_header"
            raise _fault(header.line, say(case, given=quote(name), column=column + 1))
        for line, cell in filled.items():
            if not name and (shape_in(cell) or (count in range(column) and _number(cell))):
                raise _fault(line, say("bad_tiles.extra_cell", given=quote(cell)))


def _check_shapes(entries: dict[int, tuple[Tile, int, str]], titles: Sequence[Row]) -> None:
    """The commonest shape is taken for the right one, so that the odd row is the one named."""
    shapes = Counter(shape_in(name) for name, _, _ in entries.values())
    usual = max(shapes, key=shapes.__getitem__, default=None)
    for line, (name, _, _) in entries.items():
        if shape_in(name) != usual:
            its, others = f"kokagne.shape.{shape_in(name)}", f"kokagne.shape.{usual}"
            raise _fault(line, say("bad_tiles.odd_one", tile=name, its=its, others=others))
    # One title may happen to be spelt with colour letters, if it could not be of this set.
    spelt = [(row, cell) for row in titles for cell in row.cells if shape_in(cell)]
    for row, cell in spelt:
        if len(spelt) > 1 or shape_in(cell) == usual:
            raise _fault(row.line, say("bad_tiles.above_header", given=quote(cell)))


def _belongs(cells: Sequence[str]) -> bool:
    return sum(map(is_colour, cells)) > 2 or any(
        re.fullmatch(TILE_HEADERS[0], _word(cell)) or shape_in(cell.partition("#")[0])
        for cell in cells
    )


def _number(cell: str) -> float | None:
    readable = len(cell) <= _LONGEST_WORD and _NUMBER.fullmatch(cell)
    return float(cell.replace(",", ".")) if readable else None


def _word(cell: str) -> str:
    """Without case, accents or a final colon."""
    letters = unicodedata.normalize("NFD", cell[:_LONGEST_WORD].casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).rstrip(" :")


def _words(row: Row) -> list[str]:
    return [_word(cell) for cell in row.cells]


def _first(row: Row, but: int | None = None) -> int:
    return next((at for at, cell in enumerate(row.cells) if cell and at != but), len(row.cells))


def _is_comment(row: Row) -> bool:
    return not _before_remark(row.cell(_first(row)))


def _before_remark(cell: str) -> str:
    return remarked[3].strip() if (remarked := _REMARK.match(cell)) else cell


def _fault(line: int, cause: Message) -> InvalidInput:
    return InvalidInput(say("bad_tiles.line", line=line).because(cause))
