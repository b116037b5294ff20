"""The list of commands. Only the one that runs is imported, so ``omino --help`` answers at once."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

#: Each command's function in this package, and its line in the help.
COMMANDS = {
    "serve": ("serve.serve", "Play in the browser."),
    "play": ("play.play", "Play in the terminal."),
    "replay": ("replay.replay", "Check a record or a position."),
    "review": ("review.review", "Judge each move of a game."),
    "puzzles": ("puzzles.puzzles", "Make puzzles."),
    "tiles": ("tiles.tiles", "Check a tile set."),
    "simulate": ("simulate.simulate", "Play many games between bots, for their statistics."),
    "ladder": ("ladder.ladder", "Rate bots on the scale of the levels."),
    "print": ("kit.print_kit", "Make a PDF of a game, to print and cut out."),
    "bench": ("bench.bench", "Measure the engines on this machine."),
}


class Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _OnDemand()  # type: ignore[assignment]

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])


class _OnDemand(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        module, function = COMMANDS[name][0].split(".")
        return _command(name, getattr(import_module(f"omino.cli.{module}"), function))

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class _Command(TyperCommand):
    """Its help gives each game's flags a heading, and leaves out the arguments' Python types."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        given: Any
        for given in self.get_params(ctx):
            if given.param_type_name == "argument":
                sections["Arguments"].append((given.metavar, given.help))
            elif row := given.get_help_record(ctx):
                sections.setdefault(given.rich_help_panel or "Options", []).append(row)
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=22)


def _command(name: str, function: Callable[..., None]) -> Any:
    """Typer reads the flags from a signature, where those of ``with_flags`` replace ``**flags``."""

    def run(**values: object) -> None:
        function(**values)

    own = inspect.signature(function, eval_str=True).parameters.values()
    parameters = {
        given.name: given
        for given in (*own, *getattr(function, "more_flags", list)())
        if given.kind != given.VAR_KEYWORD
    }
    run.__signature__ = inspect.Signature([*parameters.values()])  # type: ignore[attr-defined]
    run.__annotations__ = {key: given.annotation for key, given in parameters.items()}
    alone = typer.Typer(add_completion=False, rich_markup_mode=None)
    alone.command(name, cls=_Command, help=inspect.getdoc(function))(run)
    return typer.main.get_command(alone)
