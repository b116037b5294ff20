"""Who takes part in a tournament and for how long: the tournament as it then is, or a refusal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from omino.clubs.club import Club
from omino.clubs.tournament import Attendance, Round, Tournament
from omino.core.errors import InvalidInput
from omino.tables.refusals import Conflict
from omino.text.scopes import tournaments as say

MOST_TOURNAMENTS = 200
MOST_ENTRANTS = {"swiss": 256, "round_robin": 40}
MOST_SWISS_ROUNDS = 20
#: Players who come and go could draw a round robin out for ever.
MOST_ROUNDS = 80


def begin(tournament: Tournament, club: Club, members: Sequence[str]) -> Tournament:
    current, least = {member.id for member in club.current}, tournament.seats[0]
    if not current.issuperset(members) or len(set(members)) < len(members):
        raise InvalidInput(say("bad_entrants"))
    if len(members) < least:
        raise InvalidInput(say("too_few", least=least))
    if len(members) > (most := MOST_ENTRANTS[tournament.system]):
        raise InvalidInput(say(f"full.{tournament.system}", most=most))
    return replace(tournament, entrants=dict.fromkeys(members, "playing"))


def attend(tournament: Tournament, member: str, attendance: Attendance) -> Tournament:
    """Whoever withdraws before he has had a round leaves no trace."""
    entrants = {**tournament.entrants, member: attendance}
    if attendance == "withdrawn" and member not in (*tournament.leads, *tournament.byes):
        del entrants[member]
    if len(entrants) > (most := MOST_ENTRANTS[tournament.system]):
        raise Conflict(say(f"full.{tournament.system}", most=most))
    return replace(tournament, entrants=entrants)


def without_removed(tournament: Tournament, club: Club) -> Tournament:
    """Leaving the club withdraws a member."""
    for member in tournament.attending("playing", "absent"):
        if member not in club.by_id or club.by_id[member].removed:
            tournament = attend(tournament, member, "withdrawn")
    return tournament


def lengthen(tournament: Tournament, rounds: int) -> Tournament:
    if tournament.length is None:
        raise Conflict(say("fixed_length"))
    if rounds < len(tournament.rounds):
        raise Conflict(say("rounds_played", count=len(tournament.rounds)))
    return replace(tournament, length=rounds)


def add_round(tournament: Tournament, drawn: Round) -> Tournament:
    """Those who miss it are expected at the next."""
    back: dict[str, Attendance] = dict.fromkeys(tournament.attending("absent"), "playing")
    rounds, entrants = (*tournament.rounds, drawn), {**tournament.entrants, **back}
    return replace(tournament, rounds=rounds, entrants=entrants, paused=False)
