import csv
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean

import pytest

import omino
from omino.core.parts.referee import ByTheRules
from omino.games import find_game
from omino.lab import playing, simulate
from tests.support.refusals import refused

SHORT = {"pawns_to_win": 1, "stall_turns": 6}


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def records_of(folder):
    return [omino.read_record(path) for path in sorted(Path(folder).iterdir())]


def effects_of(record):
    pairs = zip(record.states(), record.moves, strict=False)
    return [effect for state, move in pairs for effect in state.view(state.to_move).effects(move)]


def test_the_statistics_are_those_of_the_records_replayed_by_the_rules():
    bots = ["greedy", "random", "easy"]
    result = simulate("kokagne", bots, 5, tiles="short", seed=3, records="games", csv="games.csv")
    records = records_of("games")
    assert result.games == len(records) == 5
    assert result.mean_moves == fmean(len(record.moves) for record in records)
    assert result.lengths == Counter(len(record.moves) for record in records)
    assert result.reasons == Counter(record.outcome.reason for record in records)
    for index, bot in enumerate(result.bots):
        by_bot = [(record.outcome.winners, record.players.index(bot.name)) for record in records]
        assert bot.name == bots[index]
        assert bot.win_rate == pytest.approx(fmean((at in won) / len(won) for won, at in by_bot))
        by_seat = fmean((index in won) / len(won) for won, _ in by_bot)
        assert result.seats[index].win_rate == pytest.approx(by_seat)
    told = [effect for record in records for effect in effects_of(record)]
    runs = Counter(f"{effect.name}s" for effect in told if effect.kind == "run")
    assert runs["trios"] > 0
    assert all(result.events[run].mean == runs[run] / 5 for run in ("trios", "kintos", "kokas"))
    assert result.events["passes"].mean == sum(effect.kind == "passed" for effect in told) / 5
    for row, record in zip(rows_of("games.csv"), records, strict=True):
        assert omino.new_game("kokagne", tiles="short", seed=int(row["seed"])) == record.start
        assert tuple(row[f"bot_{seat}"] for seat in range(3)) == record.players
        assert tuple(int(row[f"rank_{seat}"]) for seat in range(3)) == record.outcome.ranks
        turns = [state for state in record.states() if state.phase == "place" and not state.outcome]
        assert int(row["turns"]) == len(turns)
        choices = fmean(len(state.legal_moves()) for state in turns)
        assert float(row["choices"]) == pytest.approx(choices, rel=1e-5)
        (winner,), end = record.outcome.winners, [*record.states()][-1]
        assert int(row["margin"]) == sorted(end.tiles_left)[1]
        halfway = turns[len(turns) // 2].tiles_left
        assert int(row["comeback"]) == (halfway[winner] == max(halfway) > min(halfway))
    for name, column in (("margin", "margin"), ("comebacks", "comeback"), ("ties", "draw")):
        assert result.measures[name].mean == fmean(int(it[column]) for it in rows_of("games.csv"))


def test_kuixomino_counts_its_duels_shifts_and_stalls_and_a_draw_as_half_a_win():
    result = simulate("kuixomino", "greedy,random", 8, records="games", **SHORT)
    kinds = Counter(effect.kind for record in records_of("games") for effect in effects_of(record))
    counted = {name: round(8 * event.mean) for name, event in result.events.items()}
    assert (counted["duels"], counted["shifts"]) == (kinds["duel"], kinds["shifted"])
    assert counted["stalls"] == result.reasons["stall"] == 8 * result.measures["ties"].mean
    assert min(counted["duels"], counted["shifts"], counted["stalls"]) > 0
    assert sum(seat.win_rate for seat in result.seats) == pytest.approx(1)


def test_every_bot_takes_every_seat_in_turn():
    simulate("kokagne", "greedy,random,beginner", 3, tiles="short", csv="games.csv")
    orders = ["".join(row[f"bot_{seat}"][0] for seat in range(3)) for row in rows_of("games.csv")]
    assert orders == ["grb", "bgr", "rbg"]


def test_the_kernel_changes_nothing_in_a_result(monkeypatch):
    compiled = simulate("kokagne", "greedy,random,hard", 2, tiles="short")
    monkeypatch.setattr(playing, "referee_of", lambda game, *_: partial(ByTheRules, game))
    assert simulate("kokagne", "greedy,random,hard", 2, tiles="short") == compiled


@pytest.mark.parametrize(
    ("standings", "changes"),
    [
        ([(0, 0), (1, 0), (2, 0)], 0),
        ([(1, 0), (1, 1), (2, 1)], 0),
        ([(1, 0), (1, 1), (1, 2), (3, 2)], 2),
        ([(2, 0, 0), (0, 1, 1), (0, 1, 2)], 1),
    ],
)
def test_the_lead_changes_only_when_another_seat_leads_alone(standings, changes):
    assert playing.lead_changes(standings) == changes


def test_a_level_has_a_budget_of_nodes_and_no_clock(toy, monkeypatch):
    budgets, choose = set(), toy.engine.choose

    def noting(view, level, budget, seed):
        budgets.add((level, budget.nodes, budget.seconds))
        return choose(view, level, budget, seed)

    monkeypatch.setattr(find_game("toy").engine, "choose", noting)
    simulate("toy", ["expert@7", "Easy", omino.bot("hard")], 1)
    assert budgets == {("expert", 7, None), ("easy", 20, None), ("hard", 40, None)}


def test_another_seed_gives_other_games_and_leaves_no_file_behind():
    first, again, other = (simulate("kokagne", games=3, seed=seed) for seed in (1, 1, -1))
    assert first == again
    assert first.lengths != other.lengths
    assert list(Path(tempfile.gettempdir()).iterdir()) == []


def test_a_variant_plays_the_same_seeds_as_it_would_alone():
    both = simulate("kokagne", games=30, compare=[{"tiles": "short"}], csv="games.csv")
    alone, (short,) = simulate("kokagne", games=30, tiles="short"), both.compared
    assert (short.name, short.events, short.seats) == ("tiles=short", alone.events, alone.seats)
    moves = short.differences["measures.moves"]
    assert moves.difference == pytest.approx(short.mean_moves - both.mean_moves)
    assert moves.significant
    assert not any(short.differences[f"seats.{seat}"].significant for seat in range(3))
    rows = rows_of("games.csv")
    assert [row["seed"] for row in rows[::2]] == [row["seed"] for row in rows[1::2]]
    assert (
        [row["variant"] for row in rows[:2]] == [both.name, short.name] == ["base", "tiles=short"]
    )
    assert simulate("kokagne", games=30, **short.options) == alone


def test_a_rule_that_changes_nothing_shows_no_difference_at_all():
    result = simulate("kuixomino", games=3, pawns_to_win=1, compare=[{"exit_bonus": True}])
    assert {(it.difference, it.p) for it in result.compared[0].differences.values()} == {(0, 1)}


def test_a_stronger_bot_is_told_apart_and_equal_bots_are_not_tested():
    gaps = simulate("kokagne", "greedy,random,random", 30).gaps
    assert gaps["bots.0-bots.1"].significant
    assert gaps["bots.0-bots.1"].difference > 0.8
    assert "bots.1-bots.2" not in gaps


def test_a_game_with_no_tally_counts_its_effects_by_kind(toy):
    result = simulate("toy", "random", 10, cards=2, csv="games.csv")
    assert result.events.keys() == {"shown", "dropped"}
    assert {int(row["shown"]) + int(row["dropped"]) for row in rows_of("games.csv")} == {4}


def test_no_cell_of_the_csv_opens_a_formula(toy):
    def bot(view):
        return view.legal_moves()[0]

    bot.__name__ = "=1+1;@SUM(A1)"
    simulate("toy", bot, 1, csv="games.csv", name="-2", compare=[{"players": 3}])
    small, large = rows_of("games.csv")
    assert (small["bot_0"], small["variant"]) == ("'=1+1;'@SUM(A1)", "'-2")
    assert (small["bot_2"], small["win_2"], large["bot_2"]) == ("", "", small["bot_0"])


@pytest.mark.parametrize(
    ("given", "code", "word"),
    [
        ({"games": 0}, "bad_option", "games"),
        ({"workers": 0}, "bad_option", "workers"),
        ({"seed": None}, "bad_option", "seed"),
        ({"language": "de"}, "bad_option", "language"),
        ({"colour": 1}, "bad_option", "colour"),
        ({"stall_turns": 0}, "endless", "stall_turns"),
        ({"compare": [{"stall_turns": 0}]}, "endless", "stall_turns"),
        ({"compare": {"exit_bonus": True}}, "bad_compare", "list"),
        ({"compare": [{"stall_turns": 60}]}, "bad_compare", "stall_turns=60"),
        ({"compare": [{"stall_turns": n} for n in range(1, 9)]}, "bad_compare", "7"),
        ({"bots": "easy,easy,easy"}, "bad_bot", "3"),
        ({"compare": [{"name": "Same"}]}, "bad_compare", "Same"),
        ({"compare": [{"players": 3}]}, "bad_option", "players"),
        ({"compare": [{"name": "base", "exit_bonus": True}]}, "bad_name", "Two variants"),
        ({"name": " "}, "bad_name", "60"),
        ({"question": "fun"}, "bad_question", "minutes=20"),
        ({"question": "weakest"}, "bad_question", "alike"),
        ({"seconds_per_move": float("nan")}, "bad_option", "seconds_per_move"),
        ({"bots": []}, "bad_bot", "0"),
        ({"bots": [3]}, "bad_bot", "int"),
        ({"bots": "human"}, "unknown_bot", "module:name"),
        ({"bots": "greedy@5"}, "bad_bot", "greedy@5"),
        ({"bots": "expert@0.5"}, "bad_bot", "nodes"),
        ({"csv": "nowhere/games.csv"}, "bad_file", "folder"),
        ({"report": "."}, "bad_file", "folder"),
        ({"csv": 1}, "bad_path", "csv"),
        ({"csv": "run", "journal": "./run"}, "bad_path", "run"),
        ({"scheduler": ""}, "bad_scheduler", "address"),
        ({"scheduler": "tcp://127.0.0.1:1", "workers": 2}, "bad_scheduler", "workers"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(given, code, word, monkeypatch):
    monkeypatch.delattr(playing, "_Runner")
    with refused(word, code=code):
        simulate("kuixomino", **given)


def test_a_tile_set_is_never_overwritten_by_an_export():
    Path("set.csv").write_text("RRYG,20\n")
    with refused("set.csv", code="bad_path"):
        simulate("kokagne", tiles="set.csv", csv="set.csv")
    assert Path("set.csv").read_text() == "RRYG,20\n"
