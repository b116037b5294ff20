"""The games' options and presets as flags, for any command that deals a game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from inspect import Parameter

import typer

from omino.cli.flags import flags_for, option_flag, with_flags
from omino.core.game import Game
from omino.core.options import Option
from omino.games import all_games
from omino.text.messages import quote

_PLAYERS = Option("players", 0, ())  # Only its type is read here: the lab checks its value.


def _flags() -> Iterator[Parameter]:
    for game in all_games():
        for option in game.options:
            yield option_flag(option, f"{game.name}.option.{option.name}", game)
        for name in game.presets:
            yield option_flag(
                Option(name, False, (False, True)), f"{game.name}.preset.{name}", game
            )


with_game_flags = with_flags(_flags)


def options_from(game: Game, flags: Mapping[str, object]) -> dict[str, object]:
    """An option given by its own flag prevails over a preset."""
    given = flags_for(game, [*(option.name for option in game.options), *game.presets], flags)
    options: dict[str, object] = {}
    for name, values in game.presets.items():
        if given.pop(name, False):
            options |= values
    return options | given


def changes_from(game: Game, text: str) -> dict[str, object]:
    """Reads ``stall_turns=40,exit_bonus``, ``bots=easy,hard`` or ``Big table: players=6``."""
    options = {option.name: option for option in (*game.options, _PLAYERS)}
    own: dict[str, object] = {}
    if named := re.fullmatch("([^=]*):(.*)", text, re.DOTALL):
        own["name"], text = named.groups()
    flags: dict[str, object] = {}
    bots: list[str] = []
    name = ""
    for piece in map(str.strip, text.split(",")):
        key, has_value, value = (part.strip() for part in piece.partition("="))
        key = key.lstrip("-").lower().replace("-", "_")
        switch = key in game.presets or (key in options and type(options[key].default) is bool)
        if (key == "bots" and not bots) or (name == "bots" and not has_value and not switch):
            name = "bots"
            bots.append(value if has_value else piece)
        elif key not in flags and (key in options if has_value else switch):
            name, flags[key] = key, _typed(value, options[key]) if has_value else True
        else:
            known = ", ".join([*options, *game.presets, "bots"])
            raise typer.BadParameter(
                f"“{quote(piece)}” is not a change. Write NAME=VALUE, or the name of a switch or a "
                f"house rule, once each, among {known}. A variant’s own name goes before a colon",
                param_hint="--compare",
            )
    if _PLAYERS.name in flags:
        own[_PLAYERS.name] = flags.pop(_PLAYERS.name)
    return options_from(game, flags) | own | ({"bots": bots} if bots else {})


def _typed(value: str, option: Option) -> object:
    """What cannot be read stays text, for the option to refuse."""
    if isinstance(option.default, bool):
        return {"true": True, "false": False}.get(value.lower(), value)
    if isinstance(option.default, int) and re.fullmatch("[-+]?[0-9]{1,18}", value):
        return int(value)
    return value
