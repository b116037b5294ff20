"""The setup of a new table, and of a rematch."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from omino import games
from omino.bots import HUMAN, LISTED_BOTS, kind_named
from omino.core.errors import InvalidInput
from omino.core.game import Game, State
from omino.tables.events import Rematched
from omino.tables.setup import Match, Seat, Setup, TimeControl
from omino.tables.table import Table
from omino.text.messages import quote
from omino.text.scopes import server as say

SEED_BITS = 62


def new_setup(
    *,
    game: str,
    seats: Sequence[str],
    options: Mapping[str, Any],
    position: Mapping[str, Any] | None,
    seed: int | None,
    clock: TimeControl | None,
    pace: float,
    match: bool,
    hints: bool,
    host_digest: str,
    live: bool = False,
    own_bots: Sequence[str] = (),
) -> Setup:
    found = games.find_game(game)
    kinds = [read_kind(kind, own_bots) for kind in seats]
    options = dict(options)
    if (players := options.pop("players", len(kinds))) != len(kinds):
        raise InvalidInput(say("bad_table.players", given=quote(players), seats=len(kinds)))
    if position is None:
        state = games.deal(found, len(kinds), options, seed, files=False)
    elif options:
        raise InvalidInput(say("bad_table.options_and_position"))
    else:
        state = _read_position(found, position, len(kinds))
    if HUMAN not in kinds:
        found.check_unattended(state)
    if match and (len(kinds) != 2 or found.has_secrets):
        raise InvalidInput(say("bad_table.match"))
    if clock and clock.per_move and clock.increment:
        raise InvalidInput(say("bad_table.increment"))
    practice = position is not None or seed is not None
    # A seed that dealt the tiles must not also steer the bots: their moves would depend on them.
    repeatable_seed = (seed or 0) % 2**SEED_BITS if position is not None else 0
    return Setup(
        start=state.position(),
        options=options if position is None else None,
        seats=tuple(map(Seat.for_kind, kinds)),
        host_digest=host_digest,
        practice=practice,
        pace=pace,
        clock=clock,
        match=Match(1, None) if match else None,
        hints=hints,
        bot_seed=repeatable_seed if practice else secrets.randbits(SEED_BITS),
        date=_today(),
        live=live and not (clock and clock.per_move),
    )


def rematch_setup(table: Table, rematch: Rematched) -> Setup:
    """A new deal, unless it is the second game of a match or the table began from a position."""
    assert table.outcome is not None
    old_seats = [rematch.seats.index(seat) for seat in range(len(table.seats))]
    club = table.setup.club
    setup = replace(
        table.setup,
        seats=tuple(Seat(HUMAN) if old in rematch.left else table.seats[old] for old in old_seats),
        host_digest=table.host_digest,
        match=table.setup.match and Match(1, None),
        bot_seed=secrets.randbits(SEED_BITS),
        date=_today(),
        club=club and replace(club, members=[club.members[old] for old in old_seats]),
    )
    if table.setup.match and table.setup.match.game == 1 and not rematch.left:
        return replace(setup, match=Match(2, [table.outcome.ranks[old] for old in old_seats]))
    if setup.options is None:
        return setup
    dealt = games.deal(table.game, len(old_seats), setup.options, None, files=False)
    return replace(setup, start=dealt.position(), practice=False)


def read_kind(given: str, own_bots: Sequence[str] = ()) -> str:
    own = (name for name in own_bots if name.lower() == given.strip().lower())
    if (kind := kind_named(given) or next(own, None)) is None:
        known = ", ".join([HUMAN, LISTED_BOTS, *own_bots])
        raise InvalidInput(say("bad_table.kind", given=quote(given), known=known))
    return kind


def _read_position(game: Game, position: Mapping[str, Any], seats: int) -> State:
    state = games.from_position(position)
    if state.game != game.name:
        raise InvalidInput(say("bad_table.other_game", game=game.name, other=state.game))
    if state.players != seats:
        raise InvalidInput(say("bad_table.seats", players=state.players, seats=seats))
    return state


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
