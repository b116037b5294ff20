"""The registry of games, and the ways to begin one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from omino.core import arguments, fields
from omino.core.errors import InvalidInput
from omino.core.game import Game, State
from omino.core.options import read_options
from omino.files import records
from omino.files.disk import FilePath
from omino.games.kokagne.game import Kokagne
from omino.games.kuixomino.game import Kuixomino
from omino.text.messages import quote, say

_games: dict[str, Game] = {}


def register(game: Game) -> None:
    _games[game.name] = game


def unregister(name: str) -> None:
    del _games[name]


register(Kokagne())
register(Kuixomino())


def all_games() -> list[Game]:
    return list(_games.values())


def find_game(name: object) -> Game:
    game = _games.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise InvalidInput(say("unknown_game", given=quote(name), known=", ".join(_games)))
    return game


def deal(
    game: Game, players: object, options: Mapping[str, object], seed: object, *, files: bool
) -> State:
    """A new game from unchecked arguments. Only with ``files`` may an option name a file."""
    count = game.seats[0] if players is None else players
    return game.deal(
        arguments.count(count, "players", game.seats[0], game.seats[-1]),
        read_options(game.options, options, files=files),
        arguments.generator(seed),
    )


def new_game(
    game: str, *, players: int | None = None, seed: int | None = None, **options: object
) -> State:
    """Deal a game, by default for its fewest players. Without a seed, the deal is secret."""
    return deal(find_game(game), players, options, seed, files=True)


def from_position(position: Mapping[str, Any]) -> State:
    """The state that a position describes. An impossible one raises ``InvalidInput``."""
    position = fields.folded(position) if isinstance(position, Mapping) else {}
    if "game" not in position:
        raise InvalidInput(say("bad_position.not_an_object"))
    return find_game(position["game"]).from_position(position)


def read_record(source: FilePath | bytes | Mapping[str, Any]) -> records.Record:
    """A record from a file, a file's bytes or a dictionary. A position is one with no moves."""
    return records.read(source, from_position)
