"""The operations of a club's tournaments."""

from __future__ import annotations

import json
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from pydantic import TypeAdapter

from omino import games
from omino.app.application import App
from omino.app.clubs import tournament_schemas as shapes
from omino.app.clubs import tournament_sight as sight
from omino.app.clubs.membership import CLUB, count_edit
from omino.app.clubs.ports import Edit, Stored
from omino.app.kits import LANGUAGE
from omino.app.operations import Download, operation
from omino.app.ports import Client
from omino.app.schemas import TimeControl
from omino.app.tables import Digest
from omino.clubs import entries, rounds
from omino.clubs.club import Club, Terms
from omino.clubs.games import MOST_RATED_AGAIN, ClubGame, new_setup
from omino.clubs.seating import table_sizes
from omino.clubs.tournament import FORMAT, Results, Round, Tournament
from omino.core.errors import InvalidInput
from omino.tables import refereeing, tokens
from omino.tables.actions import check_playing, check_seat
from omino.tables.names import read_name
from omino.tables.plays import Json
from omino.tables.refusals import Conflict, NoTable, NotFound, TooMany
from omino.tables.setup import Setup
from omino.text.messages import DEFAULT_LANGUAGE
from omino.text.scopes import tournaments as say

TOURNAMENT = f"{CLUB}/tournaments/{{tournament}}"
MOST_REMEMBERED = 64

#: After each result, everyone in the room asks for the same standings.
_shown: OrderedDict[tuple[str, str], tuple[Stored, Json]] = OrderedDict()

#: For those that answer with the tournament.
showing = partial(operation, answer=shapes.Tournament, unchecked=True)


@operation(f"POST {CLUB}/tournaments", shapes.TournamentMade, creates=True)
async def create_tournament(
    app: App, club_id: str, digest: Digest, body: shapes.NewTournament
) -> Json:
    """For an organiser. Its games are rated, and have no hints or take-backs."""
    made = tokens.new_table_id()

    async def decide(club: Club) -> Edit:
        club.check_organiser(digest)
        members = [it.id for it in club.current] if body.members is None else body.members
        new = entries.begin(_read_terms(body), club, members)
        for size in set(table_sizes(len(members), new.seats)):
            _setup(club, made, new, members[:size])  # Bad options are refused now.
        if len(await app.clubs.store.tournaments(club_id)) >= entries.MOST_TOURNAMENTS:
            raise TooMany(say("too_many", most=entries.MOST_TOURNAMENTS))
        return Edit(club, tournaments={made: new.write()})

    await app.clubs.change(club_id, decide)
    return {"id": made}


@operation(f"GET {CLUB}/tournaments", list[shapes.TournamentInfo], unchecked=True)
async def list_tournaments(app: App, club_id: str) -> list[Json]:
    """The latest first."""
    club, store = await app.clubs.read(club_id), app.clubs.store
    found = await store.tournaments(club_id)
    in_play = {game.tournament for game in await store.in_play(club_id)}
    return [
        sight.info(key, entries.without_removed(Tournament.read(text), club), key in in_play)
        for key, text in reversed(found.items())
    ]


@showing(f"GET {TOURNAMENT}")
async def get_tournament(app: App, club_id: str, tournament: str) -> Json:
    """Its standings, and every round's tables and results."""
    stored, key = await app.clubs.stored(club_id), (club_id, tournament)
    if (known := _shown.get(key)) and known[0].club is stored.club and known[0] == stored:
        return known[1]
    found = await _find(app, stored.club, tournament)
    played = await app.clubs.store.tournament_games(club_id, tournament)
    shown = sight.show(stored.club, tournament, found, played)
    _shown[key] = stored, shown
    if len(_shown) > MOST_REMEMBERED:
        _shown.popitem(last=False)
    return shown


@operation(f"GET {TOURNAMENT}/standings.csv", "text/csv")
async def export_standings(
    app: App, club_id: str, tournament: str, language: str = DEFAULT_LANGUAGE
) -> Download:
    """With the points of each round. No name is read as a formula or a number."""
    shown = await get_tournament(app, club_id, tournament)
    return Download("standings.csv", sight.spreadsheet(shown, LANGUAGE.read(language, files=False)))


@showing(f"PATCH {TOURNAMENT}")
async def change_tournament(
    app: App, club_id: str, tournament: str, digest: Digest, body: shapes.TournamentChange
) -> Json:
    """For an organiser: renames it, pauses its clocks, or changes where it ends."""

    async def decide(club: Club) -> Edit:
        club.check_organiser(digest)
        found, events = await _find(app, club, tournament), []
        if body.name is not None:
            found = replace(found, name=read_name(body.name))
        if body.rounds is not None:
            found = entries.lengthen(found, body.rounds)
        if body.closed is not None:
            found = replace(found, closed=body.closed)
        if body.paused is not None:
            found = replace(found, paused=body.paused)
            for table_id in rounds.missing(found, await _results(app, club_id, tournament)):
                table = await app.tables.change(table_id)
                if event := refereeing.pause(table, body.paused):
                    events.append((table, event))
        return Edit(club, events=events, tournaments={tournament: found.write()})

    await app.clubs.change(club_id, decide)
    return await get_tournament(app, club_id, tournament)


@operation(f"DELETE {TOURNAMENT}", None)
async def delete_tournament(app: App, club_id: str, tournament: str, digest: Digest) -> None:
    """For an organiser. Its tables in play go with it. Finished games stay, and stay rated."""

    async def decide(club: Club) -> Edit:
        club.check_organiser(digest)
        found = await _find(app, club, tournament)
        for table_id in rounds.missing(found, await _results(app, club_id, tournament)):
            with suppress(NoTable, Conflict):
                await app.tables.delete(table_id, check_playing)
        return Edit(club, tournaments={tournament: None})

    await app.clubs.change(club_id, decide)


@showing(f"PUT {TOURNAMENT}/entrants/{{member}}")
async def set_attendance(
    app: App, club_id: str, tournament: str, member: str, digest: Digest, body: shapes.Entry
) -> Json:
    """An organiser enters a member. He or the member excuses him from a round, or withdraws him."""

    async def decide(club: Club) -> Edit:
        own, found = club.viewer(digest), await _find(app, club, tournament)
        if own and own.id == member and member in found.attending("playing", "absent"):
            count_edit(app, club, own)
        else:
            club.check_organiser(digest)
        if club.member(member).id not in found.entrants and not rounds.rounds_left(found):
            raise Conflict(say("no_round_left"))
        changed = entries.attend(found, member, body.attendance)
        return Edit(club, tournaments={tournament: changed.write()})

    await app.clubs.change(club_id, decide)
    return await get_tournament(app, club_id, tournament)


@operation(f"POST {TOURNAMENT}/rounds", shapes.Round, creates=True)
async def start_round(
    app: App, client: Client, club_id: str, tournament: str, digest: Digest
) -> Json:
    """For an organiser, once every result is in: pairs the players and seats them."""
    drawn = Round({})

    async def decide(club: Club) -> Edit:
        nonlocal drawn
        club.check_organiser(digest)
        found = await _find(app, club, tournament)
        rounds.check_ready(found, results := await _results(app, club_id, tournament))
        draw = partial(rounds.draw, found, results, Random())
        # The first round is drawn by lot, with no search.
        seating, byes = await app.workers.run("quick", client, draw) if found.rounds else draw()
        drawn = Round({tokens.new_table_id(): seated for seated in seating}, byes)
        setups = {key: _setup(club, tournament, found, it) for key, it in drawn.tables.items()}
        if found.same_board:
            start = next(iter(setups.values())).start
            setups = {key: replace(it, start=start) for key, it in setups.items()}
        return Edit(club, setups, tournaments={tournament: entries.add_round(found, drawn).write()})

    await app.clubs.change(club_id, decide)
    return sight.show_round(drawn, {}, {})


@showing(f"PUT {TOURNAMENT}/results/{{played}}")
async def enter_result(
    app: App, club_id: str, tournament: str, played: str, digest: Digest, body: shapes.NewResult
) -> Json:
    """For an organiser: ends the table with this result, or corrects it and the ratings."""

    async def tell_the_room(club: Club) -> Edit:
        return Edit(club, tournaments={tournament: (await _find(app, club, tournament)).write()})

    club, counted = await app.clubs.stored(club_id)
    club.check_organiser(digest)
    if played not in (await _find(app, club, tournament)).tables:
        raise NoTable
    game = await app.clubs.store.game(club_id, played)
    if game and game.number and counted - game.number > MOST_RATED_AGAIN:
        raise Conflict(say("too_old", most=MOST_RATED_AGAIN))
    if body.ranks is None and body.absent:
        for seat in body.absent:
            check_seat(await app.tables.read(played), seat)
        for seat in body.absent:
            await app.tables.change(played, partial(refereeing.mark_absent, seat=seat))
        await app.clubs.change(club_id, tell_the_room)  # No result does so if the others play on.
    else:
        ruling = partial(refereeing.rule, ranks=body.ranks or (), absent=body.absent)
        await app.tables.change(played, ruling)
    return await get_tournament(app, club_id, tournament)


def read_backed_up(text: str, club: Club, key: str, played: Iterable[ClubGame]) -> str:
    """A tournament's JSON as this release writes it. Raises ``ValueError`` unless it is sound."""
    if not isinstance(stored := json.loads(text), dict) or stored.get("format") != FORMAT:
        raise ValueError("format")
    found = TypeAdapter(Tournament).validate_json(text, strict=True)
    terms = {name: getattr(found, name) for name in ("name", "game", "system", *sight.TERMS)}
    clock = TimeControl(**vars(found.clock)) if found.clock else None
    given = shapes.NewTournament(**terms, rounds=found.length, clock=clock)
    seated = {
        it.id: [*it.members] for it in played if (it.tournament, it.game) == (key, found.game)
    }
    tables = [(table, [*it]) for drawn in found.rounds for table, it in drawn.tables.items()]
    if not (
        _read_terms(given) == replace(found, entrants={}, rounds=(), paused=False, closed=False)
        and len(found.rounds) <= (found.length or entries.MOST_ROUNDS)
        and len(found.entrants) <= entries.MOST_ENTRANTS[found.system]
        and sorted(tables) == sorted(seated.items())
        and {*found.leads, *found.byes} <= found.entrants.keys() <= club.by_id.keys()
    ):
        raise ValueError("tournament")
    return found.write()


def _read_terms(body: shapes.NewTournament) -> Tournament:
    game, swiss = games.find_game(body.game), body.system == "swiss"
    if swiss and not 1 <= (body.rounds or 0) <= entries.MOST_SWISS_ROUNDS:
        raise InvalidInput(say("bad_rounds", most=entries.MOST_SWISS_ROUNDS))
    if body.same_board and (game.has_secrets or len(game.seats) > 1):
        raise InvalidInput(say("bad_same_board"))
    if body.real_pieces and body.clock:
        raise InvalidInput(say("bad_clock"))
    return Tournament(
        name=None if body.name is None else read_name(body.name),
        game=game.name,
        system=body.system,
        length=body.rounds if swiss else None,
        entrants={},
        options=body.options,
        clock=body.clock.control() if body.clock else None,
        same_board=body.same_board,
        real_pieces=body.real_pieces,
    )


def _setup(club: Club, key: str, tournament: Tournament, members: Sequence[str]) -> Setup:
    options, clock = dict(tournament.options), tournament.clock
    terms = Terms(tournament.game, len(members), options, clock, rated=True, hints=False)
    return new_setup(club, members, terms, key)


async def _find(app: App, club: Club, key: str) -> Tournament:
    is_id = tokens.TABLE_ID.fullmatch(key)
    if not (text := is_id and await app.clubs.store.tournament(club.id, key)):
        raise NotFound(say("unknown_tournament"))
    return entries.without_removed(Tournament.read(text), club)


async def _results(app: App, club_id: str, key: str) -> Results:
    return sight.results_of(await app.clubs.store.tournament_games(club_id, key))
