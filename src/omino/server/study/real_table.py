"""The work behind the routes of the real table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from omino import games
from omino.core import arguments
from omino.core.options import read_options
from omino.core.parts.real_table import DEALER, FOLLOWER, GUESSER, Guess

#: On a slow or busy machine the dealer plays fewer games, and its answer shows how many.
DEALING_SECONDS = 5


def position_of(given: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """A view has the key ``seat``. Anything else is read as a whole position."""
    game = games.find_game(given.get("game"))
    settings = read_options(game.options, options)
    guessed = "seat" in given and GUESSER.is_in(game)
    guess = GUESSER.of(game).guess(given, settings) if guessed else Guess(game.from_position(given))
    return {
        "position": guess.state.position(),
        "guessed": guessed,
        "notes": [note.to_dict() for note in guess.notes],
    }


def follow(
    entered: Mapping[str, Any], options: Mapping[str, Any], move: str | None
) -> dict[str, Any]:
    game = games.find_game(entered.get("game"))
    followed = FOLLOWER.of(game).follow(entered, read_options(game.options, options), move)
    return {
        "view": followed.view,
        "effects": [effect.to_dict() for effect in followed.effects],
        "moves": list(followed.moves),
        "outcome": followed.outcome and followed.outcome.to_dict(),
        "position": followed.state and followed.state.position(),
        "notes": [note.to_dict() for note in followed.notes],
    }


def fair_deal(name: str, options: Mapping[str, Any]) -> dict[str, Any]:
    game = games.find_game(name)
    settings = read_options(game.options, options)
    deal = DEALER.of(game).propose(settings, arguments.generator(None), DEALING_SECONDS)
    return {
        "position": deal.state.position(),
        "tried": deal.tried,
        "level": deal.level,
        "wins": list(deal.wins),
        "draws": deal.draws,
    }
