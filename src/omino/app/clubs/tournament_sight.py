"""A tournament as it is shown, and its standings as a spreadsheet."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO

from omino.clubs import rounds
from omino.clubs.club import Club
from omino.clubs.games import ClubGame
from omino.clubs.standings import share, standings
from omino.clubs.tournament import Result, Results, Round, Tournament
from omino.files.sheets import as_text
from omino.tables.plays import Json
from omino.text.scopes import tournaments as say

FIGURES = ("points", "opponents", "beaten", "wins")
TERMS = ("options", "same_board", "real_pieces")


def info(tournament_id: str, tournament: Tournament, in_play: bool) -> Json:
    left = rounds.rounds_left(tournament)
    return {
        "id": tournament_id,
        "name": tournament.name,
        "game": tournament.game,
        "system": tournament.system,
        "entrants": len(tournament.entrants),
        "round": len(tournament.rounds),
        "length": len(tournament.rounds) + left,
        "over": not (in_play or left),
    }


def results_of(played: Sequence[ClubGame]) -> Results:
    return {game.id: Result(game.ranks, game.absent) for game in played if game.ranks}


def show(
    club: Club, tournament_id: str, tournament: Tournament, played: Sequence[ClubGame]
) -> Json:
    results, absent = results_of(played), {game.id: game.absent for game in played}
    shown = info(tournament_id, tournament, bool(rounds.missing(tournament, results)))
    return shown | {
        **{key: getattr(tournament, key) for key in (*TERMS, "paused", "closed")},
        "clock": tournament.clock and vars(tournament.clock),
        "standings": [
            {
                "member": member,
                "name": club.by_id[member].name,
                "attendance": tournament.entrants[member],
                "rank": rank,
                **score._asdict(),
            }
            for member, rank, score in standings(tournament, results, shown["over"])
        ],
        "rounds": [show_round(it, results, absent) for it in tournament.rounds],
    }


def show_round(drawn: Round, results: Results, absent: Mapping[str, Sequence[int]]) -> Json:
    tables = [
        _pairing(table, seated, results.get(table)) | {"absent": [*absent.get(table, ())]}
        for table, seated in drawn.tables.items()
    ]
    return {"tables": tables, "byes": drawn.byes}


def spreadsheet(shown: Json, language: str) -> bytes:
    """With the separator and the decimal mark that a spreadsheet in that language expects."""
    separator, mark = (";", ",") if language == "fr" else (",", ".")
    file = StringIO()
    sheet = csv.writer(file, delimiter=separator)
    titles = [say(f"csv.{key}") for key in ("rank", "name", *FIGURES)]
    titles += [say("csv.round", number=number + 1) for number in range(shown["round"])]
    sheet.writerow(title.text(language) for title in titles)
    earned = [dict(_earned(it)) for it in shown["rounds"]]
    for row in shown["standings"]:
        figures = [*map(row.get, FIGURES), *(it.get(row["member"]) for it in earned)]
        cells = ["" if it is None else f"{round(it, 3):g}".replace(".", mark) for it in figures]
        name = as_text(row["name"], "," if separator == ";" else ";")
        # A spreadsheet would read "007" as a number, and "3/4" as a date.
        sheet.writerow([row["rank"], "'" * name[0].isdigit() + name, *cells])
    return file.getvalue().encode("utf-8-sig")


def _pairing(table: str, members: Sequence[str], result: Result | None) -> Json:
    return {
        "id": table,
        "members": [*members],
        "ranks": result and result.ranks,
        "points": result and [share(result, seat) for seat in range(len(members))],
    }


def _earned(shown_round: Json) -> Iterator[tuple[str, float]]:
    yield from ((member, 1) for member in shown_round["byes"])
    for table in shown_round["tables"]:
        yield from zip(table["members"], table["points"] or (), strict=False)
