"""Reading a player's own set of tiles. The server keeps none."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import Field

from omino.app import schemas
from omino.core.game import Game
from omino.core.options import Option
from omino.server.api.context import A_FILE, GameInPath, think
from omino.server.study import tile_sets
from omino.tables.refusals import Refusal
from omino.text.scopes import server as say

router = APIRouter(prefix="/api/tile-sets", tags=["tile sets"])


class TileSet(schemas.Shape):
    tiles: list[str] = Field(description="Sorted names, one for each copy.")


@router.get("/{game}/{name}")
async def get_tile_set(game: GameInPath, name: str) -> TileSet:
    """A built-in set."""
    option = _option(game)
    if name not in option.choices:
        raise Refusal(404, say("not_found"))
    return TileSet(tiles=list(option.read(name, files=False)))


@router.post("/{game}", openapi_extra=A_FILE)
async def read_tile_set(request: Request, game: GameInPath) -> TileSet:
    """The tiles of a CSV, text, .xlsx or .ods file, or why it is refused and on which line."""
    option, data = _option(game), await request.body()
    return TileSet(tiles=await think(request, tile_sets.from_file, option, data))


def _option(game: Game) -> Option:
    for option in game.options:
        if option.takes_file:
            return option
    raise Refusal(404, say("not_found"))
