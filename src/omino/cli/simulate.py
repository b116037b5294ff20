"""``omino simulate``: many games between bots, and their statistics."""

from __future__ import annotations

import os
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from omino.bots import LISTED_BOTS
from omino.cli import output
from omino.cli.flags import GameName, flag
from omino.cli.game_flags import changes_from, options_from, with_game_flags
from omino.games import find_game
from omino.lab import findings, tables
from omino.lab.experiment import DEFAULT_GAMES, design
from omino.lab.questions import DEFAULT_SECONDS
from omino.lab.run import MOST_WORKERS, Interrupted, Outputs, run
from omino.lab.wording import Wording

VARIANTS_ABREAST = 3

ANY_BOT = f"{LISTED_BOTS}; a level with a budget, as expert@2000; or your own, as module:name."

_BOTS = f"One for each seat, or one for all: {ANY_BOT}"
_COMPARE = (
    "Play the same seeds again with these changes, and test the differences. A change is "
    "OPTION=VALUE, a house rule, players=N or bots=A,B,…. Repeat it for each variant, and name "
    "one as in 'Big table: players=6'."
)
_QUESTION = (
    "What to rank the variants by, and to test first: draws (the fewest), seats (the fairest), "
    "minutes (the fewest) or minutes=20, close (finishes), comebacks, or weakest (player's wins)."
)
_SECONDS = "The time that people take for a decision, which gives a game's length."
_DETAILS = typer.Option("--details", help="Print every figure of a comparison, after its summary.")


@with_game_flags
def simulate(
    game: GameName,
    bots: Annotated[str, flag("A,B,…", _BOTS)] = "greedy",
    games: Annotated[int, flag("N", "How many games to play.")] = DEFAULT_GAMES,
    seed: Annotated[int, flag("S", "The same seed gives the same result.")] = 0,
    players: Annotated[int | None, flag("N", "The seats that a single bot fills.")] = None,
    compare: Annotated[list[str] | None, flag("CHANGE,…", _COMPARE)] = None,
    question: Annotated[str | None, flag("WORD", _QUESTION)] = None,
    name: Annotated[str | None, flag("TEXT", "The name of the first variant.")] = None,
    seconds_per_move: Annotated[float, flag("S", _SECONDS)] = DEFAULT_SECONDS,
    details: Annotated[bool, _DETAILS] = False,
    workers: Annotated[int | None, flag("N", "Processes. By default, one a processor.")] = None,
    scheduler: Annotated[str | None, flag("ADDRESS", "Play on this Dask cluster.")] = None,
    journal: Annotated[str | None, flag("FILE", "Keep the games there, and resume it.")] = None,
    csv: Annotated[str | None, flag("FILE.csv", "Write a row for each game.")] = None,
    records: Annotated[str | None, flag("FOLDER", "Write a record of each game.")] = None,
    report: Annotated[str | None, flag("FILE.html", "Write a page with plots.")] = None,
    as_json: output.AsJson = False,
    language: output.Language = None,
    **flags: object,
) -> None:
    """Play many games between bots, rotating them through the seats."""
    found, stop = find_game(game), None
    changes = [changes_from(found, text) for text in compare or ()]
    outputs = Outputs(journal, csv, records, report, output.language(), progress=True)
    if workers is None and scheduler is None:
        workers = usual_workers()
    with redirect_stdout(sys.stderr):  # A user's bot may print.
        first = {**options_from(found, flags), "bots": bots, "players": players, "name": name}
        experiment = design(game, first, changes, seed, question, seconds_per_move)
        try:
            result = run(experiment, games, outputs, workers, scheduler)
        except Interrupted as interruption:
            result, stop = interruption.result, interruption
    words = Wording(experiment, result, output.language())
    if as_json:
        output.print_json(result.to_dict())
    else:
        _show(words, details or not changes)
    if stop:
        path = f'"{stop.journal}"' if " " in stop.journal else stop.journal
        kept = words("interrupted", count=result.games, path=path)
        print(f"omino: {output.plain(kept)}", file=sys.stderr)
        raise typer.Abort


def usual_workers() -> int:
    """One for each processor that this process may use, where the system tells."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_WORKERS)


def _show(words: Wording, details: bool) -> None:
    console = output.console()
    console.print(findings.title(words), style="dim")
    console.print(words.summary.sentence, style="bold")
    console.print(_ranking(words))
    console.print(tables.legend(words), findings.conditions(words), style="dim")
    if details:
        _show_details(words, console)
    else:
        console.print(words("more_details"), style="dim")


def _ranking(words: Wording) -> Table:
    table = tables.ranking(words)
    grid = Table(box=box.SIMPLE_HEAD, padding=0)
    grid.add_column(overflow="fold")
    for at, column in enumerate(table.columns):  # Headings wrap before the names do.
        shown = (text for _, cells in table.rows for text in (cells[at].marked, cells[at].interval))
        widest = max(map(len, [*column.split(), *shown]))
        grid.add_column(column, justify="right", overflow="fold", max_width=widest)
    for row, (name, (answer, *rest)) in zip(words.summary.ranking, table.rows, strict=True):
        label = f"{row.rank}. {name}" if words.result.compared else name
        grid.add_row(label, f"{answer.marked}\n{answer.interval}", *(it.marked for it in rest))
    return grid


def _show_details(words: Wording, console: Console) -> None:
    for first in range(0, len(words.variants), VARIANTS_ABREAST):
        console.print("", _figures(words, slice(first, first + VARIANTS_ABREAST)))
    console.print()
    for heading, sentences in findings.findings(words):
        if words.result.compared:
            console.print(heading, style="bold")
        for sentence in sentences:
            console.print(Padding(sentence, (0, 0, 0, 2), expand=False))


def _figures(words: Wording, shown: slice) -> Table:
    """With more than two variants, each interval goes under its value."""
    names, stacked = [it.name for it in words.variants[shown]], len(words.variants) > 2
    grid = Table.grid(padding=(0, 1))
    grid.add_column(max_width=34, overflow="fold")
    for _ in names:
        grid.add_column(justify="right", overflow="fold", max_width=16)
        grid.add_column(style="dim", overflow="fold")
    headings = [text for name in names for text in (name, "") if words.result.compared]
    for table in tables.figures(words).values():
        grid.add_row(table.title, *headings, style="bold")
        for label, cells in table.rows:
            texts = (
                text for it in cells[shown] for text in (it.marked, "" if stacked else it.interval)
            )
            grid.add_row(Padding(label, (0, 1, 0, 2)), *texts)
            if stacked:
                grid.add_row(
                    "", *(text for it in cells[shown] for text in (it.interval, "")), style="dim"
                )
    return grid
