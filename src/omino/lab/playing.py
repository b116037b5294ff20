"""Playing the games and counting what happens. Every bot goes through this one loop."""

from __future__ import annotations

import random
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from omino import games
from omino.bots import BASELINES
from omino.bots.players import BuiltIn, Player, fault
from omino.core import arguments
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import Move
from omino.core.parts.referee import Referee, referee_of
from omino.files import records
from omino.lab.experiment import Experiment, seated
from omino.lab.journal import Played, line_of
from omino.text.messages import Message, quote
from omino.text.scopes import lab as say

_dice_in_use = threading.Lock()


@dataclass(frozen=True)
class Job:
    experiment: Experiment
    keeps_records: bool


class Batch(NamedTuple):
    """For each game, its line of the journal and its record in each variant, if those are kept."""

    lines: list[bytes]
    records: list[list[dict[str, Any]]]
    seconds: float


def play_batch(job: Job, numbers: range) -> Batch:
    began, runner, lines, kept = perf_counter(), _Runner(job), [], []
    for number in numbers:
        results = [runner.play(which, number) for which in range(len(job.experiment.variants))]
        lines.append(line_of(number, [played for played, _ in results]))
        kept.append([record for _, record in results if record])
    return Batch(lines, kept, perf_counter() - began)


class _Runner:
    def __init__(self, job: Job) -> None:
        self._experiment, self._keeps_records = job.experiment, job.keeps_records
        game = job.experiment.game
        if all(known.name != game.name for known in games.all_games()):
            games.register(game)  # One that only the calling program had registered.
        self._referees = [referee_of(game, it.seats, it.options) for it in job.experiment.variants]

    def play(self, which: int, number: int) -> tuple[Played, dict[str, Any] | None]:
        experiment, variant = self._experiment, self._experiment.variants[which]
        dealer = random.Random(experiment.seed_of(number))
        start = experiment.game.deal(variant.seats, variant.options, dealer)
        referee, players = self._referees[which](start), seated(variant.players, number)
        moves: list[Move] = []
        only_ours = all(isinstance(player, BuiltIn) for player in players)
        with nullcontext() if only_ours else _seeded_dice(experiment.seed_of(number, -1)):
            played = self._to_the_end(referee, players, number, moves)
        if not self._keeps_records:
            return played, None
        return played, records.describe(start, [bot.name for bot in players], moves)

    def _to_the_end(
        self, referee: Referee, players: Sequence[Player], number: int, moves: list[Move]
    ) -> Played:
        choosers = []
        for seat, player in enumerate(players):
            try:
                choosers.append(_sit(player, referee, self._experiment.seed_of(number, seat)))
            except (Exception, SystemExit) as error:
                raise self._failure("raised", player, number, moves, fault(error)) from error
        standings, choices = [], 0
        while (mover := referee.to_move) is not None:
            if referee.opens_turn:
                standings.append(referee.scores)
                choices += referee.choices
            try:
                move = choosers[mover]()
            except (Exception, SystemExit) as error:
                raise self._failure(
                    "raised", players[mover], number, moves, fault(error)
                ) from error
            try:
                moves.append(referee.play(move))
            except IllegalMove as refusal:
                cause = say("played", move=quote(move)).because(refusal.message)
                raise self._failure("illegal", players[mover], number, moves, cause) from None
        outcome = referee.outcome
        assert outcome is not None
        played = Played(
            ranks=outcome.ranks,
            reason=outcome.reason,
            moves=len(moves),
            turns=len(standings),
            choices=choices,
            lead_changes=lead_changes([*standings, referee.scores]),
            events=referee.events,
        )
        if played.is_draw:
            return played
        winner, halfway = outcome.ranks.index(1), standings[len(standings) // 2 :][:1]
        return played._replace(
            margin=margin(referee.scores, winner),
            comeback=sum(is_last(scores, winner) for scores in halfway),
        )

    def _failure(
        self, case: str, player: Player, number: int, moves: Sequence[Move], cause: Message
    ) -> InvalidInput:
        seed, move = self._experiment.seed_of(number), len(moves) + 1
        where = say(f"bot_failed.{case}", bot=player.name, game=number, seed=seed, move=move)
        return InvalidInput(where.because(cause))


def _sit(player: Player, referee: Referee, seed: int) -> Callable[[], Move | str]:
    """A baseline is played by the referee, since its view would cost more than its move."""
    if isinstance(player, BuiltIn) and player.kind in BASELINES:
        return partial(referee.baseline, player.kind, arguments.generator(seed))
    choose = player.sit(seed)
    return lambda: choose(referee.view())


def lead_changes(standings: Sequence[tuple[int, ...]]) -> int:
    """How often the sole leader is another than the last one. A tie leaves the lead where it is."""
    changes, leader = 0, None
    for scores in standings:
        best = max(scores)
        if scores.count(best) == 1:
            changes += leader is not None and scores[leader] != best
            leader = scores.index(best)
    return changes


def margin(scores: Sequence[int], winner: int) -> int:
    """Over the next best. A short race can be won from behind, which is by no margin at all."""
    return max(0, scores[winner] - max([*scores[:winner], *scores[winner + 1 :]]))


def is_last(scores: Sequence[int], seat: int) -> bool:
    """Perhaps with others, but behind someone."""
    return scores[seat] == min(scores) < max(scores)


@contextmanager
def _seeded_dice(seed: int) -> Iterator[None]:
    """A user's bot may draw from the global generators, which a worker's threads share."""
    modules = [random, *filter(None, [getattr(sys.modules.get("numpy"), "random", None)])]
    with _dice_in_use:
        states = [random.getstate(), *(module.get_state() for module in modules[1:])]
        for module in modules:
            module.seed(seed % 2**32)
        try:
            yield
        finally:
            random.setstate(states[0])
            for module, state in zip(modules[1:], states[1:], strict=True):
                module.set_state(state)
