import json
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from omino.cli.game_flags import changes_from
from omino.games import find_game
from omino.lab import simulate
from tests.support.command import omino_command


def command(line, **how):
    return omino_command("simulate", *line.split(), "--workers=1", **how)


def test_json_is_the_result_of_the_function():
    status, out, err = command("kokagne --bots greedy,random,easy --games 4 --seed 2 --json")
    printed = json.loads(out)
    assert (status, err) == (0, "")
    assert printed == simulate("kokagne", "greedy,random,easy", 4, seed=2).to_dict()
    assert (printed["games"], sum(printed["reasons"].values())) == (4, 4)
    assert [bot["name"] for bot in printed["bots"]] == ["greedy", "random", "easy"]
    for entry in printed["seats"] + printed["bots"]:
        assert 0 <= entry["interval"][0] <= entry["win_rate"] <= entry["interval"][1] <= 1


def test_a_terminal_gets_a_progress_bar_then_tables_and_findings():
    line = "kokagne --players 4 --games 20 --compare [red]Vite:tiles=short --question minutes"
    line += " --language fr"
    status, out, err = command(f"{line} --details", terminal=True)
    assert (status, "20/20" in err) == (0, True)
    assert all(text in out for text in ("Joueur 4", "Kintos", "[red]Vite (tiles=short)"))
    summary, short = json.loads(command(f"{line} --json")[1])["summary"], command(line)[1]
    assert " ".join(summary["sentence"].split()) in " ".join(short.split())
    assert [row["name"] for row in summary["ranking"]] == ["[red]Vite", "base"]
    assert (short.index("1. [red]Vite") < short.index("2. base"), "Kintos" in short) == (
        True,
        False,
    )


def test_a_plain_run_loads_nothing_of_the_extra_and_a_bots_print_stays_out_of_the_json(tmp_path):
    (tmp_path / "mine.py").write_text("def bot(view):\n print(1)\n return view.legal_moves()[0]")
    script = (
        "import sys; from omino.cli import main\n"
        "sys.modules.update(dict.fromkeys('numpy scipy matplotlib dask'.split()))\n"
        "main('simulate kokagne --bots mine:bot --games 1 --workers 1 --json'.split())"
    )
    out = subprocess.check_output([sys.executable, "-P", "-c", script], cwd=tmp_path)
    assert json.loads(out)["games"] == 1


def test_a_third_game_has_its_flags_its_workers_and_its_report(tmp_path, toy):
    report = tmp_path / "report.html"
    script = (
        "from omino import games; from tests.support.toy import Toy; games.register(Toy())\n"
        "from omino.cli import main; main()"
    )
    line = "simulate toy --bots easy,random --games 20 --cards 2 --compare quick --workers 2 --json"
    command = [sys.executable, "-c", script, *line.split(), "--language=en", f"--report={report}"]
    printed = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert printed == simulate("toy", "easy,random", 20, cards=2, compare=[{"cards": 1}]).to_dict()
    assert "Moves: 2.00, down 50% from 4.00." in report.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("stall-turns = 20, exit_bonus", {"stall_turns": 20, "exit_bonus": True}),
        ("stall_turns=9,race", {"stall_turns": 9, "stall_result": "leader"}),
        ("A, b: c: players=2,bots=m:B", {"name": "A, b: c", "players": 2, "bots": ["m:B"]}),
        ("mobile_column=False", {"mobile_column": False}),
        ("bots=easy,mine:Bot,exit_bonus", {"bots": ["easy", "mine:Bot"], "exit_bonus": True}),
    ],
)
def test_a_change_is_an_option_a_house_rule_or_the_bots(text, changes):
    assert changes_from(find_game("kuixomino"), text) == changes


@pytest.mark.parametrize("text", ["", "tiles=short", "race=1", "stall_turns", "race,race"])
def test_any_other_change_is_refused(text):
    with pytest.raises(typer.BadParameter, match="is not a change"):
        changes_from(find_game("kuixomino"), text)


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("kokagne --bots easy,easy", "2 bots"),
        ("kokagne --bots easy,easy,easy --players 4", "4 seats"),
        ("kokagne --race", "--race"),
        ("kuixomino --stall-turns 0", "stall_turns"),
        ("kuixomino --compare stall_turns=many", "many"),
    ],
)
def test_bad_input_is_one_line_and_status_2(line, word):
    status, out, err = command(line)
    assert (status, out, len(err.splitlines()), word in err) == (2, "", 1, True)
