"""Matches: ``expert`` and ``beginner`` against the fixed opponents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from benchmarks.intervals import share
from benchmarks.matches import Bot, CSearch, Match, Played, challenger_score
from benchmarks.report import PERCENT, Row, Target
from benchmarks.settings import Settings
from benchmarks.trials import play_deals
from omino.games import find_game

EXPERT = Bot("expert", seconds=0.05)
C_DEPTH = 9
AGAINST_C = Target(0.75)
AGAINST_GREEDY = {3: Target(0.50), 4: Target(0.36)}


def against_c(settings: Settings) -> Iterator[Row]:
    """Kuixomino expert against the C search"""
    if "kuixomino" in settings.only:
        match = Match("kuixomino", 2, EXPERT, CSearch(C_DEPTH))
        measure = f"expert at {EXPERT.seconds} s against the C search at depth {C_DEPTH}"
        yield contest(measure, match, AGAINST_C, settings)


def against_greedy(settings: Settings) -> Iterator[Row]:
    """Kokagne expert against greedy, with 3 and 4 players"""
    if "kokagne" in settings.only:
        for players, target in AGAINST_GREEDY.items():
            match = Match("kokagne", players, EXPERT, Bot("greedy"))
            measure = f"expert at {EXPERT.seconds} s against greedy, {players} players"
            yield contest(measure, match, target, settings)


def beginner(settings: Settings) -> Iterator[Row]:
    """beginner, which should beat random and lose to greedy"""
    for game in settings.only:
        players = find_game(game).seats[0]
        for rival, at_most in (("random", False), ("greedy", True)):
            match = Match(game, players, at_fraction(game, "beginner", 1), Bot(rival))
            yield contest(
                f"beginner against {rival}", match, Target(1 / players, at_most), settings
            )


def own_nodes(game: str, level: str) -> int:
    nodes = find_game(game).engine.budget(level).nodes
    assert nodes is not None
    return max(nodes, 1)


def at_fraction(game: str, level: str, fraction: float) -> Bot:
    """With nodes alone, and so without the cap on time that would tie it to this machine."""
    return Bot(level, nodes=round(fraction * own_nodes(game, level)))


def contest(measure: str, match: Match, target: Target, settings: Settings, *notes: str) -> Row:
    deals = play_deals(match.play_deal, [challenger_score], settings, games_per_deal=match.players)
    return scored(measure, match, target, deals, *notes)


def scored(
    measure: str, match: Match, target: Target, deals: list[list[Played]], *notes: str
) -> Row:
    games = [(seat, played) for deal in deals for seat, played in enumerate(deal)]
    results = Counter(played.win(seat) for seat, played in games)
    own_times, rival_times = list[float](), list[float]()
    for own, played in games:
        for seat, times in enumerate(played.times):
            (own_times if seat == own else rival_times).extend(times)
    return Row(
        f"{match.game}: {measure}",
        share([challenger_score(deal) for deal in deals]),
        PERCENT,
        target,
        (
            f"{len(games)} games, {len(deals)} deals from each of {match.players} seats: "
            f"{results[1]} won, {len(games) - results[1] - results[0]} shared, {results[0]} lost; "
            f"{fmean(played.moves for _, played in games):.0f} moves a game",
            f"mean processor time a move: {1000 * fmean(own_times):.2f} ms "
            f"against {1000 * fmean(rival_times):.2f} ms",
            *notes,
        ),
    )
