"""``omino play``: a game in the terminal."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import Annotated

import typer

from omino.cli import output
from omino.cli.flags import GAME, flag, given_flags
from omino.cli.game_flags import options_from, with_game_flags
from omino.cli.seats import DEFAULT_LEVEL, read_kinds, seat_players
from omino.core.engine import LEVELS, STEPS
from omino.core.errors import InvalidInput
from omino.files.records import Record
from omino.games import all_games, deal, find_game, read_record
from omino.text.scopes import cli as say


@with_game_flags
def play(
    game: Annotated[str | None, GAME] = None,
    players: Annotated[int | None, flag("N", "How many play. By default, the fewest.")] = None,
    level: Annotated[
        str | None,
        flag(
            "NAME",
            f"The computer's level: {', '.join(LEVELS)}, {STEPS[0]} to {STEPS[-1]}, or a bot of "
            f"your own as module:name.  [default: {DEFAULT_LEVEL}]",
        ),
    ] = None,
    seats: Annotated[
        str | None,
        flag("A,B,…", "Who sits where: human or a bot. By default you begin, against --level."),
    ] = None,
    names: Annotated[str | None, flag("A,B,…", "The names of the people who play.")] = None,
    seed: Annotated[int | None, flag("S", "The same seed gives the same deal.")] = None,
    resume: Annotated[str | None, flag("FILE", "Go on from a record or a position.")] = None,
    save: Annotated[str | None, flag("FILE", "Keep a record there as the game goes.")] = None,
    hints: Annotated[bool, typer.Option("--hints", help="Allow hints between people too.")] = False,
    language: output.Language = None,
    **flags: object,
) -> None:
    """Play a game in the terminal."""
    from omino.bots.players import read_player
    from omino.cli.session import Session, run

    kinds = [] if seats is None else read_kinds(seats)
    if resume is not None:
        record = _resumed(resume, game, given_flags({"players": players, **flags}))
    elif game is None:
        raise InvalidInput(say("no_game", known=", ".join(game.name for game in all_games())))
    else:
        found = find_game(game)
        if players is None:
            named = min(len((names or "").split(",")), found.seats[-1])
            players = len(kinds) or max(named, found.seats[0])
        start = deal(found, players, options_from(found, flags), seed, files=True)
        record = Record(start, extra={"date": date.today().isoformat()})
    named_bots = [name for name in (*kinds, level or "") if ":" in name]
    own_bots = {
        name.strip(): read_player(name, find_game(record.start.game)) for name in named_bots
    }
    seated = seat_players(
        record.start.players,
        kinds=kinds,
        level=level,
        names=names,
        recorded=record.players,
        language=output.language(),
    )
    run(Session(replace(record, players=seated), seed, resume, hints, own_bots, save))


def _resumed(file: str, game: str | None, dealing: dict[str, object]) -> Record:
    for name in dealing:
        raise InvalidInput(say("bad_resume.flag", flag=output.flag_name(name)))
    record = read_record(file)
    if game is not None and find_game(game).name != record.start.game:
        raise InvalidInput(say("bad_resume.game", given=game, game=record.start.game))
    return record
