"""A whole game of Kuixomino at one moment."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from omino.core.drawn import Drawn
from omino.core.outcome import Outcome, by_score
from omino.core.turns import check_seat
from omino.games.kuixomino.rules.board import (
    NAMES,
    SIDE,
    Board,
    Domino,
    Square,
    domino_at,
    domino_name,
    line_squares,
    lines_from_start,
    names,
)
from omino.games.kuixomino.rules.duel import Pawns, Retreat, owner, retreat
from omino.games.kuixomino.rules.moves import Move
from omino.games.kuixomino.rules.options import Options
from omino.games.kuixomino.rules.turn import advance
from omino.games.kuixomino.rules.view import View

Phase = Literal["place", "move", "retreat", "swap"]

PHASES: tuple[Phase, ...] = ("place", "move", "retreat", "swap")


@dataclass(frozen=True, slots=True)
class State(Drawn):
    game: ClassVar[str] = "kuixomino"
    players: ClassVar[int] = 2

    options: Options
    board: Board
    reserve: tuple[Domino, ...]
    pawns: Pawns = ((), ())
    exited: tuple[int, ...] = (0, 0)
    lock: str | None = None
    turn: int = 0
    phase: Phase = "place"
    retreating: Square | None = None
    best: tuple[int, ...] = (0, 0)
    quiet: int = 0
    #: Whose last turn was a shift. It is kept only under ``single_shifts``.
    shifted: tuple[bool, ...] = (False, False)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's progress: 6 for an exited pawn, else the lines that it has advanced."""
        return tuple(
            SIDE * self.exited[seat] + sum(lines_from_start(seat, pawn) for pawn in pawns)
            for seat, pawns in enumerate(self.pawns)
        )

    @property
    def outcome(self) -> Outcome | None:
        options = self.options
        if max(self.exited) >= options.pawns_to_win:
            return by_score(self.exited, "out")
        if 0 < options.stall_turns <= self.quiet:
            leader_wins = options.stall_result == "leader"
            return by_score(self.scores if leader_wins else (0, 0), "stall")
        return None

    @property
    def to_move(self) -> int | None:
        if self.outcome:
            return None
        return self.turn if self.retreating is None else owner(self.pawns, self.retreating)

    def retreat_from(self, beaten: Square) -> Retreat:
        """Where the pawn on this square may go, once it has lost a duel."""
        seat = int(beaten in self.pawns[1])
        return retreat(self.board, self.pawns, seat, beaten, self.options.retreat_to_blank)

    def view(self, seat: int | None) -> View:
        seat = check_seat(seat, self.players)
        return View(self, seat)

    def legal_moves(self) -> list[Move]:
        return View(self, self.to_move).legal_moves()

    def play(self, move: object) -> State:
        seat = self.to_move or 0
        return advance(self, seat, View(self, seat).check(move))[0]

    def position(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "options": self.options.to_dict(),
            "lines": [
                " ".join(domino_name(domino_at(self.board, left)) for left in squares[::2])
                for squares in map(line_squares, range(SIDE))
            ],
            "reserve": [domino_name(domino) for domino in self.reserve],
            "pawns": [sorted(names(side)) for side in self.pawns],
            "exited": list(self.exited),
            "lock": self.lock,
            "turn": self.turn,
            "phase": self.phase,
            "retreating": None if self.retreating is None else NAMES[self.retreating],
            "best": list(self.best),
            "quiet": self.quiet,
            **({"shifted": list(self.shifted)} if self.options.single_shifts else {}),
        }
