"""A table at one version."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from omino.bots import HUMAN, SUBSTITUTE
from omino.core.effects import Ended
from omino.core.errors import InvalidInput
from omino.core.game import Game, State
from omino.core.outcome import Outcome, with_last
from omino.tables.clocks import Clocks
from omino.tables.events import Forfeit, Forfeited, Offered, Rematched
from omino.tables.plays import Choice, Choices, Play, choices_of
from omino.tables.presence import HOST
from omino.tables.setup import Seat, Setup
from omino.text.messages import Message

Status = Literal["waiting", "playing", "over"]

CHECKPOINT_PLIES = 256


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
    #: Whether an organiser has stopped the clocks. Moves may still be made.
    paused: bool = False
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

    @property
    def absent(self) -> list[int]:
        """Those who did not turn up for a tournament's game."""
        return sorted(lost.seat for lost in self.forfeits if lost.reason == "absent")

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

    @cached_property
    def choices(self) -> Choices:
        """Those of the person to move."""
        if self.to_move not in self.attendants:
            return {}
        found = choices_of(self.state.view(self.to_move))
        return (
            {text: it and self._ranked(it) for text, it in found.items()}
            if self.forfeits
            else found
        )

    def choice(self, text: str) -> Choice:
        """Raises ``IllegalMove``. A move that its seat has been shown is not checked again."""
        shown: Choice | None = vars(self).get("choices", {}).get(text)
        return shown or self._ranked(Choice.of(self.state.view(self.state.to_move), text))

    def _ranked(self, choice: Choice) -> Choice:
        """What a move does at this table, where a forfeited seat cannot win."""
        effects = [
            Ended(self.with_forfeits_last(effect.outcome).ranks, effect.reason)
            if isinstance(effect, Ended)
            else effect
            for effect in choice.effects
        ]
        return Choice(choice.move, tuple(effects))

    def state_at(self, ply: int) -> State:
        """The state in which the move of this ply was made."""
        first = ply - ply % CHECKPOINT_PLIES
        state = self.plays[first].checkpoint
        assert state is not None
        for play in self.plays[first:ply]:
            state = state.play(play.move)
        return state
