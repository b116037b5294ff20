"""Dealing a new game, and dealing again the tiles that a view hides."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from random import Random

from omino.core.errors import InvalidInput
from omino.games.kokagne.rules.options import Options
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import Table
from omino.games.kokagne.rules.tile import Tile
from omino.games.kokagne.rules.turn import HAND_SIZE
from omino.games.kokagne.rules.view import View
from omino.text.scopes import kokagne as say


def deal(names: Sequence[Tile], players: int, options: Options, rng: Random) -> State:
    if len(names) // players < HAND_SIZE:
        needed = HAND_SIZE * players
        raise InvalidInput(
            say("bad_tiles.too_few_to_deal", players=players, needed=needed, count=len(names))
        )
    return share_out(rng.sample(sorted(names), len(names)), players, options)


def share_out(tiles: Sequence[Tile], players: int, options: Options) -> State:
    """Equal shares, from the top. Tiles that do not divide evenly stay aside, unseen."""
    share = len(tiles) // players
    shares = [tiles[seat * share : (seat + 1) * share] for seat in range(players)]
    return State(
        table=Table(),
        hands=tuple(tuple(sorted(dealt[:HAND_SIZE])) for dealt in shares),
        reserves=tuple(tuple(dealt[HAND_SIZE:]) for dealt in shares),
        aside=tuple(sorted(tiles[players * share :])),
        turn=0,
        phase="opening_gift" if options.opening_gift else "place",
        gifts=0,
        passes=0,
        options=options,
    )


def sample(view: View, rng: Random) -> State:
    """One of the states that the view could come from, each as likely as another."""
    return filled(view, rng.sample(view.unseen, len(view.unseen)))


def filled(view: View, unseen: Sequence[Tile]) -> State:
    """The view's hidden tiles, in this order, go to the hands, the reserves, and then aside."""
    tiles = iter(unseen)
    hands = tuple(
        view.hand or () if seat == view.seat else tuple(sorted(islice(tiles, size)))
        for seat, size in enumerate(view.hand_sizes)
    )
    return State(
        table=view.table,
        hands=hands,
        reserves=tuple(tuple(islice(tiles, size)) for size in view.reserve_sizes),
        aside=tuple(sorted(tiles)),
        turn=view.turn,
        phase=view.phase,
        gifts=view.gifts,
        passes=view.passes,
        options=view.options,
    )
