"""The models of what each game puts in an answer, made from the shapes that it declares."""

from __future__ import annotations

from dataclasses import fields
from functools import reduce
from operator import or_
from typing import Any, Literal, get_type_hints

from pydantic import create_model

from omino.app.schemas import Message, Shape
from omino.core.effects import Effect
from omino.core.game import Game
from omino.core.parts.shapes import SHAPES


def game_model(game: Game) -> type[Shape]:
    """It holds a ``position``, a ``view`` and an ``effect``, and refuses any undeclared key."""
    shapes, title = SHAPES.of(game), game.name.title()
    effects = reduce(or_, (_effect_model(title, effect) for effect in shapes.effects))
    return create_model(
        title,
        __base__=Shape,
        __doc__=f"What a position, a view and an effect hold in the game `{game.name}`.",
        position=(shapes.position, ...),
        view=(shapes.view, ...),
        effect=(effects, ...),
    )


def _effect_model(title: str, effect: type[Effect]) -> Any:
    hints = get_type_hints(effect)
    facts = {fact.name: (hints[fact.name], ...) for fact in fields(effect)}
    keys: dict[str, Any] = {"kind": (Literal[effect.kind], ...), **facts, "message": (Message, ...)}
    return create_model(title + effect.__name__, __base__=Shape, **keys)
