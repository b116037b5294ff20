"""Computer players: two fixed baselines and a ladder of levels. A bot sees only a view."""

from __future__ import annotations

from random import Random

from omino.core import arguments
from omino.core.engine import LEVELS, STEPS, Budget
from omino.core.errors import InvalidInput
from omino.core.game import Game, Move, State, View
from omino.core.turns import mover
from omino.games import find_game
from omino.text.messages import quote, say

BASELINES = ("random", "greedy")
BOTS = (*BASELINES, *LEVELS, *STEPS)
#: For a message or a line of help.
LISTED_BOTS = ", ".join((*BASELINES, *LEVELS, f"{STEPS[0]}…{STEPS[-1]}"))

#: What holds a seat when no bot does.
HUMAN = "human"
KINDS = (HUMAN, *BOTS)
#: The level that stands in for an absent person, or plays out a forfeited seat.
SUBSTITUTE = "medium"

_NO_BUDGET = Budget()


class Bot:
    """A computer player of any game. Make one with ``omino.bot``."""

    def __init__(self, name: str, seed: int | None) -> None:
        self.name = name
        source = arguments.generator(seed)
        # The system's own source cannot be pickled, and a bot may go to another process.
        self._rng = Random(source.getrandbits(128)) if seed is None else source

    def __repr__(self) -> str:
        return f"omino.bot({self.name!r})"

    def choose(self, view: View, *, seconds: float | None = None, nodes: int | None = None) -> Move:
        """A legal move for the view's seat.

        ``expert`` uses all of a given budget. The levels below it stay within their own, so that
        more time never makes them stronger. With ``nodes`` alone, a new bot of the same seed
        repeats the move.
        """
        given = _NO_BUDGET if nodes is seconds is None else arguments.budget(nodes, seconds)
        game = game_to_move_in(view)
        if self.name == "random":
            return self._rng.choice(view.legal_moves())
        if self.name == "greedy":
            return game.greedy(view, self._rng)
        engine = game.engine
        budget = self._within(given, engine.budget(self.name))
        return engine.choose(view, self.name, budget, self._rng.getrandbits(64)).move

    def _within(self, given: Budget, own: Budget) -> Budget:
        if given is _NO_BUDGET:
            return own
        if self.name in (LEVELS[-1], STEPS[-1]):
            return given
        limits = [limit for limit in (given.nodes, own.nodes) if limit is not None]
        return Budget(min(limits, default=None), given.seconds)


def bot(name: str, seed: int | None = None) -> Bot:
    """``random``, ``greedy``, ``beginner`` to ``expert``, or ``level1`` to ``level20``."""
    known = kind_named(name)
    if known is None or known == HUMAN:
        raise InvalidInput(say("unknown_bot", given=quote(name), known=LISTED_BOTS))
    return Bot(known, seed)


def kind_named(name: object) -> str | None:
    """``human`` or a bot, in any letter case; else None."""
    kind = name.strip().lower() if isinstance(name, str) else None
    return kind if kind in KINDS else None


def game_to_move_in(view: View) -> Game:
    """Refuses a whole state, and a view whose seat is not to move."""
    game = game_of_view(view)
    mover(view)
    return game


def game_of_view(view: View) -> Game:
    arguments.check_view(view)
    return find_game(view.game)


def game_of_state(state: State) -> Game:
    arguments.check_state(state)
    return find_game(state.game)
