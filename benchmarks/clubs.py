"""Clubs: pairing a large field, reading a long history, and seating a full room."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.crowd import LOOPBACK, PATIENCE_SECONDS, Crowd
from benchmarks.intervals import mean, ratio
from benchmarks.report import MILLISECONDS, TIMES, Row, Target, show
from benchmarks.settings import Settings
from omino.app.clubs import games as club_games
from omino.app.clubs import tournaments
from omino.app.clubs.membership import get_member
from omino.clubs.club import Terms
from omino.clubs.games import ClubGame, new_setup
from omino.clubs.ratings import Rating
from omino.server.store import schema
from omino.server.store.results import GAME
from omino.tables import stored, tokens
from tests.clubs.played import Played
from tests.support.clubs import Club
from tests.support.server import Server
from tests.support.site import Site
from tests.support.tables import Client
from tests.support.tournaments import Tournament

SECONDS = "{:.2f} s"
FIELD, SWISS_ROUNDS = 256, 9
MEMBERS = 200
FEW, MANY = 1_000, 100_000
READS_A_ROUND = 5


def pairing(settings: Settings) -> Iterator[Row]:
    """The slowest round of a Swiss of 256 players."""
    for game, first_wins in product(settings.only, (False, True)):
        slowest = []
        for number in range(max(2, settings.rounds // 3)):
            played = Played(game, FIELD, SWISS_ROUNDS, settings.first_seed + number)
            draw = partial(played.round, first_wins)
            slowest.append(max(_seconds(draw) for _ in range(SWISS_ROUNDS)))
        results = "the first seat always wins" if first_wins else "random results"
        measure = f"{game}, {results}: the slowest of {SWISS_ROUNDS} rounds for {FIELD} players"
        yield Row(measure, mean(slowest), SECONDS, Target(2, True))


def history(settings: Settings, sizes: tuple[int, int] = (FEW, MANY)) -> Iterator[Row]:
    """A club's room, a profile and standings, after 100,000 games against 1,000."""
    with (
        TemporaryDirectory() as folder,
        Site(f"sqlite:///{folder}/few") as few,
        Site(f"sqlite:///{folder}/many") as many,
    ):
        sides = _readers(many, sizes[1]), _readers(few, sizes[0])
        for name in sides[0]:
            rounds = [[side[name]() for side in sides] for _ in range(1 + settings.rounds)][1:]
            long, short = zip(*rounds, strict=True)
            note = " against ".join(show(mean(it), MILLISECONDS) for it in (long, short))
            measure = f"{name}, with {sizes[1]:,} games against {sizes[0]:,}"
            yield Row(measure, ratio(long, short), TIMES, Target(2, True), (note,))


def seating(settings: Settings, members: int = MEMBERS) -> Iterator[Row]:
    """From the start of a round until 200 members in the room each see their table."""
    for game in settings.only:
        # So that the limits apply, as they do to a school behind one address.
        with Server("--behind-proxy") as server, Client(server.url) as client:
            count = max(2, settings.rounds // 3)
            club = Club.founded(client, *(f"Member {number}" for number in range(members)))
            tournament = Tournament.made(club, game=game, rounds=count)
            waits, costs = asyncio.run(_seat(server, tournament, count))
        note = f"at worst {max(waits):.2f} s; processor time of all: {show(mean(costs), SECONDS)}"
        yield Row(
            f"{game}: seating {members} members", mean(waits), SECONDS, Target(2, True), (note,)
        )


def _seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def _processor_time(server: psutil.Process) -> float:
    """Of the server, its workers and the members. On a busy machine, it tells more than a wait."""
    return process_time() + sum(sum(it.cpu_times()[:2]) for it in (server, *server.children()))


def _readers(site: Site, games: int) -> dict[str, Callable[[], float]]:
    """Each gives the milliseconds of an operation, without what HTTP adds to both sides."""
    club, rng = Club.founded(site, *(f"Member {number}" for number in range(MEMBERS))), Random(1)
    _fill(site, club.id, games, rng)
    tournament = Tournament.made(club, members=[*club.ids.values()][:32])
    tournament.play_round(), tournament.play_round(), tournament.start()
    app, members = site.app, [*club.ids.values()]

    def timed(read: Callable[[], Any]) -> float:
        spent = 0.0
        for _ in range(READS_A_ROUND):
            tournaments._shown.clear()
            spent += _seconds(lambda: orjson.dumps(site.run(read())))
        return 1000 * spent / READS_A_ROUND

    return {
        "the room": lambda: timed(lambda: club_games.get_room(app, club.id, None)),
        "a profile": lambda: timed(lambda: get_member(app, club.id, rng.choice(members))),
        "standings": lambda: timed(lambda: tournaments.get_tournament(app, club.id, tournament.id)),
    }


def _fill(site: Site, club_id: str, count: int, rng: Random) -> None:
    """Writes the rows of finished games at one go. No reading here touches their moves."""
    club, game = site.run(site.app.clubs.read(club_id)), "kuixomino"
    members = [*club.by_id]
    setup = new_setup(club, members[:2], Terms(game, 2, {}, None, True, False))
    head = {"format": stored.FORMAT, "setup": stored.write_setup(setup), "uptime": 0, "version": 0}
    head |= {"bot_to_move": False, "changed": 0, "has_people": True}
    ratings, key = dict.fromkeys(members, Rating()), {"club": club_id, "game": game}
    tables, games, seats = [], [], []
    for number in range(1, count + 1):
        pair, table = tuple(rng.sample(members, 2)), tokens.new_table_id()
        played = ClubGame(table, game, pair, None, None, True, None, (1, 2), "out", (), number)
        played = replace(played, ended=number).counted(map(ratings.__getitem__, pair))
        ratings.update(zip(pair, played.after, strict=True))
        tables.append(head | {"id": table})
        document = GAME.dump_json(played).decode()
        games.append({"table_id": table, "club": club_id, "number": number, "document": document})
        seats += [key | {"member": member, "number": number} for member in pair]
    rated = [key | {"member": member} | it._asdict() for member, it in ratings.items()]
    with site.service.store.database.engine.begin() as connection:
        connection.execute(schema.tables.insert(), tables)
        connection.execute(schema.club_games.insert(), games)
        connection.execute(schema.club_seats.insert(), seats)
        connection.execute(schema.ratings.insert(), rated)
        connection.execute(schema.clubs.update().values(results=count))


async def _seat(server: Server, tournament: Tournament, rounds: int) -> tuple[list[float], ...]:
    club, port, process = tournament.club, server.port, psutil.Process(server.process.pid)
    waits, costs = [], []
    seated: asyncio.Queue[ClientConnection] = asyncio.Queue()

    async def attend(room: ClientConnection, token: str) -> None:
        known = set()
        async for message in room:
            for mine in orjson.loads(message).get("mine", ()):
                if mine["id"] not in known:
                    known.add(mine["id"])
                    table = await crowd.watch(mine["id"], token)
                    assert orjson.loads(await table.recv())["seat"] == mine["seat"]
                    seated.put_nowait(table)

    async with Crowd(port) as crowd:
        for name in club.ids:
            address = f"ws://{LOOPBACK}:{port}/api/clubs/{club.id}/live"
            room = await connect(address, proxy=None, ping_interval=None)
            await room.send(orjson.dumps({"token": club.tokens[name]}).decode())
            crowd.run(attend(room, club.tokens[name]))
        for _ in range(rounds):
            await asyncio.sleep(1)
            began, spent = perf_counter(), _processor_time(process)
            drawn = await asyncio.to_thread(tournament.start)
            async with asyncio.timeout(PATIENCE_SECONDS):
                sockets = [await seated.get() for _ in club.ids]
            waits.append(perf_counter() - began)
            costs.append(_processor_time(process) - spent)
            await asyncio.gather(*(socket.close() for socket in sockets))
            for table in drawn["tables"]:
                ranks = [*range(1, len(table["members"]) + 1)]
                await asyncio.to_thread(tournament.result, table, ranks)
    return waits, costs
