"""The routes that concern no table."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from omino import games
from omino.app import schemas
from omino.app.limits import LONGEST_NAME
from omino.core.engine import LEVELS
from omino.core.game import Game
from omino.core.options import Option
from omino.server import parts
from omino.server.api.context import as_json, glance, hall_of
from omino.server.study import qr_codes
from omino.tables.refusals import Refusal
from omino.text import messages
from omino.text.scopes import server as say

router = APIRouter(tags=["server"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(request: Request) -> schemas.Health:
    """200 while the database can store a move and has shown no damage, else 503."""
    store = hall_of(request).store
    await store.check()
    return schemas.Health(database=store.id)


@router.get("/api/meta")
async def get_meta(request: Request) -> schemas.Meta:
    """The games with their options, the levels and the languages."""
    return schemas.Meta(
        games=[_game_info(game) for game in games.all_games()],
        levels=list(LEVELS),
        languages=messages.languages(),
        address=hall_of(request).settings.address,
        longest_name=LONGEST_NAME,
    )


@router.get("/api/messages/{language}", response_model=dict[str, str | dict[str, str]])
async def get_messages(language: str) -> Response:
    """Every sentence, by the key that a `Message` holds."""
    if language not in messages.languages():
        raise Refusal(404, say("not_found"))
    return as_json(messages.sentences(language))


@router.post("/api/qr")
async def make_qr_code(request: Request, body: schemas.QrText) -> schemas.QrCode:
    """Rows of `0` and `1`, with no border. It is a POST so that a private link is in no URL."""
    return schemas.QrCode(rows=await glance(request, qr_codes.rows_of, body.text))


def _game_info(game: Game) -> schemas.GameInfo:
    return schemas.GameInfo(
        name=game.name,
        seats=(game.seats[0], game.seats[-1]),
        has_secrets=game.has_secrets,
        options=[option_info(option) for option in game.options],
        presets={name: dict(values) for name, values in game.presets.items()},
        parts=[part.name for part in parts.offered_by(game)],
    )


def option_info(option: Option) -> schemas.OptionInfo:
    choices = option.choices
    return schemas.OptionInfo(
        name=option.name,
        default=option.default,
        choices=None if isinstance(choices, range) else list(choices),
        range=(choices[0], choices[-1]) if isinstance(choices, range) else None,
    )
