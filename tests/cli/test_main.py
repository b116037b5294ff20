import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from omino.cli.commands import COMMANDS
from tests.support.command import omino_command
from tests.support.reference import CASES

RECORD = CASES / "records" / "kokagne-1.json"
PROGRAM = [sys.executable, "-m", "omino"]


@pytest.mark.parametrize("arguments", [[], ["--help"], ["-h"]])
def test_the_help_lists_the_commands(arguments):
    status, out, _ = omino_command(*arguments)
    assert status == 0
    assert all(f"  {command} " in out for command in COMMANDS)


def test_the_manual_lists_the_commands():
    page = (Path(__file__).parents[2] / "docs/command-line.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| \[`omino (\w+)", page, re.MULTILINE) == list(COMMANDS)


def test_the_help_imports_nothing_but_typer_and_the_list_of_commands():
    code = """import sys, typer
before = set(sys.modules)
from omino.cli import main
try:
    main(["--help"])
finally:
    print(*set(sys.modules) - before, file=sys.stderr)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    free = {*sys.stdlib_module_names, "typer"}
    assert {name for name in done.stderr.split() if name.split(".")[0] not in free} == {
        "omino",
        "omino.cli",
        "omino.cli.commands",
        "omino.cli.output",
        "omino.cli.streams",
        "omino.core",
        "omino.core.errors",
        "omino.text",
        "omino.text.messages",
        "omino.text.scopes",
    }


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_names_no_python_type(command):
    status, out, _ = omino_command(command, "-h")
    assert status == 0
    assert out.startswith(f"Usage: omino {command} ")
    assert not re.search(r"<str>|\{[A-Z]+\}", out)


def test_the_help_lists_an_option_under_its_game():
    shared, kokagne, kuixomino = omino_command("print", "--help").out.split("Options of ")
    assert ("--paper" in shared, "--cell" in kokagne, "--width" in kuixomino) == (True,) * 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ply", "Did you mean 'play'"),
        ("replay", "FILE"),
        ("replay --json no-such.json", "no such file"),
        ("replay x --language de", "en, fr"),
        ("tiles --json standrd", "standard"),
        ("play", "kokagne"),
        ("play chess", "chess"),
        ("play kokagne --\x1b[2J", "No such option"),
        ("play kokagne --players four", "--players"),
        ("play kokagne --players=2", "--players must be a whole number from 3 to 6"),
        ("play kokagne --race", "--race is not an option of Kokagne 357"),
        ("play kokagne --race --language fr", "--race n’est pas une option"),
        ("play kuixomino --seats human,hard --level easy", "--level"),
        ("serve --database foo --language fr", "sqlite:///FICHIER"),
        (
            "play kuixomino --stall-turns 1001",
            "--stall-turns must be a whole number from 0 to 1000",
        ),
        ("play kuixomino --level master", "master"),
        ("play kuixomino --seats human,expret", "expret"),
        ("play kuixomino --seats random,random --stall-turns 0", "stall_turns"),
        ("play kokagne --players 4 --seats human,easy,easy", "4 players"),
        ("play kuixomino --names A,B,C", "--names"),
        ("play kuixomino --names Easy", "--seats"),
        ("play kuixomino --save no/such/folder.json", "folder"),
        ("play kuixomino --resume RECORD", "kokagne"),
        ("play --resume RECORD --tiles short", "--tiles"),
    ],
)
def test_bad_input_is_status_2_and_one_line_that_names_the_cause(line, cause):
    status, out, err = omino_command(
        *(RECORD if word == "RECORD" else word for word in line.split())
    )
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


@pytest.mark.parametrize(
    ("variables", "flag", "word"),
    [
        ({"LC_ALL": "fr_FR.UTF-8"}, [], "Impossible"),
        ({"LC_ALL": "", "LANG": "de_DE.UTF-8"}, [], "cannot"),
        ({"LC_ALL": "de_DE", "LANGUAGE": "de:fr"}, [], "Impossible"),
        ({"LC_ALL": "C", "LANGUAGE": "fr"}, [], "cannot"),
        ({"LC_ALL": "fr_FR"}, ["--language", "EN"], "cannot"),
    ],
)
def test_the_language_is_the_flags_or_else_the_locales(variables, flag, word):
    assert word in omino_command("replay", "no-such.json", *flag, **variables).err


def test_tiles_lists_a_set():
    file = CASES / "tile-sets" / "as-saved" / "excel-france.csv"
    tiles = json.loads(omino_command("tiles", file, "--json").out)["tiles"]
    assert (len(tiles), tiles[:4], tiles) == (15, ["BBGP"] * 3 + ["BBRY"], sorted(tiles))
    assert "15 tiles, of 10 kinds.\nBBGP ×3" in omino_command("tiles", file).out
    assert len(json.loads(omino_command("tiles", "short", "--json").out)["tiles"]) == 60


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    for flags in ([], ["--json"]):
        command = [*PROGRAM, "replay", RECORD, *flags]
        done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
        assert (done.returncode, done.stderr) == (1, b"")
    os.close(writing)


FULL = "omino: The output cannot be written. The system says: No space left on device.\n"


@pytest.mark.parametrize(
    ("typed", "status", "errors"),
    [
        ("--help >/dev/full", 1, FULL),
        ("tiles short >/dev/full", 1, FULL),
        ("serve --port 0 --no-browser --database sqlite:///omino.db >/dev/full", 1, FULL),
        ("tiles none 2>/dev/full", 2, ""),
        ("tiles none 2>&-", 2, ""),
        ("play kuixomino <&- >&-", 0, ""),
        ("play kuixomino 0>/dev/null >/dev/null", 0, ""),
        ("simulate kuixomino --bots random,random --games 2 --workers 2 <&- >&- 2>&-", 0, ""),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(tmp_path, typed, status, errors):
    command = ["sh", "-c", f'exec "$0" -m omino {typed}', sys.executable]
    english = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=english)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", errors)


def test_ctrl_c_is_quiet_and_an_ascii_terminal_gets_a_readable_board():
    with subprocess.Popen(
        [*PROGRAM, "play", "kuixomino", "--language", "en", "--names", "Zoé"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "1"},
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # A background job ignores it.
    ) as game:
        shown = b""
        while not shown.endswith(b"> ") and (letter := game.stdout.read(1)):
            shown += letter
        game.send_signal(signal.SIGINT)
        _, errors = game.communicate()  # Also wakes a read that began just after the signal.
        assert (game.returncode, errors) == (130, b"")
    assert b"+---+---+" in shown
    assert b"Zoe, put a pawn" in shown
