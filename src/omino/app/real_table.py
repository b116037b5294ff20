"""Help for a game that lies on a real table."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from omino import games
from omino.app import schemas
from omino.app.operations import operation
from omino.core import arguments
from omino.core.options import read_options
from omino.core.parts.real_table import DEALER, FOLLOWER, GUESSER, Guess
from omino.tables.plays import Json

#: On a slow or busy machine the dealer plays fewer games, and its answer shows how many.
DEALING_SECONDS = 5


class EnteredView(schemas.Shape):
    view: dict[str, Any] = Field(
        description="A seat's or a spectator's view, with its key `seat`; or a whole position."
    )
    options: dict[str, Any] = Field(
        default_factory=dict, description="Those of the deal, for a view with no `unseen`."
    )


class GuessedPosition(schemas.Shape):
    position: dict[str, Any]
    guessed: bool = Field(description="Whether the position holds anything that the view hides.")
    notes: list[schemas.Message] = Field(description="What else had to be assumed.")


class ToldMove(schemas.Shape):
    view: dict[str, Any] = Field(
        description="What is known of a real table. In Kokagne it is a view with no `unseen`, whose"
        " `hand` may be partial and whose sizes may be null. In Kuixomino it is a position, whose"
        " `phase` is read from the pawns if it is left out."
    )
    options: dict[str, Any] = Field(default_factory=dict, description="Those of the deal.")
    move: str | None = Field(
        None, description="Of whoever is to move. The gift of an unseen tile is `hand:SEAT`."
    )


class Followed(schemas.Shape):
    view: dict[str, Any] = Field(description="After the move, to be sent with the next.")
    effects: list[schemas.Effect]
    moves: list[str] = Field(description="The legal moves, except Kokagne's placements.")
    outcome: schemas.Outcome | None
    position: dict[str, Any] | None = Field(
        description="With the hidden tiles guessed. Null until the seat's hand is entered, or if"
        " the counts do not fit the set."
    )
    notes: list[schemas.Message] = Field(description="What had to be assumed, or does not fit.")


class WantedDeal(schemas.Shape):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)


class FairDeal(schemas.Shape):
    position: dict[str, Any]
    tried: int = Field(description="How many deals it was chosen from.")
    level: str = Field(description="The level that played it against itself.")
    wins: list[int] = Field(description="By seat, in those games.")
    draws: int


@operation("POST /api/study/position", GuessedPosition, queue="quick")
def guess_position(body: EnteredView) -> Json:
    """A position that a view could come from, always the same one; or why there is none."""
    given = body.view
    game = games.find_game(given.get("game"))
    settings = read_options(game.options, body.options)
    guessed = "seat" in given and GUESSER.is_in(game)
    guess = GUESSER.of(game).guess(given, settings) if guessed else Guess(game.from_position(given))
    return {
        "position": guess.state.position(),
        "guessed": guessed,
        "notes": [note.to_dict() for note in guess.notes],
    }


@operation("POST /api/study/follow", Followed, queue="quick")
def follow_game(body: ToldMove) -> Json:
    """Where a game on a real table stands, after one more move if it is given."""
    game = games.find_game(body.view.get("game"))
    followed = FOLLOWER.of(game).follow(
        body.view, read_options(game.options, body.options), body.move
    )
    return {
        "view": followed.view,
        "effects": [effect.to_dict() for effect in followed.effects],
        "moves": list(followed.moves),
        "outcome": followed.outcome and followed.outcome.to_dict(),
        "position": followed.state and followed.state.position(),
        "notes": [note.to_dict() for note in followed.notes],
    }


@operation("POST /api/study/deal", FairDeal, queue="search")
def deal_fairly(body: WantedDeal) -> Json:
    """A deal that the engine has measured as even, for a game with the part `dealer`."""
    game = games.find_game(body.game)
    settings = read_options(game.options, body.options)
    deal = DEALER.of(game).propose(settings, arguments.generator(None), DEALING_SECONDS)
    return {
        "position": deal.state.position(),
        "tried": deal.tried,
        "level": deal.level,
        "wins": list(deal.wins),
        "draws": deal.draws,
    }
