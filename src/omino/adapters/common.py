"""What the frameworks need of a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import closing
from io import StringIO
from operator import index
from random import Random
from typing import Any

from rich.console import Console

from omino.core import arguments
from omino.core.drawn import diagram_of
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import Game, Move, State, View
from omino.core.options import Option, read_options
from omino.core.outcome import Outcome
from omino.core.parts.encoding import ENCODING
from omino.core.stepper import Stepper
from omino.extras import require
from omino.files.records import Record
from omino.games import from_position
from omino.text.messages import DEFAULT_LANGUAGE, quote
from omino.text.scopes import adapters as say

DRAWING_WIDTH = 160
RENDER_MODES = ("ansi", "human", "rgb_array")


class Rules:
    """A game with its players and options, all checked."""

    def __init__(self, game: Game, given: Mapping[str, object]) -> None:
        options, seats = dict(given), game.seats
        players = options.pop("players", None)
        players = seats[0] if players is None else players
        self.game = game
        self.players = arguments.count(players, "players", seats[0], seats[-1])
        self.options = read_options(game.options, options, files=True)
        game.check_unattended(self.deal(Random(0)))
        self.scheme = ENCODING.of(game)(self.players, self.options)

    def deal(self, rng: Random) -> State:
        return self.game.deal(self.players, self.options, rng)

    def start_from(self, position: Any) -> State:
        state = from_position(position)
        if state.game != self.game.name:
            field: str | None = "game"
        else:
            field = "players" if state.players != self.players else self.scheme.misfit(state)
        if field:
            raise InvalidInput(say("bad_position.misfit", field=field))
        if state.outcome:
            raise InvalidInput(say("bad_position.over"))
        return state

    def draw(self, view: View) -> str:
        text = StringIO()
        console = Console(file=text, width=DRAWING_WIDTH, color_system=None)
        console.print(self.game.draw(view, DEFAULT_LANGUAGE, ()))
        return "\n".join(line.rstrip() for line in text.getvalue().splitlines())

    def render(self, view: View, mode: str | None) -> Any:
        if mode == "human":
            print(self.draw(view))
            return None
        return mode and (self.draw(view) if mode == "ansi" else _pixels(view))


def read_render_mode(given: object) -> str | None:
    option = Option("render_mode", "ansi", RENDER_MODES)
    return None if given is None else str(option.read(given, files=False))


def _pixels(view: Any) -> Any:
    """By way of PDF, since ReportLab's own bitmaps need Cairo, which pip must compile."""
    require("pettingzoo", "pypdfium2")
    import pypdfium2
    from reportlab.graphics import renderPDF

    with closing(pypdfium2.PdfDocument(renderPDF.drawToString(diagram_of(view).drawing()))) as pdf:
        return pdf[0].render(rev_byteorder=True).to_numpy().copy()


def returns(outcome: Outcome) -> list[float]:
    """1 for a sole winner, and a sum of 0. A shared first place is that fraction of a win."""
    players, winners = len(outcome.ranks), len(outcome.winners)
    return [(players * (rank == 1) / winners - 1) / (players - 1) for rank in outcome.ranks]


def move_of(stepper: Stepper, action: Any) -> Move:
    try:
        return stepper.move(index(action))
    except (KeyError, TypeError):
        raise illegal(action) from None


def record_of(rules: Rules, start: State, actions: Iterable[int]) -> Record:
    stepper, moves = rules.scheme.stepper(start), []
    for action in actions:
        moves.append(stepper.move(action))
        stepper.step(action)
    return Record(start, (), moves)


def illegal(action: object) -> IllegalMove:
    return IllegalMove(say("illegal_action", given=quote(action)))
