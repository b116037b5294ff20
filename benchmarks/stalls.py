"""Kuixomino ``expert`` against itself: how often it stalls, and which rule would help."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import omino
from benchmarks.intervals import share
from benchmarks.matches import Bot, Chooser, Match, Played, play
from benchmarks.report import PERCENT, Row, Target, show
from benchmarks.settings import Settings
from benchmarks.strength import at_fraction, contest
from benchmarks.trials import MARGIN, play_deals
from omino.core.engine import Budget
from omino.games import find_game
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.levels import EXPERT
from omino.games.kuixomino.engine.search import Search
from omino.games.kuixomino.engine.weights import SHIPPED, Tuning

GAME = "kuixomino"
FRACTION = 1 / 100

SINGLE_SHIFTS = {"single_shifts": True}
BESIDE_SINGLE_SHIFTS: tuple[Mapping[str, Any], ...] = (
    {},
    {"stall_turns": 200},
    {"mobile_column": True},
)
MOST_STALLS = Target(0.25, at_most=True)
RETUNED_FRACTION = 1 / 1000

OTHER_RULES: tuple[Mapping[str, Any], ...] = (
    {"pawns_to_win": 2},
    {"pawns_to_win": 1},
    {"mobile_column": True},
    {"exit_bonus": True},
    {"stall_turns": 200},
)
OTHER_RULES_FRACTION = 1 / 400
OTHER_RULES_MARGIN = 0.10  # Enough to tell a cure, in a quarter of the games.


def stalls(settings: Settings) -> Iterator[Row]:
    """Kuixomino expert against itself, under the default and the race rule"""
    if GAME in settings.only:
        yield _self_play("the default rules", {}, settings, FRACTION, MARGIN)
        yield _self_play(
            "the race rule", find_game(GAME).presets["race"], settings, FRACTION, MARGIN
        )


def single_shifts(settings: Settings) -> Iterator[Row]:
    """the same under single_shifts, alone and beside another option"""
    if GAME in settings.only:
        for beside in BESIDE_SINGLE_SHIFTS:
            options = {**SINGLE_SHIFTS, **beside}
            row = _self_play(_named(options), options, settings, FRACTION, OTHER_RULES_MARGIN)
            yield replace(row, target=MOST_STALLS)


def retuned(settings: Settings) -> Iterator[Row]:
    """under single_shifts, the network tuned for it against that of the book's game"""
    if GAME in settings.only:
        expert = at_fraction(GAME, "expert", settings.fraction or RETUNED_FRACTION)
        match = Match(GAME, 2, expert, BookExpert(expert.nodes), SINGLE_SHIFTS)
        measure = f"{GAME}: under single_shifts, expert's own network against the book's"
        yield contest(measure, match, Target(0.5), settings, f"{expert.nodes:,} nodes each")


@dataclass(frozen=True)
class BookExpert:
    """``expert``, judging by the network of the book's game whatever the rules."""

    nodes: int | None

    def sit(self, seed: int) -> Chooser:
        dice, network, budget = Random(seed), Tuning.read(SHIPPED).network, Budget(self.nodes)

        def choose(state: Any) -> tuple[omino.Move, float]:
            began, position = process_time(), Position.of(state)
            search = Search(position, network, EXPERT.style, budget, dice.getrandbits(64))
            return position.written(search.best_move()[0]), process_time() - began

        return choose


def cures(settings: Settings) -> Iterator[Row]:
    """the same, more roughly, under other rules that might cure stalls"""
    if GAME in settings.only:
        for options in OTHER_RULES:
            yield _self_play(
                _named(options), options, settings, OTHER_RULES_FRACTION, OTHER_RULES_MARGIN
            )


def _named(options: Mapping[str, Any]) -> str:
    return ", ".join(f"{option}={value}" for option, value in options.items())


def _self_play(
    rules: str, options: Mapping[str, Any], settings: Settings, usual_fraction: float, margin: float
) -> Row:
    fraction = settings.fraction or usual_fraction
    expert = at_fraction(GAME, "expert", fraction)
    measures = (_stalled, _drawn, _first_won, _first_score, _level_stall)
    games = play_deals(partial(_play, expert, options), measures, settings, margin=margin)
    stalled, drawn, won, score, level = (share([of(game) for game in games]) for of in measures)
    return Row(
        f"{GAME}: expert against itself stalls, under {rules}",
        stalled,
        PERCENT,
        notes=(
            f"drawn {show(drawn, PERCENT)}; stalled with equal progress, "
            f"which leader would not decide, {show(level, PERCENT)}",
            f"the first player wins {show(won, PERCENT)} "
            f"and scores {show(score, PERCENT)} with a draw as half",
            f"{len(games)} games of {fmean(game.moves for game in games):.0f} moves, "
            f"at {fraction:.2%} of its budget: {expert.nodes:,} nodes",
        ),
    )


def _play(expert: Bot, options: Mapping[str, Any], seed: int) -> Played:
    return play(omino.new_game(GAME, seed=seed, **options), (expert, expert), seed)


def _stalled(game: Played) -> float:
    return game.outcome.reason == "stall"


def _drawn(game: Played) -> float:
    return len(game.outcome.winners) > 1


def _first_won(game: Played) -> float:
    return game.outcome.winners == (0,)


def _first_score(game: Played) -> float:
    return game.win(0)


def _level_stall(game: Played) -> float:
    return _stalled(game) and game.scores[0] == game.scores[1]
