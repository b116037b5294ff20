"""Running a tournament as its organiser does. Members go by their names."""

from omino.app.clubs import tournament_schemas as shapes
from tests.support.clubs import answered


class Tournament:
    def __init__(self, club, tournament_id):
        self.club, self.id = club, tournament_id

    @classmethod
    def made(cls, club, **body):
        body = {"game": "kuixomino", "system": "swiss", "rounds": 3} | body
        made = answered(club.ask("POST", "/tournaments", "organiser", body), status=201)
        return cls(club, made["id"])

    def ask(self, method, path="", body=None, who="organiser", **options):
        return self.club.ask(method, f"/tournaments/{self.id}{path}", who, body, **options)

    def seen(self):
        return answered(self.ask("GET", who=None), shapes.Tournament)

    def change(self, **body):
        return self.ask("PATCH", "", body)

    def start(self):
        return answered(self.ask("POST", "/rounds"), shapes.Round, 201)

    def result(self, table, ranks=None, **body):
        return self.ask("PUT", f"/results/{table['id']}", {"ranks": ranks, **body})

    def play_round(self):
        """The lower seat always wins."""
        for table in (drawn := self.start())["tables"]:
            answered(self.result(table, [*range(1, len(table["members"]) + 1)]))
        return drawn

    def mark(self, name, attendance, who="organiser"):
        return self.ask("PUT", f"/entrants/{self.club.ids[name]}", {"attendance": attendance}, who)

    def points(self):
        return {row["name"]: row["points"] for row in self.seen()["standings"]}

    def names(self, members):
        names = {member: name for name, member in self.club.ids.items()}
        return [names[member] for member in members]

    def seated(self, drawn):
        members = [member for table in drawn["tables"] for member in table["members"]]
        return set(self.names(members + drawn["byes"]))
