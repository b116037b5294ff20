"""Ratings, by OpenSkill's Bradley–Terry model: a game counts against each of the other players."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

MODEL = BradleyTerryFull()
FIRST_POINTS = 1_500
#: So that a gap between settled ratings means about what it does on Elo's scale.
POINTS_A_UNIT = 30
PROVISIONAL_GAMES = 10


class Rating(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        return round(FIRST_POINTS + POINTS_A_UNIT * (self.mu - MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rate(before: Sequence[Rating], ranks: Sequence[int]) -> tuple[Rating, ...]:
    teams = MODEL.rate([[MODEL.rating(it.mu, it.sigma)] for it in before], ranks=[*ranks])
    return tuple(
        Rating(new.mu, new.sigma, old.games + 1) for old, [new] in zip(before, teams, strict=True)
    )
