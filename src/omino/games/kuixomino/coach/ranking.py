"""The engine's ranking of a position, corrected by the exact solver."""

from __future__ import annotations

from dataclasses import replace

from omino.core.engine import Budget, Candidate
from omino.core.turns import mover
from omino.games.kuixomino.coach.play import Play, as_turn_of
from omino.games.kuixomino.engine import ENGINE, FULL_LEAD
from omino.games.kuixomino.engine.solver import Solution, wins_in
from omino.games.kuixomino.rules.moves import Move, read_move
from omino.games.kuixomino.rules.state import State
from omino.games.kuixomino.rules.view import View

LONGEST_WIN = 6
#: Each proof may take this part of the search's nodes, within the two bounds.
PROOF_SHARE = 1 / 10
PROOF_NODES = (2_000, 200_000)
#: A proof gets so many times more where the search has seen the end, since it will then succeed.
END_IN_SIGHT = 8
NODES_A_SECOND = 1_000_000


class Ranking:
    """The search is selective, so it may miss a forced win, for either side."""

    def __init__(self, view: View, budget: Budget) -> None:
        self.state, self.seat = view.state, mover(view)
        self.start = Play(self.state, self.seat)
        self._proof = _proof_nodes(budget)
        self._defeats: dict[Move, int | None] = {}
        ranked = ENGINE.analyse(view, budget, 0).candidates
        self._candidates = {read_move(candidate.move): candidate for candidate in ranked}
        self.win: Solution = wins_in(self.state, LONGEST_WIN, self._effort(ranked[0].score))
        self.best = self._choose()

    def candidate(self, move: Move) -> Candidate:
        found = self._candidates[move]
        if move in self.win.moves:
            return replace(found, chance=1.0)
        return found if self.defeat(move) is None else replace(found, chance=0.0)

    def below(self, move: Move) -> list[Move]:
        """The moves that the search likes less than this one, the best first."""
        chance = self._candidates[move].chance
        return [other for other, found in self._candidates.items() if found.chance < chance]

    def line(self, move: Move) -> list[Move]:
        return [read_move(played) for played in self._candidates[move].line]

    def defeat(self, move: Move) -> int | None:
        """In how many turns the opponent is proved to win after this move."""
        if move not in self._defeats:
            effort = self._effort(-self._candidates[move].score)
            self._defeats[move] = self._turns_to_lose(self.state.play(move), effort)
        return self._defeats[move]

    def menace(self) -> int | None:
        """In how many turns the opponent would win if it were his turn now."""
        if self.state.phase != "move":
            return None
        # The turn that the mover lets go by is no shift, so he may shift on the next.
        shifted = tuple(did and seat != self.seat for seat, did in enumerate(self.state.shifted))
        his_turn = as_turn_of(replace(self.state, shifted=shifted), 1 - self.seat)
        return wins_in(his_turn, LONGEST_WIN - 1, Budget(self._proof)).turns

    def is_safe_for(self, move: Move, turns: int) -> bool:
        """Whether the opponent is proved to have no win so soon, and none is known later."""
        after = self.state.play(move)
        if after.to_move != 1 - self.seat or self.defeat(move) is not None:
            return False
        return wins_in(after, turns, Budget(self._proof)).verdict == "no_win"

    def _choose(self) -> Move:
        moves = list(self._candidates)
        if self.win.moves:
            return next(move for move in moves if move in self.win.moves)
        unbeaten = next((move for move in moves if self.defeat(move) is None), None)
        return unbeaten or max(moves, key=lambda move: self.defeat(move) or 0)

    def _effort(self, lead: float) -> Budget:
        return Budget(self._proof * (END_IN_SIGHT if lead > FULL_LEAD else 1))

    def _turns_to_lose(self, state: State, effort: Budget) -> int | None:
        if state.outcome:
            return 0 if state.outcome.winners == (1 - self.seat,) else None
        if state.to_move != self.seat:
            return wins_in(state, LONGEST_WIN, effort).turns
        if state.phase != "retreat":
            return None
        longest = 0
        for retreat in state.legal_moves():
            if (turns := self._turns_to_lose(state.play(retreat), effort)) is None:
                return None
            longest = max(longest, turns)
        return longest


def _proof_nodes(budget: Budget) -> int:
    timed = None if budget.seconds is None else budget.seconds * NODES_A_SECOND
    nodes = min(limit for limit in (budget.nodes, timed) if limit is not None)
    return int(min(max(nodes * PROOF_SHARE, PROOF_NODES[0]), PROOF_NODES[1]))
