"""A record or a position, from the bytes of a file that a client has sent."""

from __future__ import annotations

import json

from omino import games


def read(data: bytes) -> bytes:
    record = games.read_record(data)
    # Unlike orjson, this can write a name that holds half of a surrogate pair.
    return json.dumps(
        {
            "start": record.start.position(),
            "players": record.players,
            "moves": [*map(str, record.moves)],
            "outcome": record.outcome and record.outcome.to_dict(),
        }
    ).encode()
