"""What is to be played: checked once, and the same for every worker."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from random import Random
from typing import Any, TypeVar

from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import read_options
from omino.games import find_game
from omino.lab.players import LONGEST_NAME, Player, read_player
from omino.text.messages import quote
from omino.text.scopes import lab as say

Item = TypeVar("Item")

DEFAULT_GAMES = 1000
MOST_GAMES = 10**9
MOST_COMPARED = 7
LARGEST_SEED = 2**63 - 1
#: The name of the first variant. An empty one would be a missing value in a CSV file.
BASE = "base"


@dataclass(frozen=True)
class Variant:
    """One set of rules and bots. Its ``name`` says what it changes in the first."""

    name: str
    options: Mapping[str, Any]
    players: tuple[Player, ...]
    #: The options that were given, as a reader would know them.
    settings: str
    #: The files that they were read from.
    sources: tuple[str, ...]

    @property
    def is_mixed(self) -> bool:
        return any(player != self.players[0] for player in self.players)


@dataclass(frozen=True)
class Experiment:
    game: Game
    seed: int
    variants: tuple[Variant, ...]

    @property
    def seats(self) -> int:
        return len(self.variants[0].players)

    def seed_of(self, number: int, seat: int | None = None) -> int:
        """Of a game's deal, or of a seat's bot, which tells nothing of the deal.

        It has at most 15 digits, which is all that a spreadsheet keeps.
        """
        digest = hashlib.sha256(f"{self.seed} {number} {seat}".encode()).digest()
        return int.from_bytes(digest[:6], "big")

    def identity(self) -> dict[str, Any]:
        """All that decides how a game goes. The number of games is no part of it."""
        return {
            "game": self.game.name,
            "seed": self.seed,
            "options": [dict(variant.options) for variant in self.variants],
            "bots": [[bot.identity() for bot in variant.players] for variant in self.variants],
        }


def seated(bots: Sequence[Item], number: int) -> list[Item]:
    """Who holds each seat in a game. After each game, every bot moves up one seat."""
    return [bots[(seat - number) % len(bots)] for seat in range(len(bots))]


def design(
    name: object,
    bots: object,
    seed: object,
    players: object,
    options: Mapping[str, object],
    compare: object,
) -> Experiment:
    game = find_game(name)
    if not isinstance(compare, list | tuple) or not all(
        isinstance(change, Mapping) and change for change in compare
    ):
        raise InvalidInput(say("bad_compare.form"))
    if len(compare) > MOST_COMPARED:
        raise InvalidInput(say("bad_compare.too_many", most=MOST_COMPARED))
    fewest, most, named = game.seats[0], game.seats[-1], len(_listed(bots))
    if players is None and named > 1 and named not in game.seats:
        takes = str(fewest) if fewest == most else f"{fewest}–{most}"
        raise InvalidInput(say("bad_bot.count", given=named, seats=takes))
    wanted = max(named, fewest) if players is None else players
    seats = arguments.count(wanted, "players", fewest, most)
    changes: list[Mapping[str, Any]] = [{}, *compare]
    variants = [_variant(game, seats, bots, options, change) for change in changes]
    for index, variant in enumerate(variants):
        for other in variants[:index]:
            if (variant.options, variant.players) == (other.options, other.players):
                raise InvalidInput(say("bad_compare.same", given=variant.name))
    checked = arguments.count(seed, "seed", -LARGEST_SEED, LARGEST_SEED)
    return Experiment(game, checked, tuple(variants))


def _variant(
    game: Game, seats: int, bots: object, options: Mapping[str, object], change: Mapping[str, Any]
) -> Variant:
    given = {**options, **change}
    listed = _listed(given.pop("bots", bots))
    if len(listed) not in (1, seats):
        raise InvalidInput(say("bad_bot.count", given=len(listed), seats=seats))
    players = tuple(read_player(bot, game) for bot in listed) * (seats // len(listed))
    read = read_options(game.options, given, files=True)
    game.check_unattended(game.deal(seats, read, Random(0)))
    names = [player.name for player in players]
    changed = {**change, "bots": ",".join(names if len(set(names)) > 1 else names[:1])}
    return Variant(
        name=_settings({name: changed[name] for name in change}) or BASE,
        options=read,
        players=players,
        settings=_settings(given),
        sources=tuple(
            os.fspath(path)
            for option in game.options
            if option.takes_file and isinstance(path := given.get(option.name), str | os.PathLike)
        ),
    )


def _listed(bots: object) -> Sequence[object]:
    if isinstance(bots, str):
        return bots.split(",")
    return bots if isinstance(bots, list | tuple) else [bots]


def _settings(given: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={_shown(value)}" for name, value in given.items())


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{quote(' '.join(map(str, value)), 20)}]"
    return quote(value if isinstance(value, Integral) else str(value), LONGEST_NAME)
