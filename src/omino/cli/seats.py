"""Who sits where in a game in the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from omino.bots import HUMAN, bot
from omino.core.errors import InvalidInput
from omino.tables.founding import read_kind
from omino.tables.records import bot_named
from omino.text.messages import languages, seat_name
from omino.text.scopes import cli as say

DEFAULT_LEVEL = "easy"


def read_kinds(seats: str) -> list[str]:
    """From ``human,expert,module:name``."""
    in_any_language = {say(HUMAN).text(code) for code in languages()}
    given = [kind.strip() for kind in seats.split(",")]
    try:
        return [
            HUMAN if kind.lower() in in_any_language else kind if ":" in kind else read_kind(kind)
            for kind in given
        ]
    except InvalidInput as error:
        raise InvalidInput(error.message.because(say("bad_seats.kind"))) from None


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
    chosen = None if level is None else level.strip() if ":" in level else bot(level).name
    if not kinds and recorded:
        kinds = [
            chosen if chosen and _is_a_bot(name) else bot_named(name) or HUMAN for name in recorded
        ]
    elif not kinds:
        humans = max(len(people), 1)
        kinds = [HUMAN if seat < humans else chosen or DEFAULT_LEVEL for seat in range(count)]
    if len(kinds) != count:
        raise InvalidInput(say("bad_seats.count", given=len(kinds), players=count))
    if len(people) > kinds.count(HUMAN):
        raise InvalidInput(say("bad_seats.names", given=len(people), count=kinds.count(HUMAN)))
    for name in people:
        if bot_named(name) or name in {*kinds} - {HUMAN}:
            raise InvalidInput(say("bad_seats.bot_name", given=name))

    def person(seat: int) -> str:
        known = recorded[seat] if recorded else ""
        known = "" if bot_named(known) or known in {*kinds} - {HUMAN} else known
        return (people.pop(0) if people else "") or known or seat_name(seat, language)

    return [person(seat) if kind == HUMAN else kind for seat, kind in enumerate(kinds)]


def _is_a_bot(name: str) -> bool:
    from omino.bots.players import import_path

    return bool(bot_named(name) or import_path(name))
