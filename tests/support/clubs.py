"""Using a server's clubs as a client does. What is seen is held to its schema."""

import json
from copy import copy

from omino.app.clubs import schemas as club_schemas
from tests.support.tables import Table


def answered(answer, shape=None, status=200):
    assert answer.status_code == status, answer.text
    if shape:
        shape.model_validate_json(answer.text)
    return answer.json()


class Club:
    """Wherever ``who`` is taken, it is a member's name, "organiser", None, or else a token."""

    def __init__(self, client, club_id, organiser_token):
        self.client, self.id = client, club_id
        self.tokens, self.ids, self.codes = {"organiser": organiser_token}, {}, {}

    @classmethod
    def founded(cls, client, *names):
        made = answered(client.http.post("/api/clubs", json={"name": "Les Kominos"}), status=201)
        club = cls(client, made["id"], made["organiser_token"])
        for name in names:
            answered(club.join(name), status=201)
        return club

    def through(self, client):
        other = copy(self)
        other.client = client
        return other

    def ask(self, method, path="", who=None, body=None, **options):
        token = self.tokens.get(who, who)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= options.pop("headers", {})
        address = f"/api/clubs/{self.id}{path}"
        return self.client.http.request(method, address, json=body, headers=headers, **options)

    def join(self, name, who=None, **body):
        return self._keep(name, self.ask("POST", "/members", who, {"name": name, **body}))

    def reissue(self, name, who="organiser"):
        return self._keep(name, self.ask("POST", f"/members/{self.ids[name]}/token", who))

    def room(self, who=None):
        return answered(self.ask("GET", "/room", who), club_schemas.Room)

    def profile(self, name):
        return answered(self.ask("GET", f"/members/{self.ids[name]}"), club_schemas.Profile)

    def ratings(self, game="kuixomino"):
        """The rating and the number of games of each member who has one."""
        members = answered(self.ask("GET"), club_schemas.ClubInfo)["members"]
        found = {it["name"]: it["ratings"].get(game) for it in members}
        return {name: (it["rating"], it["games"]) for name, it in found.items() if it}

    def invite(self, who, game="kuixomino", **body):
        return self.ask("POST", "/invitations", who, {"game": game, **body})

    def accept(self, who, invitation):
        return self.ask("POST", f"/invitations/{invitation}/accept", who)

    def game(self, first, *others, **body):
        made = answered(self.invite(first, seats=1 + len(others), **body), status=201)
        for other in others:
            answered(self.accept(other, made["id"]))
        return self.table(made["id"])

    def win(self, winner, *losers, **body):
        """Among more than two, the last person has to resign too."""
        table = self.game(winner, *losers, **body)
        for who in [*reversed(losers), winner][: 1 if len(losers) == 1 else None]:
            answered(table.resign(who))
        return table

    def table(self, table_id):
        """Its ``who`` may be a seat too."""
        table, names = Table(self.client, table_id, {}), {it: name for name, it in self.ids.items()}
        seated = enumerate(table.seen_by()["club"]["members"])
        table.tokens = self.tokens | {seat: self.tokens[names[it]] for seat, it in seated}
        return table

    def enter(self, who=None, **options):
        socket = self.client.socket(self.id, of="clubs", **options)
        socket.say({} if who is None else {"token": self.tokens.get(who, who)})
        return Room(socket)

    def _keep(self, name, answer):
        if answer.status_code == 201:
            found = answer.json()
            self.ids[name], self.tokens[name] = found["member"], found["token"]
            self.codes[name] = found["code"]
        return answer


class Room:
    def __init__(self, socket):
        self.socket, self.seen = socket, {}

    def until(self, condition=bool):
        while not (self.seen and condition(self.seen)):
            self.seen |= json.loads(self.socket.text())
            club_schemas.Room.model_validate(self.seen)
        return self.seen
