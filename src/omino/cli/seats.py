"""Who sits where in a game in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from omino.bots import BOTS, HUMAN, bot
from omino.cli.words import say
from omino.core.errors import InvalidInput
from omino.core.messages import quote, seat_name

DEFAULT_LEVEL = "easy"


def read_kinds(seats: str) -> list[str]:
    """From ``human,expert``."""
    kinds = [kind.strip().lower().replace("humain", HUMAN) for kind in seats.split(",")]
    for kind in kinds:
        if kind != HUMAN and kind not in BOTS:
            known = ", ".join((HUMAN, *BOTS))
            raise InvalidInput(say("bad_seats.kind", given=quote(kind), known=known))
    return kinds


def seat_players(
    count: int,
    *,
    kinds: Sequence[str] = (),
    level: str | None = None,
    names: str | None = None,
    recorded: Sequence[str] = (),
    language: str,
) -> list[str]:
    """The players as a record lists them: a bot by its level, and a person by any other name."""
    people = [] if names is None else [name.strip() for name in names.split(",")]
    chosen = None if level is None else bot(level).name
    if not kinds and recorded:
        kinds = [(chosen or name) if name in BOTS else HUMAN for name in recorded]
    elif not kinds:
        humans = max(len(people), 1)
        kinds = [HUMAN if seat < humans else chosen or DEFAULT_LEVEL for seat in range(count)]
    if len(kinds) != count:
        raise InvalidInput(say("bad_seats.count", given=len(kinds), players=count))
    if len(people) > kinds.count(HUMAN):
        raise InvalidInput(say("bad_seats.names", given=len(people), count=kinds.count(HUMAN)))
    for name in people:
        if name in BOTS:
            raise InvalidInput(say("bad_seats.bot_name", given=name))

    def person(seat: int) -> str:
        known = recorded[seat] if recorded and recorded[seat] not in BOTS else ""
        return (people.pop(0) if people else "") or known or seat_name(seat, language)

    return [person(seat) if kind == HUMAN else kind for seat, kind in enumerate(kinds)]
