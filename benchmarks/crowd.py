"""The players of the load benchmark: tables of each game in turn, with a socket for every seat."""

from __future__ import annotations

import asyncio
import resource
from collections.abc import Callable, Coroutine
from random import Random
from time import perf_counter
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

import omino
from benchmarks.positions import record_of
from omino import games
from tests.support import reference

LOOPBACK = "127.0.0.1"
POSITIONS = 60
AT_ONCE = 20
PATIENCE_SECONDS = 60
#: Under the time for which the server keeps an unused connection.
REUSE_SECONDS = 30
OPEN_FILES = 16_384

Work = Callable[[int, asyncio.Event], Coroutine[Any, Any, None]]


class Crowd:
    """As the page does, it follows and moves on lean sockets, unless the server has none."""

    def __init__(self, port: int, lean: bool = True) -> None:
        self.port = port
        self.lean = lean
        self.bytes_received = 0
        self.tables: list[Table] = []
        self.bot_moves = 0
        self.rng = Random(1)
        self.positions = [_position(number) for number in range(POSITIONS)]
        self._connections: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Crowd:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        ends = await asyncio.gather(*self._tasks, return_exceptions=True)
        for _, writer, _ in self._connections:
            writer.close()
        for end in ends:
            if isinstance(end, Exception):
                raise end

    async def seat(self, count: int) -> None:
        for first in range(len(self.tables), count, AT_ONCE):
            numbers = range(first, min(first + AT_ONCE, count))
            more = [Table(self, *self.positions[number % POSITIONS]) for number in numbers]
            await asyncio.gather(*(table.open() for table in more))
            self.tables += more

    async def start_experts(self, count: int) -> None:
        await self._start(self._keep_thinking, count)

    async def start_reviews(self, count: int) -> None:
        await self._start(self._keep_reviewing, count)

    async def _start(self, work: Work, count: int) -> None:
        """Returns once each has had an answer, and so has a process to think in."""
        answered = [asyncio.Event() for _ in range(count)]
        for number, event in enumerate(answered):
            self.run(work(number, event))
        async with asyncio.timeout(PATIENCE_SECONDS):
            for event in answered:
                await event.wait()

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(asyncio.create_task(work))

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        """Bare HTTP, since a library's client would cost as much time as the server does."""
        if self._connections and perf_counter() - self._connections[-1][2] < REUSE_SECONDS:
            reader, writer, _ = self._connections.pop()
        else:
            reader, writer = await asyncio.open_connection(LOOPBACK, self.port)
        sent = orjson.dumps(body)
        head = f"POST /api{path} HTTP/1.1\r\nHost: {LOOPBACK}:{self.port}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(sent)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}\r\n".encode() + sent)
        answer = await reader.readuntil(b"\r\n\r\n")
        length = int(answer.partition(b"content-length:")[2].partition(b"\r")[0])
        received = await reader.readexactly(length)
        self._connections.append((reader, writer, perf_counter()))
        self.bytes_received += len(answer) + length
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"The server refused {path}: {received.decode()}")
        return orjson.loads(received)

    async def watch(self, table_id: str, token: str | None) -> ClientConnection:
        address = f"ws://{LOOPBACK}:{self.port}/api/tables/{table_id}/live"
        socket = await connect(address, proxy=None, ping_interval=None, open_timeout=None)
        hello = {"token": token, "lean": True} if self.lean else {"token": token}
        await socket.send(orjson.dumps(hello).decode())
        return socket

    async def _keep_thinking(self, number: int, moved: asyncio.Event) -> None:
        game = games.all_games()[number % len(games.all_games())]
        while True:
            made = await self.post(
                "/tables", {"game": game.name, "seats": ["expert"] * game.seats[0]}
            )
            async with await self.watch(made["id"], None) as socket:
                await socket.recv()
                while not orjson.loads(await socket.recv())["outcome"]:
                    self.bot_moves += 1
                    moved.set()

    async def _keep_reviewing(self, number: int, judged: asyncio.Event) -> None:
        game = games.all_games()[number % len(games.all_games())]
        start = omino.new_game(game.name, seed=number)
        record = record_of(start, [omino.bot("greedy", number)]).to_dict()
        body = {"start": record["start"], "moves": record["moves"], "first": 0}
        while True:
            piece = await self.post("/study/review", body)
            body["first"] = piece["next"] or 0
            judged.set()


class Table:
    """People who play random moves, and begin another game when theirs is over."""

    def __init__(self, crowd: Crowd, position: dict[str, Any], players: int) -> None:
        self._crowd = crowd
        self._position, self._players = position, players
        self._news = asyncio.Event()

    async def open(self) -> None:
        crowd, position = self._crowd, self._position
        body = {"game": position["game"], "seats": ["human"] * self._players, "position": position}
        self._id = (await crowd.post("/tables", body))["id"]
        self._tokens = [
            (await crowd.post(f"/tables/{self._id}/seats", {"name": f"Player {seat}"}))["token"]
            for seat in range(self._players)
        ]
        self._sockets = [await crowd.watch(self._id, token) for token in self._tokens]
        self._seen: dict[int, tuple[float, dict[str, Any]]] = {}
        for seat, socket in enumerate(self._sockets):
            crowd.run(self._listen(seat, socket))
        await self._all_reach(0)

    async def move(self, move: str | None = None) -> float:
        """The milliseconds until the last of the other seats has it."""
        if self._seen[0][1]["to_move"] is None:
            for socket in self._sockets:
                await socket.close()
            await self.open()
        seat = self._seen[0][1]["to_move"]
        ply, moves = self._seen[seat][1]["ply"], self._seen[seat][1]["legal_moves"]
        body = {"ply": ply, "move": move or self._crowd.rng.choice(moves)}
        sent = perf_counter()
        if self._crowd.lean:
            await self._sockets[seat].send(orjson.dumps(body).decode())
        else:
            await self._crowd.post(f"/tables/{self._id}/moves", body, self._tokens[seat])
        await self._all_reach(ply + 1)
        return 1000 * (max(at for other, (at, _) in self._seen.items() if other != seat) - sent)

    async def _listen(self, seat: int, socket: ClientConnection) -> None:
        async with socket:
            async for text in socket:
                arrived, table = perf_counter(), orjson.loads(text)
                self._crowd.bytes_received += len(text.encode())
                needed = {key: table[key] for key in ("ply", "to_move", "legal_moves")}
                self._seen[seat] = (arrived, needed)
                self._news.set()

    async def _all_reach(self, ply: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while sum(table["ply"] == ply for _, table in self._seen.values()) < self._players:
                self._news.clear()
                await self._news.wait()


def _position(number: int) -> tuple[dict[str, Any], int]:
    """From anywhere in a game, so that the tables are not all at their cheap opening."""
    game = games.all_games()[number % len(games.all_games())]
    states = list(reference.random_game(omino.new_game(game.name, seed=number), number))
    state = Random(number).choice(states[: -len(states) // 4])
    return state.position(), state.players
