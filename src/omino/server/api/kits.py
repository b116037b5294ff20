"""Print-and-play kits."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from omino.app import schemas
from omino.core.options import Option
from omino.paper import kit
from omino.server.api.context import GameInPath, absent, think
from omino.server.api.meta import option_info
from omino.text.messages import DEFAULT_LANGUAGE, languages

router = APIRouter(prefix="/api/kits", tags=["kits"])

PDF = "application/pdf"
LANGUAGE = Option("language", DEFAULT_LANGUAGE, languages())


class KitOption(schemas.OptionInfo):
    """A `range` is one of millimetres, and takes decimals."""

    label: str = Field(description="Its key in `/api/messages`. `KEY.help` explains it.")


class KitOrder(schemas.Shape):
    language: str = DEFAULT_LANGUAGE
    options: dict[str, Any] = Field(default_factory=dict)


class KitPreview(schemas.Shape):
    sheets: int = Field(description="How many sheets there are to cut, besides the rules.")
    picture: str = Field(description="The first of them, as SVG.")


@router.get("/{game}")
async def get_kit_options(game: GameInPath) -> list[KitOption]:
    """What can be chosen for a game's kit."""
    with absent("no_part"):
        options = kit.options_of(game).items()
    return [KitOption(label=label, **dict(option_info(option))) for label, option in options]


@router.post("/{game}", response_class=Response, responses={200: {"content": {PDF: {}}}})
async def make_kit(request: Request, game: GameInPath, body: KitOrder) -> Response:
    """The kit, as a PDF."""
    language = LANGUAGE.read(body.language, files=False)
    with absent("no_part"):
        pdf = await think(request, kit.make_pdf, game, body.options, language)
    saved_as = f'attachment; filename="{game.name}-{language}.pdf"'
    return Response(pdf, media_type=PDF, headers={"Content-Disposition": saved_as})


@router.post("/{game}/preview", response_model=KitPreview)
async def preview_kit(request: Request, game: GameInPath, body: KitOrder) -> dict[str, Any]:
    """What the kit would be, or why it is refused."""
    language = LANGUAGE.read(body.language, files=False)
    with absent("no_part"):
        return await think(request, kit.make_preview, game, body.options, language)
