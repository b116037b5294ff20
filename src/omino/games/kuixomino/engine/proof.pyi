from omino.core.engine import Budget
from omino.games.kuixomino.engine.board import Position

LONGEST_PROOF: int

class Proof:
    def __init__(self, root: Position, turns: int, budget: Budget) -> None: ...
    @property
    def nodes(self) -> int: ...
    def winning_moves(self, turns: int) -> list[int] | None: ...
