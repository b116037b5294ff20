"""``omino replay``: check a record or a position, and tell the game."""

from __future__ import annotations

from typing import Annotated

import typer

from omino.cli import output
from omino.games import read_record


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record or a position, as JSON.")],
    as_json: output.AsJson = False,
    language: output.Language = None,
) -> None:
    """Check a record or a position, and show how the game went."""
    record = read_record(file)
    if as_json:
        output.print_json(
            {
                "position": record.end.position(),
                "outcome": record.outcome and record.outcome.to_dict(),
                "to_move": None if record.outcome else record.end.to_move,
                "players": list(record.players),
                "ply": len(record.moves),
            }
        )
        return

    from omino.cli.screen import Screen

    screen = Screen(record.start.game, record.players)
    screen.title()
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False), 1):
        screen.announce(number, str(move), state.view(state.to_move).effects(move))
    end = record.end
    screen.board(end.view(None if record.outcome else end.to_move))
    if record.outcome:
        screen.result(record.outcome)
    elif end.to_move is not None:
        screen.tell("to_move", seat=end.to_move)
