"""Reading a player's own set of tiles. None is kept."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field

from omino.app import schemas
from omino.app.operations import operation
from omino.core.game import Game
from omino.core.options import Option
from omino.tables.plays import Json
from omino.tables.refusals import NotFound
from omino.text.scopes import server as say


class TileSet(schemas.Shape):
    tiles: list[str] = Field(description="Sorted names, one for each copy.")


@operation("GET /api/tile-sets/{game}/{name}", TileSet)
def get_tile_set(game: Game, name: str) -> Json:
    """A built-in set."""
    option = _option(game)
    if name not in option.choices:
        raise NotFound(say("not_found"))
    return {"tiles": list(option.read(name, files=False))}


@operation("POST /api/tile-sets/{game}", TileSet, queue="search")
def read_tile_set(game: Game, file: bytes) -> Json:
    """The tiles of a CSV, text, .xlsx or .ods file, or why it is refused and on which line."""
    with TemporaryDirectory(prefix="omino-") as folder:
        path = Path(folder) / "tiles"  # The reader goes by what a file holds, never by its name.
        path.write_bytes(file)
        return {"tiles": list(_option(game).read(path, files=True))}


def _option(game: Game) -> Option:
    for option in game.options:
        if option.takes_file:
            return option
    raise NotFound(say("not_found"))
