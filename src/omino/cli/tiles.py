"""``omino tiles``: check a tile set."""

from __future__ import annotations

from collections import Counter
from typing import Annotated

import typer

from omino.cli import output
from omino.games import all_games
from omino.text.scopes import cli as say


def tiles(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="CSV, text, .xlsx or .ods, or the name of a built-in set."
        ),
    ],
    as_json: output.AsJson = False,
    language: output.Language = None,
) -> None:
    """Check a tile set, and list its tiles."""
    option = next(option for game in all_games() for option in game.options if option.takes_file)
    names = option.read(file, files=True)
    if as_json:
        output.print_json({"tiles": list(names)})
        return

    from rich.columns import Columns

    copies = Counter(names)
    console = output.console()
    console.print(say("tiles", total=len(names), count=len(copies)).text(output.language()))
    console.print(Columns([f"{name} ×{count}" for name, count in copies.items()], padding=(0, 3)))
