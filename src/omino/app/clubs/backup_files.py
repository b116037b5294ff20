"""The lines of a club's backup: the club, then each table. docs/formats.md describes them."""

from __future__ import annotations

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from omino import games
from omino.app import transfer
from omino.app.clubs.ports import Log, Restored
from omino.app.clubs.tournaments import read_backed_up
from omino.app.transfer import require
from omino.bots import HUMAN
from omino.clubs import members
from omino.clubs.club import Club
from omino.clubs.entries import MOST_TOURNAMENTS
from omino.clubs.games import ClubGame
from omino.core.errors import InvalidInput, OminoError
from omino.files import disk, strict_json
from omino.tables import events, history, stored
from omino.tables.names import read_name
from omino.tables.tokens import TABLE_ID
from omino.text.scopes import clubs as say

FORMAT, VERSION = "omino-club", 1
LARGEST_UNPACKED = 512 * 2**20
LONGEST_LINE = 8 * 2**20
MOST_EMPTY_LINES = 3
CLUB = TypeAdapter(Club)
#: All that is kept of a game in play that has secrets.
WITHOUT_SECRETS = events.Forfeited, events.Paused
CLOCKS_BEGUN = events.Gathered, events.Excused

#: A line's number, from 1, and its bytes.
Line = tuple[int, bytes]


@dataclass(frozen=True)
class Header:
    club: Club
    tournaments: Mapping[str, str]
    #: How many lines follow.
    tables: int


def write_header(header: Header, date: str) -> dict[str, Any]:
    club = CLUB.dump_python(header.club, mode="json", exclude={"invitations", "version"})
    tournaments = {key: strict_json.parse(text) for key, text in header.tournaments.items()}
    about = {"format": FORMAT, "version": VERSION, "date": date, "tables": header.tables}
    return about | {"club": club, "tournaments": tournaments}


def write_table(game: ClubGame, log: Log) -> dict[str, Any]:
    """A game in play shows no hand, and its clocks wait until its players have found it again."""
    setup, timed = log
    if game.ranks is None and games.find_game(game.game).has_secrets:
        setup = replace(setup, start={"game": game.game}, bot_seed=0)
        timed = [it for it in timed if isinstance(it[0], WITHOUT_SECRETS)]
    if game.ranks is None and not setup.is_slow:
        setup = replace(setup, live=True)
        timed = [it for it in timed if not isinstance(it[0], CLOCKS_BEGUN)]
    return {
        "id": game.id,
        "ended": game.ended,
        "setup": transfer.SETUP.dump_python(setup, mode="json"),
        "events": [({"kind": it.kind, **vars(it)}, round(moment, 3)) for it, moment in timed],
    }


def pack(lines: Sequence[object]) -> bytes:
    """Such pieces, one after another, are one gzip file."""
    return gzip.compress("".join(f"{stored.to_json(line)}\n" for line in lines).encode(), 6)


def unpack(file: bytes) -> Iterator[Line]:
    """Some browsers unpack what they download, so the bare lines are read too."""
    packed = file.startswith(b"\x1f\x8b")
    stream = gzip.GzipFile(fileobj=io.BytesIO(file)) if packed else io.BytesIO(file)
    number = empty = 0
    try:
        while line := stream.readline(LONGEST_LINE + 1):
            number += 1
            if stream.tell() > LARGEST_UNPACKED:
                raise disk.too_big(LARGEST_UNPACKED)
            empty = 0 if line.strip() else empty + 1
            if len(line) > LONGEST_LINE or empty > MOST_EMPTY_LINES:
                raise damaged(number)
            if not empty:
                yield number, line
    except (OSError, EOFError, zlib.error):
        raise InvalidInput(say("bad_backup.cut_short")) from None


def read_header(line: bytes) -> Header:
    try:
        found = strict_json.parse(line.decode("utf-8-sig"))
        require(isinstance(found, dict) and found.get("format") == FORMAT)
    except ValueError:
        raise InvalidInput(say("bad_backup.other")) from None
    if isinstance(found.get("version"), int) and found["version"] > VERSION:
        raise InvalidInput(say("bad_backup.newer"))
    try:
        require(found["version"] == VERSION)
        club = replace(CLUB.validate_python(found["club"]), invitations=())
        _check_club(club)
        tournaments = {key: stored.to_json(it) for key, it in found["tournaments"].items()}
        require(all(map(TABLE_ID.fullmatch, tournaments)) and type(found["tables"]) is int)
        require(len(tournaments) <= MOST_TOURNAMENTS)
        return Header(club, tournaments, found["tables"])
    except (ValueError, KeyError, AttributeError) as error:
        raise damaged(1, error) from None


def read_tables(header: Header, lines: Sequence[Line]) -> list[Restored]:
    """Each is replayed under the rules."""
    found = []
    for number, line in lines:
        try:
            found.append(_read_table(header, strict_json.parse(line.decode())))
        except (ValueError, KeyError, TypeError) as error:
            raise damaged(number, error) from None
    return found


def read_tournaments(header: Header, played: Sequence[ClubGame]) -> dict[str, str]:
    try:
        return {
            key: read_backed_up(text, header.club, key, played)
            for key, text in header.tournaments.items()
        }
    except ValueError as error:
        raise damaged(1, error) from None


def damaged(line: int, error: Exception | None = None) -> InvalidInput:
    # JSON's own errors count lines from this one.
    cause = error.message if isinstance(error, OminoError) and error.code != "bad_file" else None
    return InvalidInput(replace(say("bad_backup.damaged", line=line), cause=cause))


def _check_club(club: Club) -> None:
    require(all(map(TABLE_ID.fullmatch, [club.id, *club.by_id])))
    require(len(club.by_id) == len(club.members) <= members.MOST_MEMBERS_EVER)
    require(len(club.current) <= members.MOST_MEMBERS)
    require(all(it == read_name(it) for it in [club.name, *(it.name for it in club.members)]))
    digests = [*club.organiser_digests, *(each for it in club.members for each in it.digests)]
    require(len(digests) == len(set(digests)))
    for it in club.members:
        require(len(it.digests) <= (0 if it.removed else members.MOST_DEVICES))
        digests += filter(None, [it.code_digest])
    require(all(len(it) == 64 and it.isascii() for it in digests))


def _read_table(header: Header, given: Any) -> Restored:
    require(isinstance(given, dict))
    ended = given.pop("ended")
    require(ended is None or 0 < ended < 1e11)
    body = transfer.ExportedTable.model_validate(given)
    setup = transfer.SETUP.validate_python(body.setup)
    if ended is None and setup.start.keys() == {"game"}:
        game = games.find_game(setup.start["game"])
        dealt = games.deal(game, len(setup.seats), setup.options or {}, None, files=False)
        body.setup["start"] = dealt.position()
    setup, log = transfer.read(body)
    link = setup.club
    require(link is not None and link.id == header.club.id)
    assert link is not None
    require(link.tournament is None or bool(TABLE_ID.fullmatch(link.tournament)))
    require(len(set(link.members) & header.club.by_id.keys()) == len(link.members))
    require(len(link.members) == len(setup.seats) and not (link.rated and setup.hints))
    require(all(seat.kind == HUMAN and seat.name and seat.digest for seat in setup.seats))
    table = history.begin(body.id, setup, 0)
    for event, moment in log:
        table = transfer.replay(table, event, moment)
    require(table.status == "over" or ended is None)
    game_so_far = replace(ClubGame.of(table), ended=ended)
    return Restored(game_so_far, Log(setup, log), stored.head_of(table))
