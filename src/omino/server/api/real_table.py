"""Help for a game that lies on a real table."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from omino.app import schemas
from omino.server.api.context import glance, think
from omino.server.study import real_table

router = APIRouter(prefix="/api/study", tags=["study"])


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


@router.post("/position", response_model=GuessedPosition)
async def guess_position(request: Request, body: EnteredView) -> dict[str, Any]:
    """A position that a view could come from, always the same one; or why there is none."""
    return await glance(request, real_table.position_of, body.view, body.options)


@router.post("/follow", response_model=Followed)
async def follow_game(request: Request, body: ToldMove) -> dict[str, Any]:
    """Where a game on a real table stands, after one more move if it is given."""
    return await glance(request, real_table.follow, body.view, body.options, body.move)


@router.post("/deal", response_model=FairDeal)
async def deal_fairly(request: Request, body: WantedDeal) -> dict[str, Any]:
    """A deal that the engine has measured as even, for a game with the part `dealer`."""
    return await think(request, real_table.fair_deal, body.game, body.options)
