"""Rates bots on the scale of the levels, whose own ratings are taken as known.

A seat's chance of winning is in proportion to ``10 ** (rating / 400)``, which between two is Elo's
rule. Places after the first are left out: in Kokagne they say little, since gifts go to the leader.
"""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from itertools import accumulate
from math import exp, log
from typing import Any

from omino.bots.players import Player, read_player
from omino.core import arguments
from omino.core.engine import STEPS, Ladder
from omino.core.errors import InvalidInput
from omino.games import find_game
from omino.lab.experiment import MOST_GAMES, Experiment, design, listed_bots
from omino.lab.playing import Job
from omino.lab.pools import Pool, in_order
from omino.lab.questions import DEFAULT_SECONDS
from omino.lab.run import pool_opener, progress_bar
from omino.lab.statistics import LEVEL
from omino.text.messages import DEFAULT_LANGUAGE
from omino.text.scopes import lab as say

DEFAULT_GAMES = 200
#: A lead of so many Elo points multiplies the odds by e.
ELO_UNIT = 400 / log(10)
#: How far beyond either end of the ladder a rating is sought.
OVERHANG = 1200
#: A round adds this share to a bot's games, before its opponent is chosen again.
GROWTH = 0.2


@dataclass(frozen=True)
class Rating:
    """``level`` is the nearest step, and ``opponents`` counts the games against each."""

    name: str
    rating: int
    interval: tuple[int, int]
    level: str
    games: int
    opponents: dict[str, int]


@dataclass(frozen=True)
class Ratings:
    """``bots`` are in the order given, and ``levels`` is the scale."""

    game: str
    seed: int
    games: int
    bots: tuple[Rating, ...]
    levels: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        """As ``omino ladder --json`` prints it."""
        return dict(json.loads(json.dumps(asdict(self))))


class Belief:
    """How likely each rating is for one bot, after its games so far."""

    def __init__(self, scale: Ladder, seats: int) -> None:
        self._scale, self._rivals = scale, seats - 1
        lowest, highest = scale.ratings[0], scale.ratings[-1]
        self._ratings = range(lowest - OVERHANG, highest + OVERHANG, 5)
        # A wide bell, low on the ladder: most new bots are weak, and the weak levels are quick.
        centre, spread = scale.ratings[len(STEPS) // 3], (highest - lowest) / 2
        self._logs = [-(((rating - centre) / spread) ** 2) / 2 for rating in self._ratings]
        self.opponents: dict[str, int] = {}
        self.rating, self.interval = 0, (0, 0)
        self._conclude()

    @property
    def games(self) -> int:
        return sum(self.opponents.values())

    def add(self, level: str, scores: Sequence[float]) -> None:
        """A shared first place counts as part of a win, which can only widen the interval."""
        self.opponents[level] = self.opponents.get(level, 0) + len(scores)
        known, points = self._scale.ratings[self._scale.index(level)], sum(scores)
        for at, rating in enumerate(self._ratings):
            lead = (rating - known) / ELO_UNIT
            self._logs[at] += points * lead - len(scores) * log(exp(lead) + self._rivals)
        self._conclude()

    def _conclude(self) -> None:
        top = max(self._logs)
        mass = list(accumulate(exp(value - top) for value in self._logs))
        low, self.rating, high = (
            self._ratings[bisect_left(mass, share * mass[-1])]
            for share in (LEVEL / 2, 0.5, 1 - LEVEL / 2)
        )
        self.interval = low, high


def ladder(
    game: str,
    bots: str | Sequence[object],
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    players: int | None = None,
    workers: int | None = None,
    language: str = DEFAULT_LANGUAGE,
    progress: bool = True,
    **options: object,
) -> Ratings:
    """Rate bots on the scale of ``level1`` to ``level20``, in so many games in all.

    A bot is given as to ``simulate``. Each round goes to the bot whose interval is widest, against
    the level nearest to its rating, which fills the other seats. ``workers`` never changes the
    result. The scale was measured with the default options and the fewest players.
    """
    found = find_game(game)
    scale = found.engine.ladder
    setting = {**options, "bots": STEPS[0], "players": players, "name": None}
    base = design(game, setting, (), seed, None, DEFAULT_SECONDS)
    entrants = [read_player(bot, found) for bot in listed_bots(bots)]
    if not entrants:
        raise InvalidInput(say("bad_bot.none"))
    total = arguments.count(games, "games", len(entrants), MOST_GAMES)
    seats = base.variants[0].seats
    beliefs = [Belief(scale, seats) for _ in entrants]
    with (
        closing(pool_opener(workers, None)(Job(base, False), total)) as pool,
        progress_bar(language, progress, 0, total) as advance,
    ):
        for at, numbers in _rounds(beliefs, total, seats):
            level = scale.nearest(beliefs[at].rating)
            match = against(base, entrants[at], read_player(level, found))
            beliefs[at].add(level, list(scores(pool, match, numbers, advance)))
    rated = (_rating(scale, bot.name, it) for bot, it in zip(entrants, beliefs, strict=True))
    levels = dict(zip(STEPS, scale.ratings, strict=True))
    return Ratings(found.name, base.seed, total, tuple(rated), levels)


def against(base: Experiment, challenger: Player, rival: Player) -> Experiment:
    [variant] = base.variants
    seated = (challenger, *[rival] * (variant.seats - 1))
    return replace(base, variants=(replace(variant, players=seated),))


def scores(
    pool: Pool, match: Experiment, numbers: range, advance: Callable[[int], None]
) -> Iterator[float]:
    """For each game, the first bot's share of the win."""
    pool.assign(Job(match, False))
    for batch in in_order(pool, numbers):
        advance(len(batch.lines))
        for line in map(json.loads, batch.lines):
            ranks = line["variants"][0]["ranks"]
            yield (ranks[line["game"] % len(ranks)] == 1) / ranks.count(1)


def _rounds(beliefs: Sequence[Belief], total: int, seats: int) -> Iterator[tuple[int, range]]:
    """Which bot plays next, and the numbers of its games. All bots meet the same deals."""

    def doubt(at: int) -> tuple[bool, int]:
        low, high = beliefs[at].interval
        return not beliefs[at].games, high - low

    while left := total - sum(belief.games for belief in beliefs):
        at = max(range(len(beliefs)), key=doubt)
        done = beliefs[at].games
        size = max(1, seats * int(GROWTH * done / seats))
        yield at, range(done, done + min(size, left))


def _rating(scale: Ladder, name: str, belief: Belief) -> Rating:
    met = belief.opponents
    opponents = {step: met[step] for step in STEPS if step in met}
    level = scale.nearest(belief.rating)
    return Rating(name, belief.rating, belief.interval, level, belief.games, opponents)
