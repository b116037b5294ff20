"""The bots that a host adds to the levels. Only his command line names code to import."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from omino import games
from omino.bots.players import Imported, ask, only_game, read_imported
from omino.core.errors import InvalidInput
from omino.core.game import View
from omino.tables.names import LONGEST_NAME, is_bot_name
from omino.text.messages import quote
from omino.text.scopes import server as say


class OwnBot(NamedTuple):
    player: Imported
    only_game: str | None


def read_own_bots(flags: Sequence[str]) -> dict[str, OwnBot]:
    """From each ``NAME=module:name``."""
    found: dict[str, OwnBot] = {}
    for flag in flags:
        name, equals, code = (part.strip() for part in flag.partition("="))
        if not equals:
            raise InvalidInput(say("bad_bot.form", given=quote(flag)))
        if not is_bot_name(name) or name.lower() in map(str.lower, found):
            raise InvalidInput(say("bad_bot.name", given=quote(name), most=LONGEST_NAME))
        player = read_imported(code)
        found[name] = OwnBot(player, only_game(player.load()))
    return found


def offered(bots: Mapping[str, OwnBot], game: str) -> list[str]:
    wanted = games.find_game(game).name
    return [name for name, bot in bots.items() if bot.only_game in (None, wanted)]


def choose(player: Imported, view: View, seed: int) -> str:
    """In a worker. The host may be at the table, so a failure names no tile."""
    discreet = games.find_game(view.game).has_secrets
    return str(ask(lambda seen: player.sit(seed)(seen), view, discreet=discreet))
