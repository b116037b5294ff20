"""A table at one version."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from omino.bots import HUMAN, SUBSTITUTE
from omino.core.effects import Effect, Ended
from omino.core.errors import InvalidInput
from omino.core.game import Game, Move, State, View
from omino.core.outcome import Outcome, with_last
from omino.tables.clocks import Clocks
from omino.tables.events import Forfeit, Forfeited, Offered, Rematched
from omino.tables.presence import HOST
from omino.tables.setup import Seat, Setup
from omino.text.messages import Message

Status = Literal["waiting", "playing", "over"]

CHECKPOINT_PLIES = 256


@dataclass(frozen=True, slots=True, repr=False)
class Play:
    """A move that was made. ``turn`` is whose turn it fell in, and ``effects`` is JSON."""

    seat: int
    turn: int
    move: str
    concealed: str
    effects: str
    reveals: bool
    #: The state before it, kept once in ``CHECKPOINT_PLIES`` to bound the cost of going back.
    checkpoint: State | None
    #: The clocks as it was made, before any increment.
    remaining: tuple[float, ...] | None

    def as_seen_by(self, seat: int | None) -> str:
        return self.move if seat == self.seat else self.concealed


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that happened beside the moves, after ``ply`` of them."""

    version: int
    ply: int
    message: Message


@dataclass(frozen=True, repr=False)
class Table:
    id: str
    game: Game
    setup: Setup
    seats: tuple[Seat, ...]
    state: State
    clocks: Clocks | None
    host_digest: str
    #: Whether the clocks wait until everyone is there.
    gathering: bool
    version: int = 0
    #: The version at which a token last gained or lost its role.
    seating: int = 0
    plays: tuple[Play, ...] = ()
    forfeits: tuple[Forfeited, ...] = ()
    stand_ins: frozenset[int] = frozenset()
    #: The stand-ins whose owners were connected, and so do not come back by connecting.
    idle: frozenset[int] = frozenset()
    #: An outcome that the table gave, as opposed to the rules.
    verdict: Outcome | None = None
    offer: Offered | None = None
    notices: tuple[Notice, ...] = ()
    rematch: Rematched | None = None
    #: What each seat is shown of this version, worked out once.
    sights: dict[int | None, dict[str, Any]] = field(default_factory=dict, init=False)

    @property
    def ply(self) -> int:
        return len(self.plays)

    @cached_property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.name is None]

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.verdict or self.free_seats:
            return self.verdict
        by_the_rules = self.state.outcome
        return by_the_rules and self.with_forfeits_last(by_the_rules)

    @property
    def status(self) -> Status:
        return "waiting" if self.free_seats else "over" if self.outcome else "playing"

    @cached_property
    def to_move(self) -> int | None:
        return self.state.to_move if self.status == "playing" else None

    @cached_property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]

    @property
    def allows_hints(self) -> bool:
        """One person among bots wrongs nobody by taking them."""
        return self.setup.hints or len(self.people) == 1

    @cached_property
    def contenders(self) -> list[int]:
        """The people who have not forfeited."""
        return [seat for seat in self.people if self.forfeit(seat) is None]

    @cached_property
    def attendants(self) -> list[int]:
        """The people who make their own moves."""
        return [seat for seat in self.contenders if seat not in self.stand_ins]

    @cached_property
    def bot_to_move(self) -> str | None:
        """The bot that the server must now play. Bots left alone in an endless game wait."""
        if self.to_move is None or self.to_move in self.attendants:
            return None
        if not self.attendants:
            try:
                self.game.check_unattended(self.state)
            except InvalidInput:
                return None
        kind = self.seats[self.to_move].kind
        return SUBSTITUTE if kind == HUMAN else kind

    @property
    def deadline(self) -> float | None:
        return self.clocks.deadline if self.clocks else None

    def forfeit(self, seat: int) -> Forfeit | None:
        return next((lost.reason for lost in self.forfeits if lost.seat == seat), None)

    def seat_of(self, digest: str | None) -> int | None:
        digests = [seat.digest for seat in self.seats]
        return digests.index(digest) if digest and digest in digests else None

    def role_of(self, digest: str | None) -> int | None:
        """A seat, or ``HOST``."""
        return HOST if digest == self.host_digest else self.seat_of(digest)

    def with_forfeits_last(self, outcome: Outcome) -> Outcome:
        """Whoever forfeited ranks below the others, and the first to do so lowest."""
        return with_last(outcome, [lost.seat for lost in self.forfeits])

    def effects(self, view: View, move: Move) -> Sequence[Effect]:
        """What a move does at this table, where a forfeited seat cannot win."""
        effects = view.effects(move)
        if not self.forfeits:
            return effects
        return [
            Ended(self.with_forfeits_last(effect.outcome).ranks, effect.reason)
            if isinstance(effect, Ended)
            else effect
            for effect in effects
        ]

    def state_at(self, ply: int) -> State:
        """The state in which the move of this ply was made."""
        first = ply - ply % CHECKPOINT_PLIES
        state = self.plays[first].checkpoint
        assert state is not None
        for play in self.plays[first:ply]:
            state = state.play(play.move)
        return state


def turn_of(state: State) -> int | None:
    """Whose turn it is. A game in which others decide within a turn says so by ``turn``."""
    turn: int | None = getattr(state, "turn", state.to_move)
    return turn
