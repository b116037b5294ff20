"""Reviews of games between the lower levels: their reasons, their time and their false alarms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import sqrt
from statistics import fmean, median
from time import process_time

import omino
from benchmarks.intervals import Estimate, share
from benchmarks.positions import record_of
from benchmarks.referees import kokagne, kuixomino
from benchmarks.report import PERCENT, Row, Target
from benchmarks.settings import Settings
from benchmarks.trials import play_deals
from omino.coach.plain import coach_of
from omino.coach.reviews import FULL_LENGTH, Reviewer
from omino.core.engine import LEVELS
from omino.core.parts.coach import ERRORS, FAULTS, VAGUE, Judgement
from omino.games import find_game
from omino.text.messages import Message

PAIRS = tuple(product(LEVELS[:3], repeat=2))
GAMES = 36
SECONDS = "{:.1f} s"
#: The second opinion on an error has so many times the nodes.
SCRUTINY = 4
#: True and checked, but too little to learn from: a plan that is not yet a threat, or only that a
#: pawn could have gone forward, or that another tile could have been given.
THIN = ("missed.prepares", "missed.advances", "keeps_poor")
REFEREES = {"kokagne": kokagne.tells_apart, "kuixomino": kuixomino.tells_apart}


@dataclass(frozen=True)
class Reviewed:
    """The kind of each error's reason, and how many errors a deeper look calls sound moves.

    ``misleading`` has the kinds of the reasons that do not tell the played move from the best.
    """

    codes: tuple[str, ...]
    misleading: tuple[str, ...]
    cleared: int
    moves: int
    seconds: float

    @property
    def concrete(self) -> int:
        return sum(not code.startswith((VAGUE, *THIN)) for code in self.codes)

    @property
    def facts(self) -> int:
        return sum(code != VAGUE for code in self.codes)


def reviews(settings: Settings) -> Iterator[Row]:
    """the reasons that a review gives for errors of the three lower levels, and its time"""
    for game in settings.only:
        nodes = round(coach_of(game).review_nodes * (settings.fraction or 1))
        games = play_deals(
            partial(_review, game, nodes),
            [lambda reviewed: reviewed.concrete / max(len(reviewed.codes), 1)],
            replace(settings, games=settings.games or GAMES),
        )
        errors = [len(reviewed.codes) for reviewed in games]
        codes = Counter(code for reviewed in games for code in reviewed.codes)
        yield Row(
            f"{game}: mistakes and blunders with a concrete reason",
            pooled([reviewed.concrete for reviewed in games], errors),
            PERCENT,
            Target(0.9),
            notes=(
                f"{sum(errors)} of them in {len(games)} games; not counted: {codes[VAGUE]} vague, "
                f"{sum(count for code, count in codes.items() if code.startswith(THIN))} thin",
                ", ".join(f"{code} {count}" for code, count in codes.most_common()),
            ),
        )
        yield Row(
            f"{game}: those with any checked fact, thin ones included",
            pooled([one.facts for one in games], errors),
            PERCENT,
        )
        yield contrast(game, games)
        yield Row(
            f"{game}: those that {SCRUTINY} times the search calls good or best",
            pooled([reviewed.cleared for reviewed in games], errors),
            PERCENT,
        )
        lengths, times = [one.moves for one in games], [one.seconds for one in games]
        yield Row(
            f"{game}: the longest review, in processor time",
            max(times),
            SECONDS,
            Target(20, at_most=True),
            notes=(f"median {median(times):.1f} s; {min(lengths)} to {max(lengths)} moves",),
        )


def contrast(game: str, games: Sequence[Reviewed]) -> Row:
    """A vague reason claims nothing, so it counts neither way."""
    facts = [one.facts for one in games]
    refused = Counter(code for one in games for code in one.misleading)
    return Row(
        f"{game}: of those facts, the ones that tell the played move from the best",
        pooled([one.facts - len(one.misleading) for one in games], facts),
        PERCENT,
        notes=(
            f"{refused.total()} of {sum(facts)} do not",
            *(f"{code} {count}" for code, count in refused.most_common()),
        ),
    )


def misleading(record: omino.Record, errors: Mapping[int, Judgement]) -> tuple[str, ...]:
    """The kinds of the reasons, given by ply, that the game's referee refuses."""
    states, tells_apart = list(record.states()), REFEREES[record.start.game]
    return tuple(
        _kind(one.reason)
        for ply, one in errors.items()
        if one.reason.code != VAGUE
        and not tells_apart(states[ply], record.moves[ply], one.best, one.reason)
    )


def pooled(hits: Sequence[int], totals: Sequence[int]) -> Estimate:
    """The share of all errors. Those of one game are alike, which widens Wilson's interval."""
    trials = sum(totals)
    if not trials:
        return Estimate(0, 0, 1)
    alone = share([1] * sum(hits) + [0] * (trials - sum(hits)))
    value = alone.value
    between = fmean((hit - value * total) ** 2 for hit, total in zip(hits, totals, strict=True))
    within = fmean(totals) * value * (1 - value)
    wider = sqrt(max(between / within, 1)) if within else 1
    low, high = (value + wider * (end - value) for end in (alone.low, alone.high))
    return Estimate(value, max(low, 0), min(high, 1))


def _review(game: str, nodes: int, seed: int) -> Reviewed:
    record = _play(game, seed)
    began = process_time()
    judged = list(Reviewer(record, nodes).judge(range(len(record.moves))))
    seconds = process_time() - began
    errors = {ply: one for ply, _, one in judged if one.verdict in ERRORS}
    states, deeper = list(record.states()), SCRUTINY * nodes // max(len(judged), FULL_LENGTH)
    second = (
        coach_of(game).judge(states[ply].view(states[ply].to_move), record.moves[ply], deeper)
        for ply in errors
    )
    cleared = sum(one.verdict not in FAULTS for one in second)
    codes = tuple(_kind(one.reason) for one in errors.values())
    return Reviewed(codes, misleading(record, errors), cleared, len(judged), seconds)


def _kind(reason: Message) -> str:
    return reason.key.partition(".")[2].removesuffix(".out").removesuffix(".line")


def _play(game: str, seed: int) -> omino.Record:
    """Every pair of levels in turn, in alternate seats, at every size of table."""
    sizes, pair = find_game(game).seats, PAIRS[seed % len(PAIRS)]
    start = omino.new_game(game, players=sizes[seed % len(sizes)], seed=seed)
    bots = [omino.bot(pair[seat % 2], seed + seat) for seat in range(start.players)]
    return record_of(start, bots)
