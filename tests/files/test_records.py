import codecs
import json
import os
import pickle
from pathlib import Path

import pytest

import omino
from tests.support.reference import CASES
from tests.support.refusals import refused

SAMPLE = CASES / "records" / "kuixomino-1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


def sample(**changes):
    return {**json.loads(TEXT), **changes}


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "game.json"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return omino.read_record(file)

    return read


@pytest.mark.parametrize(
    ("game", "ranks", "scores"),
    [("kokagne", (3, 3, 1, 2), (-6, -6, 0, -5)), ("kuixomino", (1, 2), (12, 11))],
)
def test_a_record_of_version_1_replays_and_is_written_the_same(game, ranks, scores):
    file = CASES / "records" / f"{game}-1.json"
    record = omino.read_record(file)
    assert (record.outcome, record.end.scores) == (omino.Outcome(ranks, "out"), scores)
    assert record.to_dict() == json.loads(file.read_text(encoding="utf-8"))
    assert pickle.loads(pickle.dumps(record)) == record


def test_any_name_and_any_extra_key_come_back(tmp_path):
    given = sample(players=["李\ufeff🎲", "\ud800\x1b"], Clocks=[1.5, {"Left": None}])
    omino.read_record(given).write(tmp_path / "game.json")
    assert omino.read_record(str(tmp_path / "game.json")).to_dict() == given


def test_a_position_reads_as_a_record_with_no_moves(read):
    record = read(json.dumps(sample()["start"]))
    assert (record.end.position(), record.moves) == (sample()["start"], ())


@pytest.mark.parametrize(
    "content",
    [
        *(
            TEXT.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.upper()
        .replace("FALSE", "false")
        .replace("TRUE", "true")
        .replace("NULL", "null")
        .replace("ZOÉ", "Zoé")
        .replace("GREEDY", "greedy"),
        TEXT.replace('"version": 1', '"version": 1.0').replace('"turn": 0', '"turn": 0.0'),
    ],
    ids=range(11),
)
def test_a_record_reads_the_same_however_it_was_saved(read, content):
    assert read(content) == omino.read_record(SAMPLE)


def test_a_position_reads_the_same_in_capitals():
    start = sample()["start"]
    shouted = {key.upper(): value for key, value in start.items()}
    shouted["OPTIONS"] = {key.upper(): value for key, value in start["options"].items()}
    assert omino.from_position(shouted).position() == start


def test_a_stated_ending_is_kept_in_lower_case():
    ending = {"OUTCOME": {"RANKS": [2, 1], "REASON": "RESIGNED"}, "RESIGNED": [0]}
    assert omino.read_record(sample(moves=[], **ending)).extra == {
        "date": "2026-12-25",
        "outcome": {"ranks": [2, 1], "reason": "resigned"},
        "resigned": [0],
    }


def test_the_bytes_of_a_file_read_as_the_file_does():
    assert omino.read_record(TEXT.encode("utf-16")) == omino.read_record(SAMPLE)


@pytest.mark.parametrize(
    "rest", [{}, {"game": "go", "deal": []}, {"moves": 1, "Moves": 2}, {"version": 1.1}]
)
def test_a_newer_record_says_so_whatever_else_it_holds(rest):
    with refused("newer", "Update"):
        omino.read_record({"format": "omino-record", "version": 2, **rest})


def test_an_illegal_move_is_named_with_its_number_and_cause():
    with refused("Move 3", "b2", "start line", code="bad_record"):
        omino.read_record(sample(moves=["a1", "a6", "b2"]))
    with refused("Move 50", "game is over"):
        omino.read_record(sample(moves=[*sample()["moves"], "L3"]))


def test_a_table_may_end_a_game_that_the_rules_have_not():
    record = omino.read_record(sample(moves=[], outcome={"ranks": [2, 1], "reason": "resigned"}))
    assert (record.outcome, record.end.outcome) == (omino.Outcome((2, 1), "resigned"), None)


def ended(name, ranks, reason, **changes):
    """A finished game with another outcome. A change of ``...`` takes a key out."""
    record = json.loads((CASES / "records" / f"{name}.json").read_bytes())
    record |= {"outcome": {"ranks": ranks, "reason": reason}, **changes}
    return {key: value for key, value in record.items() if value is not ...}


#: By its moves, the ranks of ``two-mediums`` are 3, 2, 1, and those of ``second-seat`` 2, 1.
FROM_REVIEW = dict.fromkeys(("date", "practice", "forfeits", "clock"), ...)


@pytest.mark.parametrize(
    "record",
    [
        ended("two-mediums", [2, 1, 3], "out", forfeits=[None, None, "time"]),
        ended("two-mediums", [1, 3, 2], "out", forfeits=..., resigned=[1, 2]),
        ended("two-mediums", [2, 1, 3], "out", **FROM_REVIEW),
        ended("two-mediums", [3, 1, 1], "resigned", moves=[], forfeits=["resigned", None, None]),
        ended("two-mediums", [3, 1, 2], "time", moves=[], forfeits=["time"] * 3),
        ended("second-seat", [1, 1], "agreed", moves=[]),
        # Lost on time at a server, then taken back in a terminal and resigned by the other.
        ended("second-seat", [1, 2], "resigned", moves=[], forfeits=["time", None], resigned=[1]),
    ],
)
def test_a_forfeit_or_an_agreement_may_set_the_ranks(record):
    assert omino.read_record(record).outcome.to_dict() == record["outcome"]


@pytest.mark.parametrize(
    "record",
    [
        ended("second-seat", [1, 2], "out"),
        ended("second-seat", [1, 2], "out", **FROM_REVIEW),
        ended("second-seat", [1, 2], "resigned"),
        ended("second-seat", [1, 1], "agreed"),
        ended("second-seat", [1, 2], "agreed", moves=[]),
        ended("second-seat", [1, 1], "time", moves=[]),
        ended("second-seat", [1, 2], "time", moves=[], forfeits=["time", None]),
        ended("two-mediums", [1, 2, 3], "out"),
        ended("two-mediums", [1, 2, 3], "out", forfeits=...),
        ended("two-mediums", [1, 2, 3], "out", forfeits=[None, None, "time"]),
        ended("two-mediums", [1, 1, 1], "out", **FROM_REVIEW),
    ],
)
def test_an_outcome_that_the_moves_contradict_is_refused(record):
    with refused("its moves", code="bad_record"):
        omino.read_record(record)


@pytest.mark.parametrize(
    "data",
    [b"%PDF-1.4\n1 0 obj", b"\xff\xd8\xff\xe0" + bytes(5 * 2**20), b"\0\0\0\x18ftypheic", "RRYG,2"],
    ids=["PDF", "large photo", "phone's photo", "tile set"],
)
def test_another_kind_of_file_is_told_that_it_is_not_a_saved_game(read, data):
    with refused("not a saved game", code="bad_file"):
        read(data)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": "1"}, ["version", "as text"]),
        ({"version": 0}, ["version"]),
        ({"format": "pgn"}, ["omino-record"]),
        ({"start": None}, ["position"]),
        ({"players": ["Zoé"]}, ["players", "2"]),
        ({"players": "AB"}, ["players"]),
        ({"players": ["Zoé", "x" * 201]}, ["200"]),
        ({"moves": "a1"}, ["moves", "list"]),
        ({"moves": [None]}, ["Move 1"]),
        ({"moves": ["a1"] * 100_001}, ["100000"]),
        ({"outcome": "resigned"}, ["ranks"]),
        ({"outcome": {"ranks": [2, 2], "reason": "time"}}, ["ranks"]),
        ({"outcome": {"ranks": [1, 2], "reason": "stall"}}, ["stall"]),
        ({"outcome": {"ranks": [1, 2], "reason": "out"}, "moves": []}, ["out"]),
        ({"Moves": []}, ["moves", "twice"]),
    ],
)
def test_a_faulty_record_is_refused_with_the_reason(changes, words):
    with refused(*words):
        omino.read_record(sample(**changes))


FAULTY_FILES = {
    "empty": " \n",
    "not text": b"{\x89PNG\0\0\0IHDR",
    "cut short": TEXT[: TEXT.index('"moves"')],
    "unfinished": TEXT[: TEXT.index("moves")],
    "line 2, column 2": "{\n oops}",
    "neither": "[]",
    "lacks": '{"format": "omino-record", "version": 1}',
    "twice": '{"moves": [], "moves": []}',
    "32": '{"a":' * 33 + "1" + "}" * 33,
    "NaN": "[NaN]",
    "1e999": "[1e999]",
    "number": "9" * 5000,
}


@pytest.mark.parametrize("words", FAULTY_FILES)
def test_a_faulty_file_is_refused_with_the_reason(read, words):
    with refused(words):
        read(FAULTY_FILES[words])


def test_brackets_in_text_are_no_nesting(read):
    note = '[{\\"' * 50
    assert read(json.dumps(sample(note=note))).extra["note"] == note


def test_a_record_holds_only_what_could_be_read_back():
    start, loop, shared = omino.read_record(SAMPLE).start, [], ["x" * 2**16]
    loop.append(loop)
    for _ in range(30):
        shared = [shared, shared]
    for value, words in (
        (object(), "extra keys"),
        (float("nan"), "extra keys"),
        (loop, "extra keys"),
        (json.loads("[" * 40 + "]" * 40), "32"),
        (10**200, "number"),
        (shared, "4 MB"),
    ):
        with refused(words):
            omino.Record(start, extra={"key": value})


def test_a_path_that_cannot_be_used_is_named(tmp_path):
    record = omino.read_record(SAMPLE)
    for path, read_cause, write_cause in (
        (Path("no/such.json"), "no such file", "folder does not exist"),
        (tmp_path, "folder", "folder"),
        ("a\0b", "null", "null"),
    ):
        with refused("cannot be read", read_cause):
            omino.read_record(path)
        with refused("cannot be written", write_cause):
            record.write(path)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file, record = tmp_path / "game.json", omino.read_record(SAMPLE)
    file.write_text("old")
    with refused("4 MB"):
        omino.Record(record.start, extra={"note": "é" * 3 * 2**20}).write(file)
    monkeypatch.setattr(os, "fsync", full)
    with refused("No space left"):
        record.write(file)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    file, link = tmp_path / "game.json", tmp_path / "link.json"
    file.touch(0o600)
    link.symlink_to(file)
    omino.read_record(SAMPLE).write(link)
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert file.read_text(encoding="utf-8") == TEXT
