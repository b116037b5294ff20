"""What the page can ask. Each operation is one function, with its address and its answer's shape.

Its parameters are those of its path and query, and any of these:

- ``app``, and ``client``, whom it is for;
- ``digest``, that of the request's token, or of the seat that it plays at a club's table;
- ``body``, a checked shape, or ``file``, the bytes of one.

A ``game`` in the path is given as the game itself. An operation with a ``queue`` is a plain
function that runs in a worker, and so can take neither ``app`` nor ``client``.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, get_type_hints

from omino import games
from omino.app.ports import Client, Queue
from omino.core.errors import InvalidInput
from omino.tables.refusals import NotFound

if TYPE_CHECKING:
    from omino.app.application import App

Function = TypeVar("Function", bound=Callable[..., Any])

MODULES = (
    "tables",
    "transfer",
    "meta",
    "lines",
    "coach",
    "lessons",
    "puzzles",
    "real_table",
    "tile_sets",
    "kits",
)
#: Only a server has these.
CLUB_MODULES = ("clubs.membership", "clubs.games", "clubs.backups", "clubs.tournaments")
#: With a game in its path, an operation that is refused so has named nothing.
ABSENT = ("unknown_game", "no_part", "unknown_puzzle")


class Download(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    function: Callable[..., Any]
    #: A shape, the media type of a ``Download``, or None.
    answer: Any
    queue: Queue | None = None
    #: Whether it makes something new.
    creates: bool = False
    #: The answer is large and frequent, and so only the tests hold it to its shape.
    unchecked: bool = False
    #: Whether it serves someone without a token too.
    public: bool = False

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        types = get_type_hints(self.function, include_extras=True)
        listed = inspect.signature(self.function).parameters
        return {name: it.replace(annotation=types[name]) for name, it in listed.items()}

    async def perform(self, app: App, client: Client, **arguments: Any) -> Any:
        """Gives JSON as values or as bytes, or a ``Download``."""
        offered = {**arguments, "app": app, "client": client}
        given = {name: offered[name] for name in self.parameters if name in offered}
        try:
            if "game" in given:
                given["game"] = games.find_game(given["game"])
            if given.get("digest") and "table_id" in given and "club_id" not in given:
                [given["digest"]] = await app.digests_at(given["table_id"], given["digest"])
            if self.queue:
                return await app.workers.run(self.queue, client, partial(self.function, **given))
            answer = self.function(**given)
            return await answer if inspect.isawaitable(answer) else answer
        except InvalidInput as error:
            if "game" in given and error.code in ABSENT:
                raise NotFound(error.message) from None
            raise


_operations: dict[str, Operation] = {}


def operation(address: str, answer: Any, **traits: Any) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        method, path = address.split()
        _operations[function.__name__] = Operation(method, path, function, answer, **traits)
        return function

    return register


def all_operations(clubs: bool = True) -> dict[str, Operation]:
    """By name. A worker does not ask for them, and so loads only what it runs."""
    for module in MODULES + CLUB_MODULES * clubs:
        import_module(f"omino.app.{module}")
    return _operations
