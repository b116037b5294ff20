from collections.abc import Sequence

from omino.core.parts.encoding import Piece
from omino.core.stepper import Stepper
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.tile import Tile

MOST_GIFTS_A_CELL: int

class Numbering:
    def __init__(self, tiles: Sequence[Tile], players: int) -> None: ...
    @property
    def actions(self) -> int: ...
    @property
    def pieces(self) -> tuple[Piece, ...]: ...

class KokagneStepper(Stepper):
    def __init__(self, state: State, numbering: Numbering) -> None: ...
