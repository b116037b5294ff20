import json
import subprocess
import sys

import pytest

import omino
from tests.support.catalogues import ROOT


@pytest.mark.parametrize(
    "table",
    [
        ["kokagne", ["human", "greedy", "easy"], {"tiles": "short"}],
        ["kuixomino", ["human", "easy"], {"pawns_to_win": 1}],
    ],
)
def test_a_game_is_played_hinted_and_reviewed_with_no_server_thread_or_process(table):
    command = [sys.executable, "-m", "tests.app.alone", json.dumps(table)]
    seen = json.loads(subprocess.check_output(command, cwd=ROOT))
    record = omino.read_record(seen["record"])
    assert record.end.outcome.to_dict() == seen["record"]["outcome"]
    assert seen["hint"]["move"] == str(record.moves[0])
    assert [judged["move"] for judged in seen["review"]["moves"]] == seen["record"]["moves"][:2]
