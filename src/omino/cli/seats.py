"""Who sits where in a game in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from omino.bots import HUMAN, KINDS, bot, kind_named
from omino.core.errors import InvalidInput
from omino.text.messages import languages, quote, seat_name
from omino.text.scopes import cli as say

DEFAULT_LEVEL = "easy"


def read_kinds(seats: str) -> list[str]:
    """From ``human,expert``."""
    return [_kind(given.strip()) for given in seats.split(",")]


def _kind(given: str) -> str:
    in_any_language = (say(HUMAN).text(code) for code in languages())
    kind = HUMAN if given.lower() in in_any_language else kind_named(given)
    if kind is None:
        raise InvalidInput(say("bad_seats.kind", given=quote(given), known=", ".join(KINDS)))
    return kind


def bot_named(name: str) -> str | None:
    """The bot that a player's name stands for, in any letter case."""
    kind = kind_named(name)
    return None if kind == HUMAN else kind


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
    if kinds and level is not None:
        raise InvalidInput(say("bad_seats.level"))
    people = [] if names is None else [name.strip() for name in names.split(",")]
    chosen = None if level is None else bot(level).name
    if not kinds and recorded:
        kinds = [(chosen or kind) if kind else HUMAN for kind in map(bot_named, recorded)]
    elif not kinds:
        humans = max(len(people), 1)
        kinds = [HUMAN if seat < humans else chosen or DEFAULT_LEVEL for seat in range(count)]
    if len(kinds) != count:
        raise InvalidInput(say("bad_seats.count", given=len(kinds), players=count))
    if len(people) > kinds.count(HUMAN):
        raise InvalidInput(say("bad_seats.names", given=len(people), count=kinds.count(HUMAN)))
    for name in people:
        if bot_named(name):
            raise InvalidInput(say("bad_seats.bot_name", given=name))

    def person(seat: int) -> str:
        known = recorded[seat] if recorded and not bot_named(recorded[seat]) else ""
        return (people.pop(0) if people else "") or known or seat_name(seat, language)

    return [person(seat) if kind == HUMAN else kind for seat, kind in enumerate(kinds)]
