"""The tuned network, as ``benchmarks/tune_kuixomino.py`` writes it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from math import tanh
from pathlib import Path

from omino.games.kuixomino.engine.evaluation import Network

SHIPPED = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Tuning:
    """A network, and how its scores read as progress and as results in self-play."""

    network: Network
    score_per_line: float
    score_per_log_odds: float

    @classmethod
    def read(cls, path: Path = SHIPPED) -> Tuning:
        stored = json.loads(path.read_text(encoding="utf-8"))
        network = Network(stored["facts"], stored["score"], stored["stall"])
        return cls(network, stored["score_per_line"], stored["score_per_log_odds"])

    def chance(self, score: int) -> float:
        return (1 + tanh(score / self.score_per_log_odds / 2)) / 2
