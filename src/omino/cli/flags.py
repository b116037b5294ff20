"""Declaring a command's flags: by hand, or from the options of a game or a kit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter
from typing import Annotated, Any

import typer

from omino.cli.output import flag_name
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.options import Option
from omino.games import all_games
from omino.text.messages import Message
from omino.text.scopes import cli as say

Command = Callable[..., None]

GAME = typer.Argument(metavar="GAME", help=" or ".join(game.name for game in all_games()) + ".")
GameName = Annotated[str, GAME]


def flag(metavar: str, about: str) -> object:
    return typer.Option(metavar=metavar, help=about)


def with_flags(source: Callable[[], Iterable[Parameter]]) -> Callable[[Command], Command]:
    """The command's ``**flags`` then holds these flags, each None unless it was given."""

    def mark(command: Command) -> Command:
        earlier = getattr(command, "more_flags", tuple)
        command.more_flags = lambda: [*source(), *earlier()]  # type: ignore[attr-defined]
        return command

    return mark


def option_flag(
    option: Option, label: str, game: Game | None, kind: type | None = None
) -> Parameter:
    """``label`` is the key of its name in a catalogue. The help lists it under ``game``."""
    names, about = flag_name(option.name), Message(f"{label}.help").text()
    if isinstance(option.default, bool):
        names += f"/{flag_name(f'no_{option.name}')}" * option.default
        return _parameter(option.name, bool, names, game, help=about)
    if isinstance(option.choices, range):
        values = f"{option.choices[0]}..{option.choices[-1]}"
    else:
        values = "|".join([*map(str, option.choices), *["FILE"] * option.takes_file])
    about += f"  [default: {option.default}]"
    kind = kind or type(option.default)
    return _parameter(option.name, kind, names, game, help=about, metavar=values)


def _parameter(name: str, kind: Any, names: str, game: Game | None, **told: Any) -> Parameter:
    heading = game and f"Options of {Message(f'{game.name}.title').text()}"
    annotation = Annotated[kind | None, typer.Option(names, rich_help_panel=heading, **told)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def given_flags(flags: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in flags.items() if value is not None}


def flags_for(game: Game, own: Iterable[str], flags: Mapping[str, object]) -> dict[str, object]:
    """The flags that were given. Refuses one that belongs to another game."""
    given, known = given_flags(flags), list(own)
    for name in given:
        if name not in known:
            listed, title = ", ".join(map(flag_name, known)), f"{game.name}.title"
            raise InvalidInput(
                say("bad_option.other_game", flag=flag_name(name), game=title, known=listed)
            )
    return given
