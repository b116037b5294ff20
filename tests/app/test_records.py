import json
from pathlib import Path

import pytest

import omino
from omino.app.lines import OpenedRecord

RECORD = Path(__file__).parents[1] / "cases" / "records" / "kuixomino-1.json"


def send(site, data):
    return site.http.post("/api/study/record", content=data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("case", [str, str.upper])
def test_a_record_reads_the_same_however_it_was_saved(site, encoding, case):
    text = case(RECORD.read_text(encoding="utf-8")).replace("\n", "\r\n")
    for constant in ("true", "false", "null"):
        text = text.replace(constant.upper(), constant)
    opened = OpenedRecord(**send(site, text.encode(encoding)).json())
    record = omino.read_record(RECORD)
    assert (opened.start, opened.moves) == (record.start.position(), [*map(str, record.moves)])
    assert opened.outcome.model_dump() == record.outcome.to_dict()


@pytest.mark.usefixtures("toy")
def test_a_position_of_any_game_is_a_record_with_no_moves(site):
    position = omino.new_game("toy", seed=1).position()
    opened = send(site, json.dumps(position)).json()
    assert opened == {"start": position, "players": [], "moves": [], "outcome": None}


def test_a_name_with_half_a_surrogate_pair_comes_back(site):
    record = json.loads(RECORD.read_bytes()) | {"players": ["\ud83d", "Zoé"]}
    assert send(site, json.dumps(record)).json()["players"] == record["players"]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "core.bad_file.empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "core.bad_file.not_a_game"),
        (b'{"format": ', "core.bad_file.cut_short"),
        (b"[" * 60_000, "core.bad_file.too_deep"),
        (b'{"format": "omino-record", "version": 2}', "core.bad_record.newer"),
        (json.dumps(str(RECORD)).encode(), "core.bad_record.not_a_record"),
        (b" " * 65_537, "server.too_large"),
    ],
    ids=["empty", "picture", "cut", "deep", "newer", "a path is not followed", "large"],
)
def test_a_bad_file_names_its_cause(site, data, key):
    assert send(site, data).json()["reason"]["key"] == key
