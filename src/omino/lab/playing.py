"""Playing the games and counting what happens. Every bot goes through this one loop."""

from __future__ import annotations

import random
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from omino import games
from omino.bots.players import BuiltIn, Player, fault
from omino.core.effects import Effect
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.parts.referee import Stepper, referee_of
from omino.core.parts.tally import tally_of
from omino.files import records
from omino.lab.experiment import Experiment, Variant, seated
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
        results = [runner.play(variant, number) for variant in job.experiment.variants]
        lines.append(line_of(number, [played for played, _ in results]))
        kept.append([record for _, record in results if record])
    return Batch(lines, kept, perf_counter() - began)


class _Runner:
    def __init__(self, job: Job) -> None:
        self._experiment, self._keeps_records = job.experiment, job.keeps_records
        game = job.experiment.game
        if all(known.name != game.name for known in games.all_games()):
            games.register(game)  # One that only the calling program had registered.
        self._referee, self._tally = referee_of(game), tally_of(game)

    def play(self, variant: Variant, number: int) -> tuple[Played, dict[str, Any] | None]:
        experiment = self._experiment
        dealer = random.Random(experiment.seed_of(number))
        start = experiment.game.deal(variant.seats, variant.options, dealer)
        stepper, players = self._referee(start), seated(variant.players, number)
        only_ours = all(isinstance(player, BuiltIn) for player in players)
        with nullcontext() if only_ours else _seeded_dice(experiment.seed_of(number, -1)):
            played = self._to_the_end(stepper, players, number)
        if not self._keeps_records:
            return played, None
        return played, records.describe(start, [bot.name for bot in players], stepper.played)

    def _to_the_end(self, stepper: Stepper, players: Sequence[Player], number: int) -> Played:
        choosers = []
        for seat, player in enumerate(players):
            try:
                choosers.append(player.sit(self._experiment.seed_of(number, seat)))
            except (Exception, SystemExit) as error:
                raise self._failure("raised", player, number, stepper, fault(error)) from error
        effects: list[Effect] = []
        standings, choices, opens_turn = [], 0, self._tally.opens_turn
        while (mover := stepper.to_move) is not None:
            view = stepper.view()
            if opens_turn(view):
                standings.append(stepper.scores)
                choices += len(view.legal_moves())
            try:
                move = choosers[mover](view)
            except (Exception, SystemExit) as error:
                raise self._failure(
                    "raised", players[mover], number, stepper, fault(error)
                ) from error
            try:
                effects += stepper.play(move)
            except IllegalMove as refusal:
                cause = say("played", move=quote(move)).because(refusal.message)
                raise self._failure("illegal", players[mover], number, stepper, cause) from None
        outcome = stepper.outcome
        assert outcome is not None
        played = Played(
            ranks=outcome.ranks,
            reason=outcome.reason,
            moves=len(stepper.played),
            turns=len(standings),
            choices=choices,
            lead_changes=lead_changes([*standings, stepper.scores]),
            events=Counter(filter(None, map(self._tally.event_of, effects))),
        )
        if played.is_draw:
            return played
        winner, halfway = outcome.ranks.index(1), standings[len(standings) // 2 :][:1]
        return played._replace(
            margin=margin(stepper.scores, winner),
            comeback=sum(is_last(scores, winner) for scores in halfway),
        )

    def _failure(
        self, case: str, player: Player, number: int, stepper: Stepper, cause: Message
    ) -> InvalidInput:
        seed, move = self._experiment.seed_of(number), len(stepper.played) + 1
        where = say(f"bot_failed.{case}", bot=player.name, game=number, seed=seed, move=move)
        return InvalidInput(where.because(cause))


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
