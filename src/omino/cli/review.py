"""``omino review``: a verdict and a reason for every move of a record."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from omino.cli import output
from omino.cli.flags import flag
from omino.cli.review_screen import ReviewScreen
from omino.coach import reviews
from omino.files.records import Record
from omino.games import read_record
from omino.text.scopes import coach as say


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, as JSON.")],
    nodes: Annotated[int | None, flag("N", "The whole game's search. Fewer is quicker.")] = None,
    as_json: output.AsJson = False,
    language: output.Language = None,
) -> None:
    """Judge each move of a game, and say why."""
    record = read_record(file)
    screen = ReviewScreen(record.start.game, record.players)
    if as_json:
        output.print_json(_judged(record, nodes).to_dict())
    else:
        screen.tell_review(record, _judged(replace(record, players=screen.names), nodes))


def _judged(record: Record, nodes: int | None) -> reviews.Review:
    language, console = output.language(), Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say("reviewing").text(language), total=len(record.moves))
        return reviews.review(
            record, nodes=nodes, language=language, progress=lambda _: bar.advance(task)
        )
