"""Whether the dealer's boards are fairer than random deals, in games that it has never seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from random import Random
from statistics import fmean, median, variance
from time import process_time

import omino
from benchmarks.intervals import Estimate, mean
from benchmarks.matches import Bot, play
from benchmarks.report import PERCENT, Row, Target, show
from benchmarks.settings import Settings
from benchmarks.trials import spawned_pool
from omino.core.options import read_options
from omino.core.parts.real_table import DEALER
from omino.games import find_game

GAME = "kuixomino"
BOARDS = 40
#: The dealer's own level, and one on either side. `hard` is cut down to what can be afforded.
JUDGES = ((Bot("easy"), 80), (Bot("medium"), 80), (Bot("hard", nodes=1_500), 20))
POINTS = "{:.1f} points"


@dataclass(frozen=True)
class Pair:
    """For each judge, the first player's scores on the dealer's board and on a random one."""

    seconds: float
    dealt: list[list[float]]
    random: list[list[float]]


def dealer(settings: Settings) -> Iterator[Row]:
    """the Kuixomino dealer's boards against random deals (--games: boards of each kind)"""
    if GAME not in settings.only:
        return
    boards = max(settings.games or BOARDS, 4)
    seeds = range(settings.first_seed, settings.first_seed + boards)
    with spawned_pool(settings.workers) as pool:
        pairs = list(pool.map(_pair, seeds))
    for number, (judge, games) in enumerate(JUDGES):
        dealt, random = (
            [pair.dealt[number] for pair in pairs],
            [pair.random[number] for pair in pairs],
        )
        fair, plain = (mean([*map(squared_bias, kind)]) for kind in (dealt, random))
        gain, margin = plain.value - fair.value, hypot(plain.margin, fair.margin)
        yield Row(
            f"{GAME}: the dealer removes this much of the squared bias, for {judge.name}",
            Estimate(*(share / plain.value for share in (gain, gain - margin, gain + margin))),
            PERCENT,
            Target(0),
            notes=(
                f"distance of a board's true score from 50%, as a root mean square: dealer "
                f"{show(_root(fair), POINTS)}, random {show(_root(plain), POINTS)}",
                f"the first player scores {show(mean([*map(fmean, dealt)]), PERCENT)} and "
                f"{show(mean([*map(fmean, random)]), PERCENT)}",
                f"drawn {show(_draws(dealt), PERCENT)} and {show(_draws(random), PERCENT)}",
                f"{boards} boards of each kind, {games} games on each",
            ),
        )
    seconds = [pair.seconds for pair in pairs]
    longest = f"the longest took {max(seconds):.1f} s"
    yield Row(
        f"{GAME}: the dealer's median processor time", median(seconds), "{:.1f} s", notes=(longest,)
    )


def squared_bias(scores: Sequence[float]) -> float:
    """How far the true mean is from a half, squared, without what chance adds in so few games."""
    return (fmean(scores) - 0.5) ** 2 - variance(scores) / len(scores)


def _draws(boards: Sequence[Sequence[float]]) -> Estimate:
    """A board on which every game is drawn would look perfectly fair."""
    return mean([scores.count(0.5) / len(scores) for scores in boards])


def _root(squared: Estimate) -> Estimate:
    return Estimate(*(100 * sqrt(max(0, it)) for it in (squared.value, squared.low, squared.high)))


def _pair(seed: int) -> Pair:
    game, began = find_game(GAME), process_time()
    # A seed of its own, or the random deal would be the first of the dealer's candidates.
    rng = Random(f"dealer {seed}")
    dealt = DEALER.of(game).propose(read_options(game.options, {}), rng, None).state
    seconds = process_time() - began
    dice = Random(f"games {seed}")

    def judged(state: omino.State) -> list[list[float]]:
        return [
            [play(state, (bot, bot), dice.getrandbits(48)).win(0) for _ in range(games)]
            for bot, games in JUDGES
        ]

    return Pair(seconds, judged(dealt), judged(omino.new_game(GAME, seed=seed)))
