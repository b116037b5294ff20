from omino.core.engine import Budget
from omino.games.kuixomino.engine.board import Position
from omino.games.kuixomino.engine.evaluation import Network
from omino.games.kuixomino.engine.levels import Style

WIN_SCORE: int
WON_SCORE: int

class Search:
    def __init__(
        self, root: Position, network: Network, style: Style, budget: Budget, seed: int
    ) -> None: ...
    @property
    def nodes(self) -> int: ...
    def best_move(self) -> tuple[int, int]: ...
    def every_move(self) -> list[tuple[int, list[int]]]: ...
