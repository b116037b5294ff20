"""``omino print``: a game to print, cut out and play."""

from __future__ import annotations

from collections.abc import Iterator
from inspect import Parameter
from typing import Annotated

import typer

from omino.cli import output
from omino.cli.flags import GameName, flags_for, option_flag, with_flags
from omino.cli.game_flags import options_from, with_game_flags
from omino.files.disk import shown, write_whole
from omino.games import all_games, find_game
from omino.paper.kit import KIT, SHARED_OPTIONS, Length, make_pdf, options_of
from omino.text.scopes import paper as say


def _flags() -> Iterator[Parameter]:
    for game in filter(KIT.is_in, all_games()):
        for label, option in options_of(game).items():
            if option in game.options:
                continue
            kind = str if isinstance(option, Length) else None  # A French reader writes 47,5.
            yield option_flag(option, label, None if option in SHARED_OPTIONS else game, kind)


@with_flags(_flags)
@with_game_flags
def print_kit(
    game: GameName,
    file: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write.")
    ],
    language: output.Language = None,
    **flags: object,
) -> None:
    """Make a PDF of a game's pieces and rules, to print and cut out."""
    found = find_game(game)
    own = [option.name for option in options_of(found).values() if option not in found.options]
    rules = [*(option.name for option in found.options), *found.presets]
    given = flags_for(found, [*own, *rules], flags)
    chosen = options_from(found, {name: given.pop(name, None) for name in rules})
    write_whole(file, make_pdf(found, given | chosen, output.language(), files=True))
    # Not on standard output, which may be the file.
    typer.echo(say("written", path=shown(file)).text(output.language()), err=True)
