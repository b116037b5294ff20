import re

import pytest

import omino
from omino.cli import session
from omino.cli.screen import CLEAR_ALL
from omino.tables.records import reopened, table_of
from tests.support.command import omino_command
from tests.support.positions import kokagne, kuixomino
from tests.support.reference import CASES

KUIXOMINO = ("play", "kuixomino", "--seed", 1, "--level", "greedy")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(session, "BOT_PACE", 0)


def resumed(state, players, *typed, terminal=False):
    omino.Record(state, players).write("start.json")
    ran = omino_command("play", "--resume", "start.json", typed=typed, terminal=terminal)
    assert (ran.status, ran.err) == (0, "")
    return re.sub("\x1b\\[[0-9;]*m", "", ran.out)


def saved_moves(file="game.json"):
    return omino.read_record(file).to_dict()["moves"]


@pytest.mark.parametrize("game", ["kokagne", "kuixomino", "toy"])
@pytest.mark.usefixtures("toy")
def test_a_person_plays_a_whole_game_against_the_computer(game):
    state, bot, typed = omino.new_game(game, seed=1), omino.bot("greedy", 9), []
    others = {seat: omino.bot("greedy", 2 + seat) for seat in range(1, state.players)}
    while (seat := state.to_move) is not None:
        move = others.get(seat, bot).choose(state.view(seat))
        typed += [move] * (seat == 0)
        state = state.play(move)
    flags = ("--seed", 1, "--level", "greedy", "--save", "game.json")
    status, out, _ = omino_command("play", game, *flags, typed=[*typed, ""])
    assert (status, omino.read_record("game.json").end) == (0, state)
    assert re.search(r"(wins|tie)\.\n  1\. ", out)


def test_the_default_opponent_is_a_level():
    assert "Easy puts a pawn" in omino_command("play", "kuixomino", typed=["a1"]).out


def test_bots_alone_play_to_the_end():
    omino_command("play", "kuixomino", "--seats", "random,greedy", "--save", "game.json")
    assert omino.read_record("game.json").outcome


@pytest.mark.parametrize(
    ("game", "flags", "options"),
    [
        ("kokagne", "--players 4 --tiles short", {"players": 4, "tiles": "short"}),
        ("kokagne", "--seats human,easy,hard,human,easy", {"players": 5}),
        (
            "kuixomino",
            "--mobile-column --blanks-removed 3",
            {"mobile_column": True, "blanks_removed": 3},
        ),
        ("kuixomino", "--race", {"stall_turns": 40, "stall_result": "leader"}),
        ("kuixomino", "--stall-turns 0 --race", {"stall_turns": 0, "stall_result": "leader"}),
    ],
)
def test_options_and_presets_are_flags(game, flags, options):
    omino_command("play", game, *flags.split(), "--seed", 5, "--save", "game.json")
    assert omino.read_record("game.json").start == omino.new_game(game, seed=5, **options)


def test_tiles_may_come_from_a_file():
    file = CASES / "tile-sets" / "as-saved" / "typed.txt"
    assert (
        "5 tiles (5 in hand, 0 in reserve)" in omino_command("play", "kokagne", "--tiles", file).out
    )


@pytest.mark.parametrize(("flags", "cards"), [(["--quick"], 1), (["--cards", 2], 2)])
@pytest.mark.usefixtures("toy")
def test_a_third_game_gets_its_flags(flags, cards):
    assert omino_command("play", "toy", "--seed", 1, "--save", "game.json", *flags).status == 0
    assert omino.read_record("game.json").start == omino.new_game("toy", seed=1, cards=cards)


@pytest.mark.parametrize("game", ["kokagne", "kuixomino"])
def test_a_hint_says_where_to_look_and_then_gives_the_move(game):
    state = omino.new_game(game, seed=1)
    players = ["Zoé", "greedy", "random"][: state.players]
    hint = omino.hint(state.view(0), names=[name.capitalize() for name in players])
    _, first, second, _ = resumed(state, players, "hint", "indice").split("> ")
    assert first.strip().startswith(hint.look)
    assert f"Try {hint.move}." not in first
    assert second.strip() == f"Try {hint.move}. {hint.reason}"


def test_each_move_gets_a_new_hint():
    out = omino_command(*KUIXOMINO, typed=["hint", "a1", "hint"]).out
    assert (out.count("again for the move"), out.count("Try ")) == (2, 0)


def test_between_people_hints_need_their_flag():
    pair = ("play", "kuixomino", "--names", "Zoé,Léo")
    assert "hints are off" in omino_command(*pair, typed=["hint"]).out
    assert "again for the move" in omino_command(*pair, "--hints", typed=["hint"]).out


def test_a_refused_move_is_explained_and_asked_again():
    out = omino_command(*KUIXOMINO, typed=["a2", "[/x]", "", "A1"]).out
    assert "Pawns begin on your own start line." in out
    assert "“[/x]” is not a move." in out
    assert "Player 1 puts a pawn on a1." in out
    assert out.endswith("the game stops here.\n")


def test_a_number_plays_a_move_only_from_a_list_of_this_turn():
    out = omino_command(*KUIXOMINO, "--save", "game.json", typed=["moves", "3", "1"]).out
    assert saved_moves()[::2] == ["c1"]
    assert "“1” is not a move." in out


def test_commands_are_understood_in_every_language():
    out = omino_command(*KUIXOMINO, "--language", "fr", typed=["help", "Quitter", "a1"]).out
    assert "enregistrer FICHIER" in out
    assert "  1. " not in out


def test_undo_takes_back_a_move_and_the_computers_answer():
    out = omino_command(*KUIXOMINO, "--save", "game.json", typed=["undo", "a1", "b1", "undo"]).out
    assert "You have no move to take back." in out
    assert (len(saved_moves()), saved_moves()[0]) == (2, "a1")


def test_undo_reopens_a_finished_game():
    out = resumed(kuixomino("b6"), ["Zoé", "greedy"], "b6-out", "L3", "undo", "L3", "save")
    assert "Zoé wins." in out
    assert saved_moves("start.json")[0] == "L3"


@pytest.mark.parametrize(("game", "ranks"), [("kuixomino", (2, 1)), ("kokagne", (3, 1, 1))])
def test_the_last_person_to_resign_ends_the_game_and_ranks_last(game, ranks):
    out = omino_command("play", game, "--save", "game.json", typed=["resign", "resign"]).out
    assert (out.count("Player 1 resigns."), out.count("The game is over.")) == (1, 1)
    record = omino.read_record("game.json")
    assert record.outcome == omino.Outcome(ranks, "resigned")
    assert record.extra["forfeits"] == ["resigned", None, None][: len(ranks)]


def test_a_bot_plays_out_a_resigned_seat_which_cannot_win_even_after_a_resume():
    resumed(kokagne(hand="WWWK", gifts=1), ["Zoé", "Léo", "Max"], "", "resign", "save")
    record = omino.read_record("start.json")
    assert (record.end.outcome.ranks[0], record.outcome.ranks[0]) == (1, 3)
    omino.Record(record.start, record.players, extra={"resigned": [0]}).write("game.json")
    omino_command("play", "--resume", "game.json", typed=["save"])
    assert omino.read_record("game.json").outcome == record.outcome


def test_undo_takes_back_a_resignation_that_ended_the_game():
    omino_command(*KUIXOMINO, "--save", "game.json", typed=["a1", "resign", "undo", "b1"])
    record = omino.read_record("game.json")
    assert (str(record.moves[0]), record.outcome, list(record.extra)) == ("b1", None, ["date"])


def test_a_saved_game_resumes_with_its_players():
    omino_command(*KUIXOMINO, "--names", "Zoé", typed=["a1", "save", 'save "my game.json"'])
    out = omino_command("play", "kokagne", typed=["resume my game.json", "b1", "save"]).out
    assert "Greedy puts a pawn" in out
    record = omino.read_record("my game.json")
    assert (record.players, len(record.moves)) == (("Zoé", "greedy"), 4)


def test_a_records_bots_are_read_in_any_letter_case():
    out = resumed(omino.new_game("kuixomino", seed=1), ["Zoé", " GREEDY"], "a1")
    assert "Greedy puts a pawn" in out


def test_a_persons_seat_is_understood_in_every_language():
    assert omino_command("play", "kuixomino", "--seats", "Humain, human").status == 0


def test_no_other_file_is_replaced(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "already exists" in omino_command(*KUIXOMINO, typed=["save notes.txt"]).out
    assert omino_command(*KUIXOMINO, "--save", "notes.txt").status == 2
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_copy_does_not_stop_the_record_that_is_kept():
    omino_command(*KUIXOMINO, "--save", "game.json", typed=["a1", "save copy.json", "b1"])
    assert (len(saved_moves("copy.json")), len(saved_moves())) == (2, 4)


def test_quitting_an_unsaved_game_at_a_terminal_asks_twice():
    out = omino_command(*KUIXOMINO, typed=["a1", "quit", "quit", "b1"], terminal=True).out
    assert (out.count("is not saved"), "on b1" in out) == (1, False)


def test_a_windows_console_with_escape_codes_off_is_cleared_without_them(monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("os.system", lambda command: print(f"<{command}>"))
    state = kokagne(hand="WWWK KKKK", gifts=1)
    out = resumed(state, ["Zoé", "Léo", "Max"], "", "WWWK:2", "", terminal=True)
    assert "\x1b" not in out
    assert out.index("K  W  W  W") < out.index("<cls>") < out.index("Pass the keyboard to Léo.")


def test_a_curtain_hides_each_hand_and_each_gift():
    state = kokagne(hand="WWWK KKKK", gifts=1)
    out = resumed(state, ["Zoé", "Léo", "Max"], "", "WWWK:2", "", terminal=True)
    before, after = out.split(CLEAR_ALL)
    curtain, shown = after.split("Pass the keyboard to Léo.")
    assert "K  W  W  W" in before.split("Pass the keyboard to Zoé.")[1]
    assert "O  O  O  O" not in before + curtain
    assert "hand:2" in curtain
    assert "O  O  O  O" in shown
    assert not re.search("K *W *W|K *K *K", after)


def test_behind_a_curtain_only_a_move_that_showed_nothing_is_taken_back():
    typed = ("", "KKKK:1", "undo", "KKKK:2", "undo", "save")
    out = resumed(kokagne(gifts=2), ["Zoé", "Léo", "Max"], *typed)
    assert (out.count("is taken back"), out.count("cannot be taken back")) == (1, 1)
    assert saved_moves("start.json") == ["KKKK:2"]


def test_a_bots_hand_and_gifts_stay_hidden():
    out = resumed(kokagne(hand="WWWK WWWK", gifts=1), ["greedy", "Zoé", "greedy"], "board")
    assert "hand:2" in out
    assert not re.search("K *W *W|keyboard", out)


def test_undo_takes_back_a_whole_turn_as_a_server_does():
    state, players = kokagne(gifts=3, hand="KKKK WWWK WWKK RRYB"), ["Zoé", "greedy", "greedy"]
    resumed(state, players, "KKKK:1", "WWWK:1", "undo", "save")
    assert saved_moves("start.json") == []


@pytest.mark.parametrize("sample", ["resigned-1", "forfeit-order-1"])
def test_forfeits_keep_their_order_through_a_save(sample):
    """Inès, in seat 3, resigned before Zoé, in seat 0."""
    file = CASES / "records" / f"{sample}.json"
    assert omino_command("replay", file).status == 0
    omino_command("play", "--resume", file, "--save", "game.json")
    forfeits = ["resigned", None, None, "resigned"]
    assert omino.read_record("game.json").extra == {"forfeits": forfeits, "forfeit_order": [3, 0]}
    omino_command("play", "--resume", "game.json", typed=["", "resign", "", "resign", "save"])
    assert omino.read_record("game.json").extra == {
        "forfeits": ["resigned"] * 4,
        "outcome": {"ranks": [3, 2, 1, 4], "reason": "resigned"},
    }
    ended = table_of(omino.read_record("game.json"))
    assert [lost.seat for lost in reopened(ended).forfeits] == [3, 0, 1]


@pytest.mark.parametrize(
    ("extra", "kept"),
    [
        ({"forfeits": ["time", None]}, {"forfeits": [None, None]}),
        ({"resigned": "nobody", "club": "Nantes"}, None),
        ({"outcome": {"ranks": [1, 1], "reason": "agreed"}}, None),
        ({"outcome": {"ranks": [2, 1], "reason": "time"}, "forfeits": ["time", None]}, None),
    ],
)
def test_a_resumed_record_keeps_all_but_a_forfeit_that_was_taken_back(extra, kept):
    omino.Record(kuixomino(), ["Zoé", "Léo"], extra=extra).write("start.json")
    out = omino_command("play", "--resume", "start.json", "--save", "game.json").out
    assert ("\n  1. " in out) == ("outcome" in extra)
    assert omino.read_record("game.json").extra == (kept or extra)
