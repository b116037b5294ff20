import csv
from datetime import date

import pytest

import omino
from omino.files.disk import decode
from omino.games import deal, find_game
from omino.games.kokagne.tile_files import read_tile_file
from tests.support.reference import CASES
from tests.support.refusals import refused
from tests.support.workbooks import cell, edited, merged, ods, packed, parts_of, row, workbook

SETS = CASES / "tile-sets"
CLEAN = (SETS / "as-saved" / "clean.csv").read_text()
ROWS = [(tile, int(count)) for tile, count in list(csv.reader(CLEAN.splitlines()))[1:]]
TILES = tuple(sorted(min(tile, tile[::-1]) for tile, count in ROWS for _ in range(count)))


def table(header, row):
    return header + "".join(f"{row}\n".format(tile=tile, n=n) for tile, n in ROWS)


def spread(header, between, row="{tile},{n}"):
    """With something between the colours of each tile."""
    return header + "".join(f"{row}\n".format(tile=between.join(tile), n=n) for tile, n in ROWS)


BOOK = workbook([("tile", "count"), *ROWS])
FORMULA = workbook([("tile", "count"), ("RRYG", "=1+1"), *ROWS[1:]])
LAST_CELLS = '<c r="B99"><v>1</v></c><c r="A99" t="inlineStr"><is><t>PPRG</t></is></c>'
ERROR = 'office:string-value="" calcext:value-type="error"'
FRENCH = table("Komino;Quantité\n", "{tile};{n}")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("tiles") / "set"

    def read(content):
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_tile_file(file)

    return read


@pytest.mark.parametrize("file", sorted((SETS / "as-saved").iterdir()), ids=lambda file: file.name)
def test_a_file_deals_as_its_list_of_tiles_does(file):
    listed = omino.new_game("kokagne", tiles=TILES, seed=1)
    assert omino.new_game("kokagne", tiles=file, seed=1) == listed
    assert omino.new_game("kokagne", tiles=str(file), seed=1) == listed


@pytest.mark.parametrize("name", ["box-1.csv", "box-1.xlsx", "box-1.ods"])
def test_a_stored_set_of_version_1_holds_its_tiles(name):
    assert read_tile_file(SETS / name) == ("BBYG",) * 3 + ("BYPP",) + ("GYRR",) * 4 + ("OOKW",) * 7


def test_a_workbook_may_give_any_name_to_its_strings(read):
    parts = parts_of((SETS / "box-1.xlsx").read_bytes()).items()
    old, new = "sharedStrings.xml", "texts.xml"
    book = {name.replace(old, new): it.replace(old.encode(), new.encode()) for name, it in parts}
    assert read(packed(book)) == read_tile_file(SETS / "box-1.xlsx")


def test_a_path_is_no_set_where_files_are_not_allowed():
    with refused("built-in set"):
        deal(find_game("kokagne"), 3, {"tiles": str(SETS / "as-saved/clean.csv")}, 1, files=False)


SAME = {
    "no header": table("", "{tile},{n}"),
    "no header, indented": table(",,\n", ",{tile},{n},a remark"),
    "empty counts": CLEAN.replace(",1\n", ",\n"),
    "short rows": CLEAN.replace(",1\n", "\n"),
    "none of a tile": CLEAN + "KKKK,0\n",
    "decimal comma": table("tuile;nombre\n", "{tile};{n},00"),
    "decimal comma, no header": table("", "{tile};{n},0"),
    "decimal comma, quoted": table("tile,count\n", '{tile},"{n},0"'),
    "three decimals": table("", "{tile}\t{n}.000"),
    "scientific": table("", "{tile},{n}.00E+00"),
    "sep line": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "sep line after a mark": "\ufeffsep=;\n" + FRENCH,
    "bars": table("| tile | count |\n", "| {tile} | {n} |"),
    "old Mac": FRENCH.replace("\n", "\r").encode("mac-roman"),
    "UTF-16 with no mark": FRENCH.encode("utf-16-le"),
    "UTF-16 with no mark, under a title": ("– 箱 –\n" + FRENCH).encode("utf-16-be"),
    "two files joined": CLEAN.replace("BBGP", '\ufeff"tile","count"\nBBGP'),
    "a bar on two lines": CLEAN.replace("RRYG", '"rouge rouge\njaune vert"'),
    "accents apart": FRENCH.replace("é", "e\u0301"),
    "capitals and spaces": table(" QUANTITE ; Tuile : \n", "\u00a0{n} ; {tile}\u200b "),
    "spaces before quotes": table("count, tile\n", '{n}, "{tile}" '),
    "upright": "".join(f"{'/'.join(tile)},{n}\n" for tile, n in ROWS),
    "spelt out": "".join(f"{' – '.join(tile)},{n}\n" for tile, n in ROWS),
    "titles": "Komino\nMy box, 2024; 60 tiles\nBOB\n\n" + CLEAN,
    "comments": '# tile,"size\n' + CLEAN.replace("BBGP,3", "#KKKK,9\nBBGP,3 # worn"),
    "row numbers": table("#,tile,count\n", "7,{tile},{n}"),
    "other columns": table("tile,note,count,year\n", '{tile},"#3; RRYB,\n4",{n},1998'),
    "a remark alone": table("tile,count,note\n", "{tile},{n},") + ",,to be checked\n",
    "header twice": CLEAN.replace("BBGP", "tile,count\nBBGP"),
    "plurals": table("Quantités;Kominos\n", "{n};{tile}") + "15;TOTAL :\n# the end\n",
    "a total of pieces": table("", "{tile};{n}") + "Total;15;pièces\n",
    "pieces beside tiles": table("pièce,tile,count,quantity\n", "7,{tile},{n},9"),
    "colours between commas, no header": spread("", ", ", "{tile};{n}"),
    "colours between commas, quoted": spread("tile,count\n", ",", '"{tile}",{n}'),
    "colours between commas, unquoted": spread("tile,count,note\n", ", ", "{tile},{n},R"),
    "a colour a column, one header": spread("count,tile,,,,note\n", ",", "{n},{tile},worn"),
    "a colour a column, numbered": spread(
        "n°,Couleur 1,Couleur 2,3,4,nombre\n", ",", "7,{tile},{n}"
    ),
    "a colour a column, any names": spread("count,a,b,c,d\n", ",", "{n},{tile}"),
    "a colour a column, ods": ods(
        *(row(cell(tile[0], times=2), *map(cell, tile[2:]), times=n) for tile, n in ROWS)
    ),
    "workbook": BOOK,
    "workbook, a total": workbook([*ROWS, ("Total", "=SUM(B1:B10)")]),
    "workbook, a legend": workbook([("R", "rouge"), ("Y", "jaune")], ROWS),
    "workbook, large hidden sheet": packed(
        parts_of(workbook(ROWS, [], hidden=[1])) | {"xl/worksheets/sheet2.xml": b" " * 2**23}
    ),
    "workbook, indented": workbook(
        [["My box"], [], *([None, *row] for row in [("Tile", "Count"), *ROWS])]
    ),
    "workbook, numbers as text": workbook([(tile, f"{n},0") for tile, n in ROWS]),
    "workbook, second sheet": workbook([["Komino"], ["Notes"]], ROWS),
    "workbook, merged remarks": merged(BOOK, "C2:D9"),
    "workbook, hidden sheet": workbook([["KKKK", 9]] * 2, ROWS, hidden=[0]),
    "workbook, wrong dimension": edited(BOOK, b'ref="A1:B11"', b'ref="A1:A2"'),
    "workbook, rows out of order": edited(
        workbook(ROWS[:-1]), b"<row", f'<row r="99">{LAST_CELLS}</row><row'.encode()
    ),
    "workbook, far and blank": workbook([*ROWS, *[{"XFD": " "}] * 150]),
    "workbook, with a large picture": packed({**parts_of(BOOK), "xl/media/1.bmp": bytes(2**23)}),
    "workbook, formula": edited(FORMULA, b"</f><v />", b"</f><v>2</v>"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_set_reads_the_same_however_it_was_saved(read, form):
    assert read(SAME[form]) == TILES


def test_a_block_is_written_in_words_with_a_stroke_between_rows(read):
    assert read("noir blanc / orange-purple / Red Bleu;15") == ("ROK/BPW",) * 15
    assert read("noir, blanc, orange / purple, red, bleu, 15") == ("BRP/OWK",) * 15


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("unknown-colour.csv", ["line 5", "J", "R, Y, G, B, P, O, W, K"]),
        ("typo-in-first-row.txt", ["line 1", "X", "no colour"]),
        ("mixed-shapes.csv", ["line 6", "three cells", "four cells"]),
        ("half-a-tile.csv", ["line 4", "whole number"]),
        ("dominoes.csv", ["two cells can never touch three"]),
        ("too-many.csv", ["at most 240"]),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(name, words):
    with refused(*words, code="bad_tiles"):
        read_tile_file(SETS / "refused" / name)


FAULTY = {
    "odd shape first": ("RRY\n" + table("", "{tile},{n}"), "line 1", "three cells"),
    "too long": (CLEAN + "RRYGBPO\n", "line 12", "3 to 6"),
    "unknown word": (CLEAN + "rouge or vert\n", "line 12", "or", "no colour"),
    "negative": (CLEAN + "KKKK,-1\n", "line 12", "whole number"),
    "half, unquoted": (CLEAN + "KKKK,2,5\n", "line 12", "5"),
    "thousands": (CLEAN + 'KKKK,"1,000"\n', "line 12", "thousands"),
    "huge": (CLEAN + "KKKK,1e999\n", "240"),
    "too many in all": ("RRYG,200\nRRYB,41\n", "240"),
    "too few": ("RRYG,14\n", "15", "14"),
    "a total": (CLEAN + ",15\n", "line 12", "no tile"),
    "a total too soon": (CLEAN + "total,15\nKKKK,1\n", "line 12", "total"),
    "a colour mistyped": (spread("", ",") + "rouge,jaunne,vert,bleu\n", "line 11", "jaunne"),
    "a colour missing": (spread("", ",") + "R,Y,G,2\n", "line 11", "three cells"),
    "colours above the header": ("R,R,Y,G\n" + spread("tile,count\n", ","), "above the header"),
    "title with no header": (table("My box\n", "{tile},{n}"), "line 1", "My box", "not a tile"),
    "unknown header": (CLEAN.replace("count", "qty"), "line 1", "qty"),
    "counts with no header": (CLEAN.replace(",count", ""), "line 1", "Column 2"),
    "two counts": (table("tile,count,nombre\n", "{tile},{n},1"), "line 1", "nombre"),
    "count first with no header": (table("", "{n},{tile}"), "line 1"),
    "two tiles in a row": ("RRYG,15,RRYB\n", "line 1", "RRYB"),
    "slipped": (table("note;tile;count\n", ";{tile};{n}") + "KKKK,2\n", "line 12"),
    "above the header": ("KKKK,2\n" + CLEAN, "line 1", "above the header"),
    "two sets": ("tuile\nRRY\nRRG\n" + CLEAN, "line 2", "above the header"),
    "comment or tile": (table("id,tile,count\n", "#4,{tile},{n}"), "line 2", "#"),
    "failed lookup": (CLEAN + "#N/A,2\n", "line 12", "#N/A"),
    "open quote": (table("tile,count,note\n", "{tile},{n},") + 'KKKK,1,"5\nKKKW,1\n', "line 12"),
    "ditto marks": (table("tile,count,note\n", '{tile},{n},"'), "line 2", "quotation mark"),
    "times under an unknown header": (table("tile,qty\n", "{tile},x{n}"), "line 1", "qty"),
    "line after a long cell": ('sep=,\ntile,note\nRRYG,"a\nb"\nRRYX\n', "line 5"),
    "empty": ("", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xlsx"),
    "workbook, cut short": (BOOK[:900], ".xlsx"),
    "workbook, line": (workbook([[], ["RRYG", 2], [], ["RRYB", True]]), "line 4", "True"),
    "workbook, formula": (FORMULA, "line 2", "=1+1"),
    "workbook, merged counts": (
        merged(workbook([["RRYG", 15], ["RRYB"]]), "B1:B2"),
        "line 2",
        "merged",
    ),
    "workbook, an error": (workbook([*ROWS, ("KKKK", "#N/A")]), "line 11", "#N/A"),
    "ods, an error": (
        ods(row(times=3), row(cell("RRYG"), cell("#DIV/0!", more=ERROR))),
        "line 4",
        "#DIV/0!",
    ),
    "ods, formula": (ods(row(cell("RRYG"), cell(more='table:formula="of:=1+1"'))), "=1+1"),
    "ods, merged counts": (
        ods(row(cell("RRYG"), cell(15, more='table:number-rows-spanned="2"')), row(cell("RRYB"))),
        "line 2",
        "merged",
    ),
    "damaged text": (CLEAN.replace("BBGP", "BB\0P") + "\n" * (len(CLEAN) % 2), "not text"),
    "workbook, two tables": (workbook(ROWS, ROWS), "Box 0", "Box 1"),
    "workbook, 0 for a formula": (edited(FORMULA, b"</f><v />", b"</f><v>0</v>"), "=1+1"),
    "workbook, one cell twice": (edited(BOOK, b'r="B3"', b'r="B2"'), ".xlsx"),
    "workbook, a date": (workbook([("RRYG", date(2026, 5, 2))]), "line 1", "2026-05-02"),
    "workbook, block on two lines": (workbook([("RRY\nGBP", 15)]), "line 1", "with / between"),
    "workbook, 2×4 on two lines": (workbook([("RRYG\nGBPP", 15)]), "line 1", "with / between"),
}


@pytest.mark.parametrize("fault", FAULTY)
def test_what_could_be_misread_is_refused(read, fault):
    content, *words = FAULTY[fault]
    with refused(*words):
        read(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
def test_one_accent_or_sign_comes_out_as_it_was_saved(encoding):
    record = (CASES / "records" / "kokagne-1.json").read_text("utf-8").replace("é", "e")
    for text in (f"{record} Zoé", f"Jérôme {record}", f"# 5 € à Zoé\n{CLEAN}"):
        assert decode(text.encode(encoding)) == text
