"""Tunes the Kuixomino evaluation by self-play, from nothing, and writes its weights.

    python -m benchmarks.tune_kuixomino [--single-shifts | --race] [FILE]

Each generation plays games against itself with a short search, then fits the network to what
those searches and the rest of each game showed. Everything is seeded. It needs NumPy and SciPy,
which `make bench` installs, and about eight minutes on one core. The house rules' networks start
from the shipped one of the book's game, and take about half as long.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from math import tanh
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array, vstack
from scipy.special import expit, log_expit

import omino
from omino.core.engine import Budget
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.evaluation import (
    BOOK_FACTS,
    FACT_UNIT,
    LEAD_PRIOR,
    SCORE_UNIT,
    SHAPE,
    Network,
    facts_of,
)
from omino.games.kuixomino.engine.levels import Style
from omino.games.kuixomino.engine.search import WON_SCORE, Search
from omino.games.kuixomino.engine.weights import (
    SHIPPED,
    SHIPPED_FOR_RACE,
    SHIPPED_FOR_SINGLE_SHIFTS,
)
from omino.games.kuixomino.rules.options import PRESETS

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Course:
    """How one of the shipped networks is taught."""

    path: Path
    generations: list[tuple[int, int]]  # The games of each, and the nodes of each of their moves.
    rules: tuple[dict[str, Any], ...] = ({},)  # The games take them in turn.
    trace: float = 0.9  # How much a board's target trusts the next board's over its own search.
    rate: float = 0.004


BOOK = Course(SHIPPED, [(600, 100)] * 4 + [(1000, 200)] * 3 + [(2000, 300)] * 10)
SINGLE_SHIFTS = Course(SHIPPED_FOR_SINGLE_SHIFTS, [(3000, 300)] * 6, ({"single_shifts": True},))
RACE = Course(
    SHIPPED_FOR_RACE,
    [(4000, 300)] * 2 + [(8000, 400)] * 2,
    (*[dict(PRESETS["race"])] * 11, {"stall_result": "leader", "stall_turns": 60}),
    trace=0.94,
    rate=0.002,
)

REMEMBERED = 5  # The network is fitted to this many of the latest generations.
CALIBRATION = (400, 3000)  # Games and nodes, to turn scores into chances.

EXPLORATION = 0.02  # The share of random moves.
DISCOUNT = 0.998  # So that a lead is worth more when the win is near.
STALL_WEIGHT = 0.1
BATCH = 1024
EPOCHS = 3
DECAY = 0.05


@dataclass(frozen=True)
class Game:
    """``scores`` are the search's, for the mover. ``explored`` says which moves ignored it."""

    seed: int
    options: dict[str, Any]
    moves: list[int]
    scores: list[int]
    explored: list[bool]

    def positions(self) -> list[Position]:
        positions = [Position.of(omino.new_game("kuixomino", seed=self.seed, **self.options))]
        for move in self.moves:
            positions.append(positions[-1].after(move))
        return positions


def mixed_options(rng: Random) -> dict[str, Any]:
    """Mostly the default game, with enough of each variant to learn how it differs."""
    return {
        "mobile_column": rng.random() < 0.1,
        "exit_bonus": rng.random() < 0.1,
        "blanks_removed": rng.choice((2, 3, 4)) if rng.random() < 0.1 else 0,
        "pawns_to_win": rng.choice((1, 2)) if rng.random() < 0.12 else 3,
        **(PRESETS["race"] if rng.random() < 0.15 else {}),
    }


def self_play(course: Course, network: Network, seed: int, nodes: int, exploration: float) -> Game:
    rng = Random(seed)
    game = Game(seed, mixed_options(rng) | course.rules[seed % len(course.rules)], [], [], [])
    [position] = game.positions()
    style, budget = Style(), Budget(nodes)
    while position.to_move is not None:
        move, score = Search(position, network, style, budget, rng.getrandbits(64)).best_move()
        game.explored.append(rng.random() < exploration)
        game.moves.append(rng.choice(position.moves()) if game.explored[-1] else move)
        game.scores.append(score)
        position = position.after(game.moves[-1])
    return game


@dataclass(frozen=True)
class Lessons:
    """A row for each board: its facts, the mover's lead, and the two targets."""

    facts: csr_array
    leads: Floats
    chances: Floats
    stalls: Floats

    @classmethod
    def of(cls, games: Iterable[Game], known: int, trace: float) -> Lessons:
        rows = (row for game in games for row in lesson_rows(game, trace))
        facts, *columns = zip(*rows, strict=True)
        starts = np.cumsum([0, *map(len, facts)], dtype=np.int32)
        held = np.concatenate(facts)
        matrix = csr_array((np.ones(len(held), np.float32), held, starts), (len(facts), known))
        return cls(matrix, *np.array(columns, np.float32))

    @classmethod
    def joined(cls, parts: Sequence[Lessons]) -> Lessons:
        columns = np.hstack([[part.leads, part.chances, part.stalls] for part in parts])
        return cls(vstack([part.facts for part in parts], format="csr"), *columns)

    def rows(self, rows: NDArray[np.int64]) -> Lessons:
        return Lessons(self.facts[rows], self.leads[rows], self.chances[rows], self.stalls[rows])


def lesson_rows(game: Game, trace: float) -> Iterator[tuple[NDArray[np.int16], int, float, bool]]:
    """From the end backward, blending each search with what followed it: TD(λ)."""
    *positions, last = game.positions()
    value = float(last.result(0))  # From -1 to 1, for seat 0.
    stalled = not value
    steps = zip(positions, game.scores, game.explored, strict=True)
    for position, score, explored in reversed(list(steps)):
        sign = -1 if position.to_move else 1
        searched = sign * tanh(score / SCORE_UNIT / 2)
        value = DISCOUNT * (searched if explored else trace * value + (1 - trace) * searched)
        if facts := facts_of(position):
            lead = position.progress[0] - position.progress[1]
            yield np.array(facts, np.int16), sign * lead, (1 + sign * value) / 2, stalled


class Learner:
    """The network in floating point, and Adam to fit it."""

    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)
        self.facts = self.rng.normal(0.01, 0.02, (BOOK_FACTS, SHAPE[1])).astype(np.float32)
        self.outputs = np.zeros((SHAPE[1], 2), np.float32)  # The score, and the chance of a stall.
        self.outputs[:, 0] = 0.2 * (-1) ** np.arange(SHAPE[1])

    def resume(self, stored: dict[str, Any], known: int) -> None:
        """From a network of the book's game. The other facts begin by weighing nothing."""
        self.facts = np.zeros((known, SHAPE[1]), np.float32)
        self.facts[:BOOK_FACTS] = np.array(stored["facts"]) / FACT_UNIT
        self.outputs[:] = np.transpose([stored["score"], stored["stall"]]) / SCORE_UNIT

    def fit(self, lessons: Lessons, top_rate: float) -> float:
        """Returns the mean squared error of the chances over the last pass."""
        weights = self.facts, self.outputs
        means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
        size = len(lessons.leads)
        order = np.concatenate([self.rng.permutation(size) for _ in range(EPOCHS)])
        batches = np.array_split(order, len(order) // BATCH)
        errors = []
        for step, rows in enumerate(batches, 1):
            rate = top_rate * min(step / 50, 1 - step / len(batches))
            error, slopes = self.slopes(lessons.rows(rows))
            errors.append(error)
            for layer, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += max(0.001, 1 / step) * (slope * slope + 1e-20 - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-5) + DECAY * layer)
        return float(np.mean(errors[-size // BATCH :]))

    def slopes(self, batch: Lessons) -> tuple[float, tuple[Floats, Floats]]:
        """The gradient of the chances' cross-entropy plus the stalls' squared error."""
        neurons = np.maximum(batch.facts @ self.facts, 0)
        outputs = neurons @ self.outputs
        misses = expit(outputs[:, 0] + LEAD_PRIOR / SCORE_UNIT * batch.leads) - batch.chances
        blame = np.stack([misses, STALL_WEIGHT * (outputs[:, 1] - batch.stalls)], axis=1) / BATCH
        by_fact = batch.facts.T @ (blame @ self.outputs.T * (neurons > 0))
        return float(np.mean(misses**2)), (by_fact, neurons.T @ blame)

    def rounded(self) -> dict[str, Any]:
        score, stall = np.rint(SCORE_UNIT * self.outputs.T).astype(int).tolist()
        facts = np.rint(FACT_UNIT * self.facts).astype(int).tolist()
        return {"score": score, "stall": stall, "facts": facts}


def scales(games: Iterable[Game]) -> dict[str, float]:
    """What a line of lead scores on average, and the scale at which scores best predict results."""
    rows = []
    for game in games:
        *positions, last = game.positions()
        for position, score in zip(positions, game.scores, strict=True):
            seat = position.to_move or 0
            lead = position.progress[seat] - position.progress[1 - seat]
            if abs(score) < WON_SCORE:
                rows.append((score, lead, (1 + last.result(seat)) / 2))
    scores, leads, results = np.array(rows).T

    def surprise(scale: float) -> float:
        odds = scores / scale
        return -float(np.mean(results * log_expit(odds) + (1 - results) * log_expit(-odds)))

    return {
        "score_per_line": round(float(scores @ leads / (leads @ leads)), 1),
        "score_per_log_odds": round(float(minimize_scalar(surprise, bounds=(32, 2048)).x), 1),
    }


def tune(course: Course) -> dict[str, Any]:
    seeds = count()  # They stay far below those of the deals on which strength is measured.
    learner, generations = Learner(), course.generations
    if course is not BOOK:
        known = SHAPE[0] if course is SINGLE_SHIFTS else BOOK_FACTS
        learner.resume(json.loads(SHIPPED.read_text(encoding="utf-8")), known)
    play = partial(self_play, course)
    lessons: list[Lessons] = []
    for generation, (size, nodes) in enumerate(generations, 1):
        network = Network(**learner.rounded())
        games = (play(network, seed, nodes, EXPLORATION) for seed in islice(seeds, size))
        lessons = [*lessons, Lessons.of(games, len(learner.facts), course.trace)][-REMEMBERED:]
        error = learner.fit(Lessons.joined(lessons), course.rate)
        print(f"generation {generation} of {len(generations)}: error {error:.5f}", flush=True)
    size, nodes = CALIBRATION
    network = Network(**learner.rounded())
    games = (play(network, seed, nodes, 0) for seed in islice(seeds, size))
    return scales(games) | learner.rounded()


def write(tuning: dict[str, Any], path: Path) -> None:
    """A fact to a line."""
    text = json.dumps(tuning, separators=(",", ":")).replace("],", "],\n")
    path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Tune the Kuixomino evaluation by self-play.")
    parser.add_argument("file", nargs="?", type=Path, help="where to write")
    house_rule = parser.add_mutually_exclusive_group()
    for flag, taught in (("--single-shifts", SINGLE_SHIFTS), ("--race", RACE)):
        house_rule.add_argument(
            flag, dest="course", action="store_const", const=taught, help="tune for that house rule"
        )
    asked = parser.parse_args()
    chosen = asked.course or BOOK
    write(tune(chosen), asked.file or chosen.path)
