"""The ratings of the levels, and how soon the page's even match finds a player's."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.intervals import Estimate, mean, share
from benchmarks.report import PERCENT, Row, Target, show
from benchmarks.settings import Settings
from omino.core.engine import STEPS
from omino.games import find_game
from omino.lab.experiment import design
from omino.lab.playing import Job
from omino.lab.questions import DEFAULT_SECONDS
from omino.lab.rating import ELO_UNIT, scores
from omino.lab.run import pool_opener
from omino.lab.statistics import Z

ELO = "{:.0f}"
LOWEST_RATING = 400
WIDEST_GAP = Target(200, at_most=True)
#: The games of a match, by the number of the stronger step, up to which each count holds.
GAMES = {
    "kuixomino": {12: 200, 14: 150, 16: 70, 17: 40, 18: 24, 19: 12, 20: 6},
    "kokagne": {19: 180, 20: 75},
}
#: A game of Kokagne's ``expert`` takes 20 s, so it is rated on a twentieth of its nodes.
STAND_INS = {("kokagne", "level20"): "level20@30000"}
WEB = Path(__file__).parents[1] / "web"
EVEN = (0.35, 0.65)

#: For two places in ``STEPS``, the stronger first, its score in each game.
Results = Mapping[tuple[int, int], Sequence[float]]


def ladder(settings: Settings) -> Iterator[Row]:
    """the rating of each level, from matches against the two below it"""
    for game in settings.only:
        pairs = [(at, at - gap) for at in range(len(STEPS)) for gap in (1, 2) if at >= gap]
        results = {
            pair: play(game, pair, games_for(game, pair, settings), settings) for pair in pairs
        }
        fit = Fit(results, find_game(game).seats[0])
        gaps = [fit.lead(at, at - 1) for at in range(1, len(STEPS))]
        leads = [fit.lead(at, at - 2) for at in range(2, len(STEPS))]
        ratings = [round(LOWEST_RATING + fit.lead(at, 0).value) for at in range(len(STEPS))]
        yield Row(
            f"{game}: from {STEPS[0]} to {STEPS[-1]}",
            fit.lead(len(STEPS) - 1, 0),
            ELO,
            notes=(f"{sum(map(len, results.values())):,} games give the ratings {tuple(ratings)}",),
        )
        widest = max(gaps, key=lambda gap: gap.value)
        yield Row(f"{game}: the widest gap", widest, ELO, WIDEST_GAP, _listed(gaps))
        least = min(lead.low for lead in leads)
        measure = f"{game}: the least lower bound of a lead over the step two below"
        yield Row(measure, least, ELO, Target(0), _listed(leads))


def games_for(game: str, pair: tuple[int, int], settings: Settings) -> range:
    usual = next(count for step, count in GAMES[game].items() if pair[0] < step)
    return range(settings.games or usual)


def play(game: str, pair: tuple[int, int], numbers: range, settings: Settings) -> list[float]:
    """The stronger takes each seat in turn, and the weaker all the others."""
    upper, lower = pair
    stronger = STAND_INS.get((game, STEPS[upper]), STEPS[upper])
    bots = [stronger, *[STEPS[lower]] * (find_game(game).seats[0] - 1)]
    seed = settings.first_seed + upper * len(STEPS) + lower
    setting = {"bots": bots, "players": None, "name": None}
    match = design(game, setting, (), seed, None, DEFAULT_SECONDS)
    with closing(pool_opener(settings.workers, None)(Job(match, False), len(numbers))) as pool:
        return list(scores(pool, match, numbers, lambda games: None))


class Fit:
    """The likeliest ratings. Their errors come from how the scores really vary, draws included."""

    def __init__(self, results: Results, seats: int) -> None:
        self._steps = np.eye(1 + max(upper for upper, _ in results))[:, 1:]  # The first is fixed.
        signs = np.array([self._steps[upper] - self._steps[lower] for upper, lower in results])
        # One even game more in each match keeps a clean sweep finite.
        games = np.array([len(played) + 1 for played in results.values()])
        points = np.array([sum(played) + 1 / seats for played in results.values()])
        self._strengths: NDArray[np.float64] = np.zeros(signs.shape[1])
        for _ in range(30):
            chances = 1 / (1 + (seats - 1) * np.exp(-signs @ self._strengths))
            inverse = np.linalg.inv(signs.T * (games * chances * (1 - chances)) @ signs)
            self._strengths += inverse @ signs.T @ (points - games * chances)
        spreads = [
            0.5 + sum((score - chance) ** 2 for score in played)
            for played, chance in zip(results.values(), chances, strict=True)
        ]
        self._covariance = inverse @ (signs.T * spreads @ signs) @ inverse

    def lead(self, upper: int, lower: int) -> Estimate:
        sign = ELO_UNIT * (self._steps[upper] - self._steps[lower])
        value, error = float(sign @ self._strengths), float(sign @ self._covariance @ sign) ** 0.5
        return Estimate(value, value - Z * error, value + Z * error)


def _listed(leads: Sequence[Estimate]) -> tuple[str, ...]:
    steps = STEPS[-len(leads) :]
    return tuple(f"{step}: {show(lead, ELO)}" for step, lead in zip(steps, leads, strict=True))


def even(settings: Settings) -> Iterator[Row]:
    """players of every fixed strength, in their first eight even matches"""
    for game in settings.only:
        players = even_matches(game, settings.games or 4000, 9)
        found = [float(any(map(is_even, chances[:8]))) for chances in players]
        yield Row(f"{game}: met an even opponent", share(found), PERCENT)
        ninth = [chances[8] for chances in players]
        yield Row(
            f"{game}: the ninth is even", share([float(is_even(it)) for it in ninth]), PERCENT
        )
        yield Row(f"{game}: mean score against the ninth", mean(ninth), PERCENT)


def is_even(score: float) -> bool:
    return EVEN[0] <= score <= EVEN[1]


def even_matches(game: str, players: int, games: int) -> list[list[float]]:
    """For each player, from the weakest up, his expected score against each opponent in turn.

    The page's own code picks the opponents, and results are drawn by the ratings.
    """
    found = find_game(game)
    ratings = found.engine.ladder.ratings
    given = {
        "ladder": [{"rating": rating} for rating in ratings],
        "seats": found.seats[0],
        "strengths": np.linspace(ratings[0], ratings[-1], players).tolist(),
        "luck": np.random.default_rng(1).random((players, games)).tolist(),
    }
    script = subprocess.run(
        [WEB / "node_modules/.bin/esbuild", "--bundle", "--platform=node"],
        input=_SIMULATION,
        cwd=WEB,
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    answer = subprocess.check_output(["node", "-e", script], input=json.dumps(given), text=True)
    return list(json.loads(answer))


_SIMULATION = """
import { readFileSync } from "node:fs";
import { nearest, ratings } from "./src/screens/even/rating";

const { ladder, seats, strengths, luck } = JSON.parse(readFileSync(0, "utf8"));
const careers = strengths.map((strength, player) => {
  const games = [];
  return luck[player].map((roll) => {
    const against = nearest(ladder, ratings(ladder, seats, games).at(-1)).rating;
    const odds = 10 ** ((strength - against) / 400);
    games.push({ against, score: Number(roll < odds / (odds + seats - 1)) });
    return odds / (odds + 1);
  });
});
console.log(JSON.stringify(careers));
"""
