"""Whoever plays for a program: a bot of Omino's, or a user's own."""

from __future__ import annotations

import copy
import hashlib
import importlib
import inspect
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from importlib import metadata
from numbers import Number
from pathlib import Path
from random import Random
from typing import Any, Protocol

from omino.bots import BASELINES, BOTS, LISTED_BOTS, Bot
from omino.core import arguments
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.game import Game, Move, View
from omino.games import find_game
from omino.text.messages import Message, quote
from omino.text.scopes import lab as say

Chooser = Callable[[View], Move | str]

LONGEST_NAME = 200
LONGEST_FAULT = 200

#: For each user's module, what its file held when this process last imported it.
_imported: dict[str, str] = {}


class Player(Protocol):
    @property
    def name(self) -> str: ...

    def identity(self) -> str:
        """Changes when its play might, so that a journal never mixes two bots."""

    def sit(self, seed: int) -> Chooser:
        """A new bot for one seat of one game."""


@dataclass(frozen=True)
class BuiltIn:
    """A level has a number of nodes and no clock, so that it plays alike on every machine."""

    name: str
    kind: str
    nodes: int | None

    def identity(self) -> str:
        if self.kind in BASELINES:
            return self.kind
        return f"{self.kind}@{self.nodes} of Omino {metadata.version('omino')}"

    def sit(self, seed: int) -> Chooser:
        choose = Bot(self.kind, seed).choose
        return choose if self.nodes is None else partial(choose, nodes=self.nodes)


@dataclass(frozen=True)
class Given:
    """A function of a view, or a class or an object with a method ``choose``."""

    name: str
    bot: Any

    def identity(self) -> str:
        code = self.bot.func if isinstance(self.bot, partial) else self.bot
        if not (inspect.isroutine(code) or inspect.isclass(code)):
            code = type(code)
        sources = []
        # A notebook keeps the source of a class's methods, but not of the class.
        for part in (code, *dict(inspect.getmembers(code, inspect.isfunction)).values()):
            with suppress(OSError, TypeError):
                sources.append(inspect.getsource(part))
        return f"{self.name} {_digest(''.join(sources).encode())}"

    def sit(self, seed: int) -> Chooser:
        return _chooser(self.bot, seed)


@dataclass(frozen=True)
class Imported:
    """The same, named as ``module:name``. Each worker imports it, from ``folder`` first."""

    name: str
    module: str
    attribute: str
    folder: str

    def identity(self) -> str:
        return f"{self.name} {self._source()}".rstrip()

    def sit(self, seed: int) -> Chooser:
        return _chooser(self.load(), seed)

    def refresh(self) -> None:
        """A notebook or a cluster's worker outlives a run, and would keep a bot's old code."""
        source = self._source()
        if _imported.setdefault(self.module, source) != source:
            self._import(again=True)
            _imported[self.module] = source

    def load(self) -> Any:
        found = self._import()
        for part in self.attribute.split("."):
            if not hasattr(found, part):
                raise InvalidInput(say("bad_bot.no_name", module=self.module, name=self.attribute))
            found = getattr(found, part)
        return found

    def _source(self) -> str:
        file = getattr(self._import(), "__file__", None)
        return _digest(Path(file).read_bytes()) if file and Path(file).is_file() else ""

    def _import(self, *, again: bool = False) -> Any:
        if self.module not in sys.modules:
            if self.folder not in sys.path:
                sys.path.insert(0, self.folder)
            importlib.invalidate_caches()
        try:
            module = importlib.import_module(self.module)
            return importlib.reload(module) if again else module
        except (Exception, SystemExit) as error:
            missing = error.name if isinstance(error, ModuleNotFoundError) else None
            if f"{self.module}.".startswith(f"{missing}."):
                raise InvalidInput(say("bad_bot.no_module", module=self.module)) from None
            refusal = say("bad_bot.import", module=self.module).because(fault(error))
            raise InvalidInput(refusal) from error


def read_player(given: object, game: Game) -> Player:
    if isinstance(given, Bot):
        given = given.name
    if not isinstance(given, str):
        name = quote(_name_of(given), LONGEST_NAME)
        return Given(name, _checked(given, name, game))
    if ":" not in given:
        return _built_in(given, game)
    player = read_imported(given)
    found = _checked(player.load(), player.name, game)
    # Omino's own bots lose their clock here too, and a worker has no such module as __main__.
    is_local = isinstance(found, Bot) or player.module == "__main__"
    return read_player(found, game) if is_local else player


def read_imported(given: str) -> Imported:
    """It runs the module, so ``given`` must never come from a request or a file."""
    if (parts := import_path(given)) is None:
        raise InvalidInput(say("bad_bot.form", given=quote(given)))
    player = Imported(":".join(parts), *parts, str(Path.cwd()))
    if player.module != "__main__":
        player.refresh()
    _checked(player.load(), player.name)
    return player


def import_path(given: str) -> tuple[str, str] | None:
    """The two parts of ``module:name``, if it has that form."""
    module, _, attribute = (part.strip() for part in given.partition(":"))
    module = module.removesuffix(".py")
    parts = f"{module}.{attribute}".split(".")
    fits = len(given) <= LONGEST_NAME and all(part.isidentifier() for part in parts)
    return (module, attribute) if fits else None


def only_game(bot: object) -> str | None:
    """The game that a user's bot says that it is made for."""
    named = getattr(bot, "only_game", None)
    return None if named is None else find_game(named).name


def ask(choose: Chooser, view: View, *, discreet: bool) -> Move:
    """A legal move, or ``InvalidInput`` with the cause: if ``discreet``, one that names no tile."""
    try:
        move = choose(view)
    except (Exception, SystemExit) as error:
        raise InvalidInput(fault(error, discreet=discreet)) from error
    try:
        return view.check(move)
    except IllegalMove as refusal:
        if discreet:
            raise InvalidInput(say("played.discreetly", code=refusal.code)) from None
        raise InvalidInput(say("played", move=quote(move)).because(refusal.message)) from None


def fault(error: BaseException, *, discreet: bool = False) -> Message:
    """An exception of a user's code in one line, since a traceback stays in its worker."""
    what = quote(f"{type(error).__name__}: {'' if discreet else error}".rstrip(": "), LONGEST_FAULT)
    ours = str(Path(__file__).parents[1])
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith((ours, "<frozen"))]
    if not theirs:
        return say("fault", error=what)
    file, line = quote(Path(theirs[-1].filename).name), theirs[-1].lineno or 0
    return say("fault.at", error=what, file=file, line=line)


def _built_in(given: str, game: Game) -> BuiltIn:
    kind, has_nodes, digits = (part.strip() for part in given.lower().partition("@"))
    if kind not in BOTS:
        raise InvalidInput(say("unknown_bot", given=quote(given), known=LISTED_BOTS))
    if not has_nodes:
        return BuiltIn(kind, kind, None if kind in BASELINES else game.engine.budget(kind).nodes)
    if kind in BASELINES or not re.fullmatch("[0-9]+(_[0-9]+)*", digits) or len(digits) > 30:
        raise InvalidInput(say("bad_bot.nodes", given=quote(given)))
    nodes = arguments.count(int(digits), "nodes", 0, arguments.MOST_NODES)
    return BuiltIn(f"{kind}@{nodes}", kind, nodes)


def _name_of(bot: Any) -> str:
    """With its settings where it shows them, so that two of one kind can be told apart."""
    if isinstance(bot, partial):
        settings = ", ".join(f"{key}={_setting(value)}" for key, value in bot.keywords.items())
        return f"{_name_of(bot.func)}({settings})"
    if is_dataclass(bot) and not isinstance(bot, type):
        shown = {field.name: getattr(bot, field.name) for field in fields(bot) if field.repr}
        return _name_of(partial(type(bot), **shown))
    return str(getattr(bot, "__name__", type(bot).__name__))


def _setting(value: object) -> str:
    return str(value) if isinstance(value, Number | str | None) else "…"


def _checked(bot: object, name: str, game: Game | None = None) -> object:
    if not callable(bot) and not callable(getattr(bot, "choose", None)):
        raise InvalidInput(say("bad_bot.kind", given=name))
    if (only := only_game(bot)) and game and only != game.name:
        raise InvalidInput(say("bad_bot.game", given=name, game=f"{only}.title"))
    return bot


def _chooser(bot: Any, seed: int) -> Chooser:
    """An object is copied, so that it remembers nothing of another seat or another game."""
    if isinstance(bot, type):
        bot = bot(seed=seed) if _takes(bot, "seed") else bot()
    else:
        bot = copy.deepcopy(bot)
    choose: Callable[..., Move | str] = getattr(bot, "choose", bot)
    return partial(choose, rng=Random(seed)) if _takes(choose, "rng") else choose


def _takes(function: Any, parameter: str) -> bool:
    try:
        return parameter in inspect.signature(function).parameters
    except ValueError:  # A compiled function may have no signature.
        return False


def _digest(source: bytes) -> str:
    return hashlib.sha256(source.replace(b"\r\n", b"\n")).hexdigest()[:16]
