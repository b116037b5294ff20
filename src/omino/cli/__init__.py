"""The command ``omino``. Each command has its own file, listed in ``commands.py``."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NoReturn

import typer

from omino.cli import output, streams
from omino.cli.commands import Group
from omino.core.errors import OminoError
from omino.text.messages import Message

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(
    cls=Group,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Each command takes --help. To play now: omino serve",
)


@app.callback(invoke_without_command=True)
def omino(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play and study the tabletop games Kokagne 357 and Kuixomino."""
    if version:
        from importlib import metadata

        print(f"omino {metadata.version('omino')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    try:
        with streams.guarded():
            status = _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        status = INTERRUPTED
    sys.exit(status)


def _run(arguments: Sequence[str]) -> int:
    output.speak(None)
    try:
        status = typer.main.get_command(app).main(arguments, "omino", standalone_mode=False)
    except OminoError as error:
        return _refuse(_as_typed(error.message, arguments).text(output.language()))
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "omino"
        return _refuse(f"{error.format_message().rstrip('.')}. See “{command} --help”.")
    except typer.Abort:
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _as_typed(message: Message, arguments: Sequence[str]) -> Message:
    """The library speaks of ``stall_turns``, where the user typed ``--stall-turns``."""
    flag = output.flag_name(str(message.values.get("name")))
    if flag in (argument.partition("=")[0] for argument in arguments):
        return replace(message, values={**message.values, "name": flag})
    return message


def _refuse(sentence: str) -> int:
    print(f"omino: {output.plain(sentence)}", file=sys.stderr)
    return BAD_INPUT
