from omino.core.stepper import Stepper
from omino.games.kuixomino.rules.state import State

ACTIONS: int

class KuixominoStepper(Stepper):
    def __init__(self, state: State, blanks_removed: int) -> None: ...
