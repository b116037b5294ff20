"""``omino puzzles``: make puzzles, and show them with their solutions at the end."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from datetime import date
from secrets import randbelow
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.text import Text

from omino.cli import output
from omino.cli.flags import GameName, flag
from omino.cli.screen import Screen
from omino.coach.puzzles import batch, easiest_first, named
from omino.core.errors import InvalidInput
from omino.core.game import Game
from omino.core.parts.puzzles import GRADES, PUZZLES, Puzzle
from omino.games import find_game
from omino.text.scopes import puzzles as say

USUAL_COUNT = 10
SHORT_SEEDS = 1_000_000


def puzzles(
    game: GameName,
    count: Annotated[int | None, flag("N", f"How many. By default, {USUAL_COUNT}.")] = None,
    seed: Annotated[int | None, flag("S", "The same seed gives the same puzzles.")] = None,
    grade: Annotated[str | None, flag("|".join(GRADES), "By default, each in turn.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Only today's puzzle.")] = False,
    as_json: output.AsJson = False,
    language: output.Language = None,
) -> None:
    """Make puzzles, drawn from play and proved by search."""
    found = find_game(game)
    drawn = randbelow(SHORT_SEEDS) if seed is None else seed
    if not daily:
        made = _make(found, USUAL_COUNT if count is None else count, drawn, grade)
    elif (count, seed, grade) == (None, None, None):
        made = [named(found, date.today().isoformat())]
    else:
        raise InvalidInput(say("bad_option.daily"))
    if as_json:
        output.print_json([puzzle.to_dict() for puzzle in made])
        return
    _show(found, made, daily)
    if seed is None and not daily:
        output.console().print(say("seed", seed=drawn).text(output.language()), style="dim")


def _make(game: Game, count: int, seed: int, grade: str | None) -> list[Puzzle]:
    return easiest_first(
        track(
            batch(game, count, seed, grade),
            say("making").text(output.language()),
            count,
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
    )


def _show(game: Game, made: Sequence[Puzzle], daily: bool) -> None:
    screen = Screen(game.name, ())
    console, words = screen.console, screen.words
    screen.title()
    titles = [words(say("daily" if daily else "number", number=at + 1)) for at in range(len(made))]
    for title, puzzle in zip(titles, made, strict=True):
        seat = puzzle.state.to_move or 0
        console.print()
        console.rule(Text(f"{title} · {words(say(f'grade.{puzzle.grade}'))}", "bold"), align="left")
        screen.show(say("to_move", seat=seat).because(PUZZLES.of(game).task(puzzle)), "bold")
        screen.board(puzzle.state.view(seat))
    console.print()
    console.rule(Text(words(say("solutions")), "bold"), align="left")
    for title, puzzle in zip(titles, made, strict=True):
        console.print(Text(title, "bold"))
        state = puzzle.state
        for number, move in enumerate(puzzle.line, 1):
            screen.announce(number, str(move), state.view(state.to_move).effects(move))
            state = state.play(move)
        if others := [str(move) for move in puzzle.solutions if move != puzzle.line[0]]:
            console.print(f"     {words(say('also', moves=', '.join(others)))}", style="dim")
