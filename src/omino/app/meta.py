"""The operations that concern no game in particular."""

from __future__ import annotations

import segno

from omino import games
from omino.app import schemas
from omino.app.application import App
from omino.app.operations import operation
from omino.app.own_bots import offered
from omino.core.engine import LEVELS, STEPS, Ladder
from omino.core.game import Game
from omino.core.options import Option
from omino.core.parts.coach import COACH
from omino.core.parts.lessons import LESSONS
from omino.core.parts.puzzles import PUZZLES
from omino.core.parts.real_table import DEALER, GUESSER
from omino.core.parts.shapes import SHAPES
from omino.paper.kit import KIT
from omino.tables.names import LONGEST_NAME
from omino.tables.plays import Json
from omino.tables.presence import IDLE_SECONDS
from omino.tables.refusals import NotFound
from omino.text import messages
from omino.text.scopes import server as say

PARTS = (COACH, LESSONS, PUZZLES, GUESSER, DEALER, KIT)


@operation("GET /healthz", schemas.Health)
async def check_health(app: App) -> Json:
    """Refused unless a move could be stored."""
    await app.store.check()
    return {"database": app.store.id}


@operation("GET /api/meta", schemas.Meta)
def get_meta(app: App) -> Json:
    """The games with their options, the levels and the languages."""
    return {
        "games": [_game_info(app, game) for game in games.all_games()],
        "levels": list(LEVELS),
        "languages": messages.languages(),
        "address": app.settings.address,
        "longest_name": LONGEST_NAME,
        "idle_seconds": IDLE_SECONDS,
    }


@operation("GET /api/messages/{language}", dict[str, str | dict[str, str]], unchecked=True)
def get_messages(language: str) -> Json:
    """Every sentence, by the key that a `Message` holds."""
    if language not in messages.languages():
        raise NotFound(say("not_found"))
    return messages.sentences(language)


@operation("POST /api/qr", schemas.QrCode, queue="quick")
def make_qr_code(body: schemas.QrText) -> Json:
    """Rows of `0` and `1`, with no border. It is a POST so that a private link is in no URL."""
    return {"rows": ["".join(map(str, row)) for row in segno.make_qr(body.text, error="m").matrix]}


def _game_info(app: App, game: Game) -> Json:
    return {
        "name": game.name,
        "seats": (game.seats[0], game.seats[-1]),
        "sizes": dict(SHAPES.of(game).sizes) if SHAPES.is_in(game) else {},
        "has_secrets": game.has_secrets,
        "options": [option_info(option) for option in game.options],
        "presets": {name: dict(values) for name, values in game.presets.items()},
        "ladder": _steps(game.engine.ladder),
        "bots": offered(app.settings.own_bots, game.name),
        "parts": [part.name for part in PARTS if part.is_in(game)],
    }


def _steps(ladder: Ladder) -> list[Json]:
    names = {ladder.index(name): name for name in LEVELS}
    return [
        {"level": level, "name": names.get(at), "rating": ladder.ratings[at]}
        for at, level in enumerate(STEPS)
    ]


def option_info(option: Option) -> Json:
    choices = option.choices
    return {
        "name": option.name,
        "default": option.default,
        "choices": None if isinstance(choices, range) else list(choices),
        "range": (choices[0], choices[-1]) if isinstance(choices, range) else None,
        "kind": option.kind,
        "cures": option.cures,
    }
