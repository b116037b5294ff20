"""The processes in which bots think. They are given a game and a view, and nothing else."""

from __future__ import annotations

import os

from omino import bots
from omino.core.errors import OminoError
from omino.core.game import Game, View
from omino.server.pool import Workers

SIZE = min(max(os.cpu_count() or 0, 4), 16)
#: Enough to give way to the server, yet not to starve on a machine that is busy with other work.
NICENESS = 10
#: For tables of bots alone, which give way to every bot that a person waits for.
ALONE_NICENESS = 19


class BotPool(Workers):
    def __init__(self, has_people: bool) -> None:
        super().__init__(SIZE, NICENESS if has_people else ALONE_NICENESS)

    async def ask(self, game: Game, view: View, bot: str, seed: int) -> str:
        return await self.run([game], _choose, view, bot, seed)


def _choose(view: View, bot: str, seed: int) -> str:
    try:
        return str(view.check(bots.bot(bot, seed).choose(view)))
    except OminoError as error:  # It might name a tile of the bot's hand, so it must not come back.
        raise RuntimeError().with_traceback(error.__traceback__) from None
