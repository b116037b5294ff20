import json
import shutil
from pathlib import Path

import pytest

from omino.lab import playing, simulate
from omino.lab.run import Interrupted
from tests.support.refusals import refused

SAMPLE = Path(__file__).with_name("journal_1.jsonl")
SAMPLE_2 = SAMPLE.with_name("journal_2.jsonl")
JOURNAL = Path("run.jsonl")


def run(games, **changes):
    """The experiment of the sample."""
    given = {"game": "kuixomino", "bots": "greedy,random", "seed": 5, "pawns_to_win": 1}
    given |= {"stall_turns": 6, "compare": [{"stall_result": "leader"}], "journal": JOURNAL}
    return simulate(games=games, **given | changes)


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games that are really played."""
    numbers, line_of = [], playing.line_of
    monkeypatch.setattr(
        playing, "line_of", lambda number, games: numbers.append(number) or line_of(number, games)
    )
    return numbers


def test_a_journal_of_version_1_is_read_and_goes_on_with_all_that_it_can_hold(played):
    shutil.copy(SAMPLE, JOURNAL)
    with refused("version 1", "close", code="bad_journal"):
        run(4, question="close")
    resumed = run(4, csv="resumed.csv")
    assert (played, run(4)) == ([3], resumed)
    assert JOURNAL.read_bytes().startswith(SAMPLE.read_bytes())
    whole = run(4, journal=None, csv="whole.csv")
    for ours, theirs in ((resumed, whole), (resumed.compared[0], whole.compared[0])):
        assert ours.measures == {
            name: it for name, it in theirs.measures.items() if name not in ("margin", "comebacks")
        }
        for field in ("options", "seats", "bots", "reasons", "events", "lengths", "gaps"):
            assert getattr(ours, field) == getattr(theirs, field)
    ours, theirs = (Path(f"{name}.csv").read_text().splitlines() for name in ("resumed", "whole"))
    assert [row.split(",")[:-2] for row in ours] == [row.split(",")[:-2] for row in theirs]


def test_a_journal_of_version_2_goes_on_under_any_question_and_any_names(played):
    shutil.copy(SAMPLE_2, JOURNAL)
    asked = {"question": "close", "name": "Mine", "seconds_per_move": 3}
    resumed = run(4, csv="resumed.csv", **asked)
    assert played == [3]
    assert resumed == run(4, journal=None, csv="whole.csv", **asked)
    assert Path("resumed.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_journal_with_more_games_gives_the_first_ones_and_keeps_the_rest(played):
    shutil.copy(SAMPLE, JOURNAL)
    assert (run(2).games, played, JOURNAL.read_bytes()) == (2, [], SAMPLE.read_bytes())


def test_a_journal_cut_anywhere_resumes_to_the_same_bytes(toy):
    result = simulate("toy", games=3, journal=JOURNAL)
    whole = JOURNAL.read_bytes()
    for cut in [*range(0, len(whole), 23), whole.index(b"\n"), len(whole) - 1]:
        JOURNAL.write_bytes(whole[:cut])
        assert simulate("toy", games=3, journal=JOURNAL) == result
        assert JOURNAL.read_bytes() == whole


def test_games_that_two_runs_both_wrote_count_once():
    header, *games = SAMPLE_2.read_bytes().splitlines(keepends=True)
    JOURNAL.write_bytes(b"".join([header, *games[:2], *games]).replace(b"\n", b"\r\n"))
    assert run(3) == run(3, journal=None)


@pytest.mark.parametrize(
    ("change", "word"),
    [
        ({"seed": 6}, "seed"),
        ({"stall_turns": 7}, "options"),
        ({"compare": []}, "variants"),
        ({"bots": "random,greedy"}, "bots"),
    ],
)
def test_the_journal_of_another_experiment_is_refused_and_left_alone(change, word):
    shutil.copy(SAMPLE, JOURNAL)
    with refused("another experiment", word, code="bad_journal"):
        run(4, **change)
    assert JOURNAL.read_bytes() == SAMPLE.read_bytes()


def test_a_journal_with_no_game_yet_takes_another_experiment():
    JOURNAL.write_bytes(SAMPLE.read_bytes().splitlines(keepends=True)[0])
    assert run(1, seed=6) == run(1, seed=6) == run(1, seed=6, journal=None)


def test_a_bot_whose_code_has_changed_is_another_experiment(toy):
    Path("mine.py").write_text("def bot(view): return view.legal_moves()[0]")
    simulate("toy", "mine:bot", 1, journal=JOURNAL)
    Path("mine.py").write_text("def bot(view): return view.legal_moves()[-1]")
    with refused("code has changed"):
        simulate("toy", "mine:bot", 2, journal=JOURNAL)


def test_so_is_a_class_defined_again_in_a_notebook(toy):
    def bot(choose):
        return type("Bot", (), {"choose": staticmethod(choose)})()

    simulate("toy", bot(lambda view: view.legal_moves()[0]), 1, journal=JOURNAL)
    with refused("code has changed"):
        simulate("toy", bot(lambda view: view.legal_moves()[-1]), 2, journal=JOURNAL)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"version":1', b'"version":3', "newer"),
        (b'"version":1', b'"version":2', "line 2"),
        (b"omino-journal", b"omino-record", "not the journal"),
        (b'{"format', b'\xff\x00{"format', "not the journal"),
        (b'{"game":1,', b'{"game":7,', "line 3"),
        (b'{"game":1,', b'{"game":', "line 3"),
        (b'{"game":1,', b"[" * 300_000, "line 3"),
        (b'"ranks":[', b'"ranks":[1,', "line 2"),
        (b'"moves":', b'"moves":-', "line 2"),
        (b'"reason":"stall', b'"reason":"STALL', "line 2"),
        (b'"steps":', b'"Steps":', "line 2"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_file_that_cannot_be_trusted_is_refused_and_left_alone(old, new, words):
    JOURNAL.write_bytes(content := SAMPLE.read_bytes().replace(old, new, 1))
    with refused(words, code="bad_journal"):
        run(4)
    assert JOURNAL.read_bytes() == content


def test_an_interrupted_run_keeps_its_games_even_with_no_journal_given(toy, monkeypatch):
    def interrupting(number, games, line_of=playing.line_of):
        if number == 30:
            raise KeyboardInterrupt
        return line_of(number, games)

    with monkeypatch.context() as patched:
        patched.setattr(playing, "line_of", interrupting)
        with pytest.raises(Interrupted) as stop:
            simulate("toy", games=40, csv="games.csv")
    kept = stop.value.result
    assert 0 < kept.games == len(Path("games.csv").read_text().splitlines()) - 1 <= 30
    assert kept == simulate("toy", games=kept.games)
    assert simulate("toy", games=40, journal=stop.value.journal) == simulate("toy", games=40)


def test_records_asked_for_only_on_resuming_are_all_written():
    shutil.copy(SAMPLE, JOURNAL)
    run(4, records="games")
    assert len(list(Path("games").iterdir())) == 8
    numbers = [json.loads(line).get("game") for line in JOURNAL.read_text().splitlines()]
    assert numbers == [None, 0, 1, 2, 3]
