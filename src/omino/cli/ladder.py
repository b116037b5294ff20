"""``omino ladder``: the ratings of bots, on the scale of the levels."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from typing import Annotated

from rich import box
from rich.table import Table
from rich.text import Text

from omino.cli import output
from omino.cli.flags import GameName, flag
from omino.cli.game_flags import options_from, with_game_flags
from omino.cli.simulate import ANY_BOT, usual_workers
from omino.core.engine import LEVELS, STEPS
from omino.games import find_game
from omino.lab import rating
from omino.text.scopes import lab as say


@with_game_flags
def ladder(
    game: GameName,
    bots: Annotated[str, flag("A,B,…", f"Those to rate: {ANY_BOT}")],
    games: Annotated[int, flag("N", "How many games, for all the bots.")] = rating.DEFAULT_GAMES,
    seed: Annotated[int, flag("S", "The same seed gives the same result.")] = 0,
    players: Annotated[int | None, flag("N", "How many play. By default, the fewest.")] = None,
    workers: Annotated[int | None, flag("N", "Processes. By default, one a processor.")] = None,
    as_json: output.AsJson = False,
    language: output.Language = None,
    **flags: object,
) -> None:
    """Rate bots in Elo, by playing each against the levels nearest to its strength."""
    with redirect_stdout(sys.stderr):  # A user's bot may print.
        result = rating.ladder(
            game,
            bots,
            games,
            seed=seed,
            players=players,
            workers=usual_workers() if workers is None else workers,
            language=output.language(),
            progress=True,
            **options_from(find_game(game), flags),
        )
    if as_json:
        output.print_json(result.to_dict())
    else:
        _show(result, output.language())


def _show(result: rating.Ratings, language: str) -> None:
    table = Table(box=box.SIMPLE_HEAD)
    for column in ("bot", "rating", "interval", "level", "games"):
        heading = say(f"ladder.{column}").text(language)
        table.add_column(heading, justify="left" if column == "bot" else "right", overflow="fold")
    for bot in sorted(result.bots, key=lambda bot: -bot.rating):
        name, interval = Text(output.plain(bot.name)), Text(str(list(bot.interval)))
        table.add_row(name, str(bot.rating), interval, bot.level, str(bot.games))
    scale = find_game(result.game).engine.ladder
    named = (f"{name} ({STEPS[(at := scale.index(name))]}) {scale.ratings[at]}" for name in LEVELS)
    console = output.console()
    console.print(table)
    console.print(say("ladder.scale", levels=", ".join(named)).text(language), style="dim")
