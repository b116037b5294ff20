"""A user's bot in the terminal. It thinks in this process, so that a debugger can stop in it."""

from __future__ import annotations

import threading
from functools import cache

from omino.bots.players import Player, ask, fault
from omino.cli.screen import Screen
from omino.core import arguments
from omino.core.errors import InvalidInput
from omino.core.game import Move, View

PATIENCE_SECONDS = 10.0


class OwnBot:
    def __init__(self, player: Player, seed: int | None, screen: Screen, discreet: bool) -> None:
        drawn = arguments.generator(seed).getrandbits(32)
        self._sit = cache(lambda: player.sit(drawn))
        self._name, self._screen, self._discreet = player.name, screen, discreet

    def choose(self, view: View) -> Move:
        """Raises ``InvalidInput`` if it fails, or is stopped once it has been called slow."""
        is_slow = threading.Event()

        def warn() -> None:
            is_slow.set()
            self._screen.tell("slow_bot", bot=self._name)

        timer = threading.Timer(PATIENCE_SECONDS, warn)
        timer.start()
        try:
            return ask(lambda seen: self._sit()(seen), view, discreet=self._discreet)
        except KeyboardInterrupt as interrupt:
            if not is_slow.is_set():
                raise
            raise InvalidInput(fault(interrupt)) from None
        finally:
            timer.cancel()
