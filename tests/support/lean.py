"""A reader of the lean socket, written from the description of its messages."""

import json

from omino.app import schemas
from omino.tables.sight import PLAYS_SHOWN


class LeanReader:
    def __init__(self, socket):
        self.socket, self.texts = socket, []

    def next(self):
        """The whole table, or a refusal's code."""
        self.texts.append(text := self.socket.text())
        message = json.loads(text)
        if "error" in message:
            return schemas.Problem.model_validate(message["error"]).code
        if "id" in message:
            self.table, self._number, self._effects = message, 0, message["effects"]
            self._log = {played["ply"]: played for played in message["log"]}
            return message
        change = schemas.Change.model_validate_json(text)
        assert change.number == (self._number + 1)
        self._number, view = change.number, dict(self.table["view"])
        for key, value, *ends in message["view"]:
            view[key] = view[key][: ends[0]] + value + view[key][ends[1] :] if ends else value
        self._effects = self._effects | message["effects"]
        effects = {move: self._effects[move] for move in change.legal_moves}
        self._log |= {played["ply"]: played for played in message["log"]}
        kept = change.ply - len(change.log)
        self.table = {
            **self.table,
            **message["set"],
            **{
                key: message[key] for key in ("version", "ply", "to_move", "legal_moves", "outcome")
            },
            "view": view,
            "effects": effects,
            "moves": self.table["moves"][:kept] + [played.move for played in change.log],
            "log": [self._log[ply] for ply in range(change.ply)[-PLAYS_SHOWN:]],
        }
        return self.table


def as_previewed(table):
    """A whole table, less the sentences that a change leaves out."""

    def bare(effect):
        return {**effect, "message": None} if effect["kind"] == "laid" else effect

    return table | {"effects": {move: [*map(bare, it)] for move, it in table["effects"].items()}}


def lean(table, who=None, **hello):
    socket = table.client.socket(table.id)
    socket.say({"token": table.tokens.get(who), "lean": True, **hello})
    reader = LeanReader(socket)
    reader.next()
    return reader
