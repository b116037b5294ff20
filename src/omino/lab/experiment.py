"""What is to be played: checked once, and the same for every worker."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from random import Random
from typing import Any, TypeVar

from omino.bots.players import LONGEST_NAME, Player, read_player
from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import as_written, read_options
from omino.games import find_game
from omino.lab.questions import Question, read_question, read_seconds
from omino.text.messages import quote
from omino.text.scopes import lab as say

Item = TypeVar("Item")

DEFAULT_GAMES = 1000
MOST_GAMES = 10**9
MOST_COMPARED = 7
LONGEST_CHOSEN_NAME = 60
LARGEST_SEED = 2**63 - 1
#: The name of the first variant. An empty one would be a missing value in a CSV file.
BASE = "base"


@dataclass(frozen=True)
class Variant:
    """One set of rules and bots."""

    name: str
    options: Mapping[str, Any]
    players: tuple[Player, ...]
    #: What it changes in the first, or the first's own options, as a reader would know them.
    settings: str
    #: The files that they were read from.
    sources: tuple[str, ...]

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def is_mixed(self) -> bool:
        return any(player != self.players[0] for player in self.players)


@dataclass(frozen=True)
class Experiment:
    game: Game
    seed: int
    variants: tuple[Variant, ...]
    question: Question | None
    seconds_per_move: float

    def seed_of(self, number: int, seat: int | None = None) -> int:
        """Of a game's deal, or of a seat's bot, which tells nothing of the deal.

        It has at most 15 digits, which is all that a spreadsheet keeps.
        """
        digest = hashlib.sha256(f"{self.seed} {number} {seat}".encode()).digest()
        return int.from_bytes(digest[:6], "big")

    def identity(self) -> dict[str, Any]:
        """All that decides how a game goes. Names and the number of games are no part of it."""
        return {
            "game": self.game.name,
            "seed": self.seed,
            "options": [
                as_written(self.game.options, variant.options) for variant in self.variants
            ],
            "bots": [[bot.identity() for bot in variant.players] for variant in self.variants],
        }


def seated(bots: Sequence[Item], number: int) -> list[Item]:
    """Who holds each seat in a game. After each game, every bot moves up one seat."""
    return [bots[(seat - number) % len(bots)] for seat in range(len(bots))]


def design(
    title: object,
    first: Mapping[str, Any],
    compare: object,
    seed: object,
    question: object,
    seconds_per_move: object,
) -> Experiment:
    """Beside its options, ``first`` holds ``bots``, ``players`` and ``name``, as a change may."""
    game, asked = find_game(title), read_question(question)
    if not isinstance(compare, list | tuple) or not all(
        isinstance(change, Mapping) and change for change in compare
    ):
        raise InvalidInput(say("bad_compare.form"))
    if len(compare) > MOST_COMPARED:
        raise InvalidInput(say("bad_compare.too_many", most=MOST_COMPARED))
    variants = [_variant(game, first, {}, game.seats[0])]
    for change in compare:
        variant = _variant(
            game, {**first, "name": None, "players": None}, change, variants[0].seats
        )
        for other, its in zip(variants, [first, *compare], strict=False):
            if (variant.options, variant.players) == (other.options, other.players):
                raise InvalidInput(say("bad_compare.same", given=variant.name))
            if variant.name == other.name and (change.get("name") or its.get("name")):
                raise InvalidInput(say("bad_name.twice", given=variant.name))
        variants.append(variant)
    for variant in variants:
        if asked and asked.name == "weakest" and not variant.is_mixed:
            raise InvalidInput(say("bad_question.no_weakest", name=variant.name))
    checked = arguments.count(seed, "seed", -LARGEST_SEED, LARGEST_SEED)
    return Experiment(game, checked, tuple(variants), asked, read_seconds(seconds_per_move))


def _variant(
    game: Game, first: Mapping[str, Any], change: Mapping[str, Any], usual_seats: int
) -> Variant:
    given = {**first, **change}
    name, listed = _name(given.pop("name")), listed_bots(given.pop("bots"))
    seats = _seats(game, given.pop("players"), len(listed), usual_seats)
    players = tuple(read_player(bot, game) for bot in listed) * (seats // len(listed))
    read = read_options(game.options, given, files=True)
    game.check_unattended(game.deal(seats, read, Random(0)))
    names = [player.name for player in players]
    changed = {**change, "bots": ",".join(names if len(set(names)) > 1 else names[:1])}
    settings = _settings(
        {key: changed[key] for key in change if key != "name"} if change else given
    )
    return Variant(
        name=name or (change and settings) or BASE,
        options=read,
        players=players,
        settings=settings,
        sources=tuple(
            os.fspath(path)
            for option in game.options
            if option.takes_file and isinstance(path := given.get(option.name), str | os.PathLike)
        ),
    )


def _name(given: object) -> str | None:
    if given is None:
        return None
    if not isinstance(given, str) or not 0 < len(given.strip()) <= LONGEST_CHOSEN_NAME:
        raise InvalidInput(say("bad_name", given=quote(given), most=LONGEST_CHOSEN_NAME))
    return quote(given.strip(), LONGEST_CHOSEN_NAME)


def _seats(game: Game, players: object, bots: int, usual: int) -> int:
    fewest, most = game.seats[0], game.seats[-1]
    if players is None and bots > 1 and bots not in game.seats:
        takes = str(fewest) if fewest == most else f"{fewest}–{most}"
        raise InvalidInput(say("bad_bot.count", given=bots, seats=takes))
    implied = bots if bots > 1 else usual
    seats = arguments.count(implied if players is None else players, "players", fewest, most)
    if bots not in (1, seats):
        raise InvalidInput(say("bad_bot.count", given=bots, seats=seats))
    return seats


def listed_bots(bots: object) -> Sequence[object]:
    if isinstance(bots, str):
        return bots.split(",")
    return bots if isinstance(bots, list | tuple) else [bots]


def _settings(given: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={_shown(value)}" for name, value in given.items())


def _shown(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{quote(' '.join(map(str, value)), 20)}]"
    return quote(value if isinstance(value, Integral) else str(value), LONGEST_NAME)
