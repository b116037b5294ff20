"""What the command line may change in a run."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

FIRST_HELD_OUT_SEED = 1_000_000  # Lower seeds are for tuning.
GAMES = ("kuixomino", "kokagne")


@dataclass(frozen=True)
class Settings:
    """``games`` and ``fraction`` are None where each measure is to choose its own."""

    only: tuple[str, ...] = GAMES
    first_seed: int = FIRST_HELD_OUT_SEED
    workers: int = 1
    games: int | None = None
    fraction: float | None = None
    rounds: int = 12
    round_seconds: float = 0.25
    release: Path | None = None
