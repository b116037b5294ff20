from collections.abc import Sequence

from omino.games.kuixomino.engine.board import Position

SHAPE: tuple[int, int]
BOOK_FACTS: int
FACT_UNIT: int
SCORE_UNIT: int
LEAD_PRIOR: int

class Network:
    def __init__(
        self, facts: Sequence[Sequence[int]], score: Sequence[int], stall: Sequence[int]
    ) -> None: ...

def facts_of(position: Position) -> list[int] | None: ...
