"""The tuned networks, as ``benchmarks/tune_kuixomino.py`` writes them."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from math import tanh
from pathlib import Path

from omino.games.kuixomino.engine.evaluation import Network
from omino.games.kuixomino.rules.options import Options

SHIPPED = Path(__file__).with_name("weights.json")
SHIPPED_FOR_SINGLE_SHIFTS = SHIPPED.with_name("weights_single_shifts.json")
SHIPPED_FOR_RACE = SHIPPED.with_name("weights_race.json")


@dataclass(frozen=True, slots=True)
class Tuning:
    """A network, and how its scores read as progress and as results in self-play."""

    network: Network
    score_per_line: float
    score_per_log_odds: float

    @staticmethod
    def of(options: Options) -> Tuning:
        """With ``single_shifts`` a lead is harder to stop, and in a race it need only be kept."""
        if options.single_shifts:
            return Tuning.read(SHIPPED_FOR_SINGLE_SHIFTS)
        race = options.stall_result == "leader" and options.stall_turns
        return Tuning.read(SHIPPED_FOR_RACE if race else SHIPPED)

    @staticmethod
    @cache
    def read(path: Path) -> Tuning:
        stored = json.loads(path.read_text(encoding="utf-8"))
        network = Network(stored["facts"], stored["score"], stored["stall"])
        return Tuning(network, stored["score_per_line"], stored["score_per_log_odds"])

    def chance(self, score: int) -> float:
        return (1 + tanh(score / self.score_per_log_odds / 2)) / 2
