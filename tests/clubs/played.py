"""Tournaments played out with seeded results."""

from dataclasses import replace
from random import Random

from omino.clubs import rounds
from omino.clubs.tournament import Result, Round, Tournament
from omino.core.outcome import by_score


class Played:
    def __init__(self, game, count, length=None, seed=0):
        entrants = {f"m{number}": "playing" for number in range(count)}
        system = "swiss" if length else "round_robin"
        self.tournament = Tournament("", game, system, length, entrants, {})
        self.results, self.rng = {}, Random(seed)

    def mark(self, member, attendance):
        entrants = {**self.tournament.entrants, member: attendance}
        self.tournament = replace(self.tournament, entrants=entrants)

    def round(self, first_wins=False):
        tables, byes = rounds.draw(self.tournament, self.results, self.rng)
        drawn = Round({f"t{len(self.results) + at}": it for at, it in enumerate(tables)}, byes)
        for table, members in drawn.tables.items():
            scores = [self.rng.randrange(5) for _ in members]
            if first_wins:
                scores[0] = 5
            self.results[table] = Result(by_score(scores, "").ranks)
        self.tournament = replace(self.tournament, rounds=(*self.tournament.rounds, drawn))
        return drawn

    def finish(self):
        while rounds.rounds_left(self.tournament):
            self.round()
        return self.tournament
