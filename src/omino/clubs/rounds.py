"""The course of a tournament: how many rounds are left, and who sits where in the next."""

from __future__ import annotations

from itertools import combinations
from math import ceil
from random import Random

from omino.clubs import pairing, seating
from omino.clubs.entries import MOST_ROUNDS
from omino.clubs.standings import standings
from omino.clubs.tournament import Results, Seating, Tournament
from omino.tables.refusals import Conflict
from omino.text.scopes import tournaments as say


def rounds_left(tournament: Tournament) -> int:
    """For a round robin, the fewest in which everyone could still meet."""
    if tournament.closed:
        return 0
    if tournament.length is not None:
        return tournament.length - len(tournament.rounds)
    field, allowed = tournament.attending("playing", "absent"), tournament.seats
    if len(field) < allowed[0]:
        return 0 if tournament.rounds else 1
    unmet = [sum(not tournament.meetings[one, other] for other in field) - 1 for one in field]
    sizes = seating.table_sizes(len(field), allowed)
    a_round = sum(size * (size - 1) for size in sizes)
    needed = ceil(max(max(unmet) / (sizes[0] - 1), sum(unmet) / a_round))
    return min(needed, MOST_ROUNDS - len(tournament.rounds))


def missing(tournament: Tournament, results: Results) -> list[str]:
    """The tables that have no result yet."""
    return [table for table in tournament.tables if table not in results]


def check_ready(tournament: Tournament, results: Results) -> None:
    if count := len(missing(tournament, results)):
        raise Conflict(say("results_missing", count=count))
    if not rounds_left(tournament):
        raise Conflict(say("no_round_left"))
    present, met = tournament.attending("playing"), tournament.meetings
    if len(present) < tournament.seats[0]:
        raise Conflict(say("too_few", least=tournament.seats[0]))
    if tournament.system == "round_robin" and all(map(met.get, combinations(present, 2))):
        raise Conflict(say("all_met"))


def draw(tournament: Tournament, results: Results, rng: Random) -> tuple[Seating, list[str]]:
    """The next round's tables, the leaders' first, and its byes. Lots order those who are level."""
    present, allowed = tournament.attending("playing"), tournament.seats
    table = {it.member: it for it in standings(tournament, results)}
    order = sorted(present, key=lambda member: (table[member].rank, rng.random()))
    swiss, later = tournament.system == "swiss", rounds_left(tournament) - 1
    points = {member: table[member].score.points * swiss for member in order}
    tables: Seating
    if allowed[-1] > 2:
        tables = [
            sorted(seated, key=lambda member: (tournament.leads.get(member, 0), rng.random()))
            for seated in seating.seat(points, allowed, tournament.meetings, later, rng)
        ]
    elif swiss:
        tables = pairing.swiss(tournament, points, later, rng)
    else:
        tables = pairing.round_robin(tournament, present)
    places = {member: place for place, member in enumerate(order)}
    played = [seated for seated in tables if pairing.BYE not in seated]
    byes = [max(seated) for seated in tables if pairing.BYE in seated]
    return sorted(played, key=lambda seated: min(map(places.__getitem__, seated))), byes
