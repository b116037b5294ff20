"""Playing at a server's tables as a client does. Every table seen is held to its schema."""

import json
from contextlib import ExitStack
from copy import copy
from random import Random

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from omino.app import schemas
from tests.support.server import PATIENCE_SECONDS, wait_for

PEOPLE = ("Zoé", "Ali", "Mei", "Ivo", "Noa", "Eli")


def refusal(answer):
    """The status and code of an error, which must have the common shape."""
    return answer.status_code, schemas.Problem.model_validate_json(answer.text).code


def table_in(answer):
    assert answer.status_code == 200, answer.text
    schemas.Table.model_validate_json(answer.text)
    return answer.json()


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
        )
        self._sockets = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._sockets.close()
        self.http.close()

    def create(self, game="kuixomino", seats=("human", "human"), **body):
        return self.http.post("/api/tables", json={"game": game, "seats": list(seats), **body})

    def empty_table(self, *arguments, **body):
        answer = self.create(*arguments, **body)
        assert answer.status_code == 201, answer.text
        return Table(self, answer.json()["id"], {"host": answer.json()["host_token"]})

    def table(self, game="kuixomino", seats=("human", "human"), **body):
        """With a person in every human seat."""
        table = self.empty_table(game, seats, **body)
        for name in PEOPLE[: list(seats).count("human")]:
            assert table.sit(name).status_code == 201
        return table

    def socket(self, table_id, of="tables", **options):
        address = f"{self.url.replace('http', 'ws', 1)}/api/{of}/{table_id}/live"
        # A socket that a test has stopped reading would fail its own pings, during a later test.
        options = {"proxy": None, "ping_interval": None, "open_timeout": PATIENCE_SECONDS} | options
        opening = connect(address, **options)
        return Socket(self._sockets.enter_context(opening))


class Table:
    """Wherever ``who`` is taken, it is a seat, "host", None for nobody, or else a token."""

    def __init__(self, client, table_id, tokens):
        self.client, self.id, self.tokens = client, table_id, tokens

    def through(self, client):
        other = copy(self)
        other.client = client
        return other

    def ask(self, method, path, who=None, body=None, **options):
        token = self.tokens.get(who, who)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= options.pop("headers", {})
        address = f"/api/tables/{self.id}{path}"
        return self.client.http.request(method, address, json=body, headers=headers, **options)

    def seen_by(self, who=None):
        return table_in(self.ask("GET", "", who))

    def sit(self, name, **body):
        answer = self.ask("POST", "/seats", body={"name": name, **body})
        if answer.status_code == 201:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def send(self, who, ply, move, **body):
        return self.ask("POST", "/moves", who, {"ply": ply, "move": move, **body})

    def play(self, *moves):
        """Each by whoever is to move. None stands for any legal move."""
        for move in moves:
            seen = self.seen_by(self.seen_by()["to_move"])
            chosen = move or Random(seen["ply"]).choice(seen["legal_moves"])
            after = table_in(self.send(seen["seat"], seen["ply"], chosen))
        return after

    def finish(self):
        """Plays for the people, and waits for the bots."""
        while not (seen := self.until(self._needs_no_bot))["outcome"]:
            self.play(None)
        return seen

    def until(self, condition, who=None):
        return wait_for(lambda: condition(seen := self.seen_by(who)) and seen)

    def offer(self, who, kind, **body):
        return self.ask("POST", "/offers", who, {"kind": kind, **body})

    def resign(self, who):
        return self.ask("POST", "/resign", who)

    def watch(self, who=None, present=None, **options):
        """A socket that has said hello. Its first table is still to be read."""
        socket = self.client.socket(self.id, **options)
        hello = {} if who is None else {"token": self.tokens.get(who, who)}
        if present is not None:
            hello["present"] = [self.tokens.get(each, each) for each in present]
        socket.say(hello)
        return socket

    def rematch(self):
        following = self.seen_by()["next"]
        seats = dict(enumerate(following["seats"]))
        tokens = {seats.get(who, who): token for who, token in self.tokens.items()}
        return Table(self.client, following["id"], tokens)

    def _needs_no_bot(self, seen):
        seat = seen["to_move"]
        by_hand = seat in self.tokens and not seen["forfeits"][seat] and not seen["stand_ins"][seat]
        return seen["outcome"] or by_hand


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def say(self, message):
        self.connection.send(json.dumps(message))

    def text(self):
        return self.connection.recv(PATIENCE_SECONDS)

    def next(self):
        schemas.Table.model_validate_json(text := self.text())
        return json.loads(text)

    def until(self, condition):
        while not condition(seen := self.next()):
            pass
        return seen

    def close_code(self):
        try:
            while True:
                self.text()
        except ConnectionClosed as closed:
            return closed.rcvd.code

    def close(self):
        self.connection.close()
