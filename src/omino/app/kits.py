"""Print-and-play kits."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from omino.app import schemas
from omino.app.meta import option_info
from omino.app.operations import Download, operation
from omino.core.game import Game
from omino.core.options import Option
from omino.paper import kit
from omino.tables.plays import Json
from omino.text.messages import DEFAULT_LANGUAGE, languages

LANGUAGE = Option("language", DEFAULT_LANGUAGE, languages())


class KitOption(schemas.OptionInfo):
    """A `range` is one of millimetres, and takes decimals."""

    label: str = Field(description="Its key in `/api/messages`. `KEY.help` explains it.")


class KitOrder(schemas.Shape):
    language: str = DEFAULT_LANGUAGE
    options: dict[str, Any] = Field(
        default_factory=dict, description="The kit's, and the game's, which its rules then follow."
    )


class KitPreview(schemas.Shape):
    sheets: int = Field(description="How many sheets there are to cut, besides the rules.")
    picture: str = Field(description="The first of them, as SVG.")


@operation("GET /api/kits/{game}", list[KitOption])
def get_kit_options(game: Game) -> list[Json]:
    """What can be chosen for a game's kit, besides the game's options in `/api/meta`."""
    return [{"label": label, **option_info(it)} for label, it in kit.options_of(game).items()]


@operation("POST /api/kits/{game}", "application/pdf", queue="search")
def make_kit(game: Game, body: KitOrder) -> Download:
    """The kit, as a PDF."""
    language = LANGUAGE.read(body.language, files=False)
    return Download(f"{game.name}-{language}.pdf", kit.make_pdf(game, body.options, language))


@operation("POST /api/kits/{game}/preview", KitPreview, queue="search")
def preview_kit(game: Game, body: KitOrder) -> Json:
    """What the kit would be, or why it is refused."""
    return kit.make_preview(game, body.options, LANGUAGE.read(body.language, files=False))
