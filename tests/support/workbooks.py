"""Making .xlsx and .ods files, sound and unsound."""

import io
import zipfile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, hidden=()):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Box {index}")
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def parts_of(book):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(parts, compression=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", compression) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def edited(book, old, new, part=SHEET):
    """The workbook with a change in the XML of one part, by default its first sheet."""
    parts = parts_of(book)
    assert old in parts[part]
    return packed({**parts, part: parts[part].replace(old, new, 1)})


def merged(book, *ranges):
    merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in ranges)
    return edited(book, b"</sheetData>", f"</sheetData><mergeCells>{merges}</mergeCells>".encode())


def ods(*rows):
    table = f'<table:table table:name="Box">{"".join(rows)}</table:table>'
    manifest = "<manifest:manifest/>"
    content = f"<office:document-content>{table}</office:document-content>"
    return packed({"META-INF/manifest.xml": manifest, "content.xml": content})


def row(*cells, times=1):
    repeats = f'table:number-rows-repeated="{times}"'
    return f"<table:table-row {repeats}>{''.join(cells)}</table:table-row>"


def cell(value="", times=1, more=""):
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    typed, text = (f"office:value-type={kind}", f"<text:p>{value}</text:p>") if value else ("", "")
    repeats = f'table:number-columns-repeated="{times}"'
    return f"<table:table-cell {typed} {repeats} {more}>{text}</table:table-cell>"
