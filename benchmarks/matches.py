"""Games between programs, through the public interface and refereed by the readable rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from time import process_time
from typing import Any, Protocol

import omino
from benchmarks.baselines import baseline
from omino import Move, Outcome, State

#: Gives the move in a state, and the processor time that it took.
Chooser = Callable[[State], tuple[Move | str, float]]


class Player(Protocol):
    def sit(self, seed: int) -> Chooser: ...


@dataclass(frozen=True)
class Bot:
    name: str
    seconds: float | None = None
    nodes: int | None = None

    def sit(self, seed: int) -> Chooser:
        bot = omino.bot(self.name, seed)

        def choose(state: State) -> tuple[Move, float]:
            view = state.view(state.to_move)
            began = process_time()
            move = bot.choose(view, seconds=self.seconds, nodes=self.nodes)
            return move, process_time() - began

        return choose


@dataclass(frozen=True)
class CSearch:
    """Its time is that of the search alone, without the start of its process."""

    depth: int

    def sit(self, seed: int) -> Chooser:
        dice = Random(seed)

        def choose(state: State) -> tuple[str, float]:
            answer = baseline.run(state.position(), "search", self.depth, dice.getrandbits(32))
            return answer["move"], answer["seconds"]

        return choose


@dataclass(frozen=True)
class Played:
    """A finished game. ``times`` holds, for each seat, the time of each of its moves."""

    outcome: Outcome
    scores: tuple[int, ...]
    times: tuple[list[float], ...]

    @property
    def moves(self) -> int:
        return sum(map(len, self.times))

    def win(self, seat: int) -> float:
        """A shared first place, a draw included, is that fraction of a win."""
        winners = self.outcome.winners
        return (seat in winners) / len(winners)


def play(state: State, players: Sequence[Player], seed: int) -> Played:
    choosers = [player.sit(seed * len(players) + seat) for seat, player in enumerate(players)]
    times: tuple[list[float], ...] = tuple([] for _ in players)
    while (seat := state.to_move) is not None:
        move, seconds = choosers[seat](state)
        times[seat].append(seconds)
        state = state.play(move)
    assert state.outcome is not None
    return Played(state.outcome, state.scores, times)


@dataclass(frozen=True)
class Match:
    """One challenger, with its rival in every other seat."""

    game: str
    players: int
    challenger: Player
    rival: Player
    options: Mapping[str, Any] = field(default_factory=dict)

    def play_deal(self, seed: int) -> list[Played]:
        """The same deal once for each seat: the challenger has seat N in game N."""
        start = omino.new_game(self.game, players=self.players, seed=seed, **self.options)
        seats = range(self.players)
        return [
            play(
                start,
                [self.challenger if seat == own else self.rival for seat in seats],
                seed * self.players + own,
            )
            for own in seats
        ]


def challenger_score(deal: Sequence[Played]) -> float:
    return sum(played.win(seat) for seat, played in enumerate(deal)) / len(deal)
