"""The operations that back a club up, and restore it on another server."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from omino.app.application import App
from omino.app.clubs import backup_files
from omino.app.clubs import schemas as shapes
from omino.app.clubs.backup_files import Header, Line
from omino.app.clubs.membership import CLUB, count_new_club
from omino.app.clubs.ports import Edit, Restored
from omino.app.operations import Download, operation
from omino.app.ports import Client
from omino.app.tables import Digest, draw_token
from omino.clubs.club import Club, NoClub
from omino.clubs.games import ClubGame
from omino.clubs.members import MOST_DEVICES
from omino.core.errors import InvalidInput
from omino.tables.plays import Json
from omino.tables.refusals import Conflict, TooMany, Unavailable
from omino.text.scopes import clubs as say

#: So little is done at once that no move waits long behind it.
PACKED_AT_ONCE = 20
READ_AT_ONCE_BYTES = 2**18
#: So many restored games count as one more new club.
GAMES_A_CLUB = 1_000


@operation(f"GET {CLUB}/backup", "application/gzip")
async def back_up_club(app: App, club_id: str, digest: Digest) -> Download:
    """For an organiser. It shows no hand, so a game in play that has secrets is dealt anew."""
    (await app.clubs.read(club_id)).check_organiser(digest)
    if not app.clubs.backups.take(club_id):
        raise TooMany(say("too_many.edits"))
    store = app.clubs.store
    while True:  # Until these are of one version, for a tournament must agree with its tables.
        club = await app.clubs.read(club_id)
        tournaments = await store.tournaments(club_id)
        in_play = {game.id: game for game in await store.in_play(club_id)}
        if (stored := await app.clubs.stored(club_id)).club.version == club.version:
            break
    before: int | None = stored.results + 1
    pieces, count, size = [], 0, 0

    async def add(found: Sequence[ClubGame]) -> None:
        nonlocal count, size
        logs = await store.logs([game.id for game in found])
        lines = [backup_files.write_table(it, logs[it.id]) for it in found if it.id in logs]
        pieces.append(backup_files.pack(lines))
        count, size = count + len(lines), size + len(pieces[-1])
        if size > app.settings.limits.backup_bytes:
            raise Conflict(say("backup_too_large", most=app.settings.limits.backup_bytes // 2**20))

    while page := await store.finished(club_id, None, None, before, PACKED_AT_ONCE):
        await add(page[::-1])
        before = page[-1].number
        for game in page:
            in_play.pop(game.id, None)
    pieces.reverse()
    for first in range(0, len(in_play), PACKED_AT_ONCE):
        await add([*in_play.values()][first : first + PACKED_AT_ONCE])
    header, date = Header(club, tournaments, count), datetime.now(UTC)
    first_line = backup_files.pack([backup_files.write_header(header, date.date().isoformat())])
    return Download(f"omino-club-{date:%Y-%m-%d}.jsonl.gz", b"".join([first_line, *pieces]))


@operation("POST /api/clubs/restore", shapes.ClubMade, creates=True)
async def restore_club(app: App, client: Client, digest: Digest, file: bytes) -> Json:
    """All of a backup or nothing. Its id, tokens and codes work here, beside this new token.

    A token that is sent with it becomes an organiser's too, and lets it be sent again.
    """
    count_new_club(app, client)
    lines, store = backup_files.unpack(file), app.clubs.store
    read = partial(backup_files.read_header, next(lines, (1, b""))[1])
    header, (token, new) = await app.workers.run("quick", client, read), draw_token(None)
    known = *header.club.organiser_digests, *header.club.by_digest
    own = [] if digest is None or digest in known else [digest]

    def with_tokens(club: Club) -> Club:
        digests = dict.fromkeys([*club.organiser_digests, *own, new])
        return replace(club, organiser_digests=tuple(digests)[-MOST_DEVICES:])

    async def sent_again(club: Club) -> Edit:
        if not own or digest not in club.organiser_digests:
            raise Conflict(say("club_exists"))
        return Edit(with_tokens(club))

    # A process that knew the club before it was deleted must not take this for a version it has.
    club = replace(with_tokens(header.club), version=secrets.randbelow(2**30))
    await app.clubs.sweep(club.id)
    if not await store.reserve(club):
        with suppress(NoClub):  # It is still being restored.
            await app.clubs.change(club.id, sent_again)
            return {"id": club.id, "organiser_token": token}
        raise Conflict(say("club_exists"))
    try:
        seated: dict[str, ClubGame] = {}
        in_play: list[Restored] = []
        for some in _batches(lines):
            read_some = partial(backup_files.read_tables, header, some)
            found = await app.workers.run("quick", client, read_some)
            for (number, _), it in zip(some, found, strict=True):
                if it.game.id in seated:
                    raise backup_files.damaged(number)
                seated[it.game.id] = it.game
            in_play += [it for it in found if it.game.ranks is None]
            await _store(app, club.id, [it for it in found if it.game.ranks is not None], None)
        app.clubs.new_clubs.owe(client.address, len(seated) // GAMES_A_CLUB)
        if len(seated) != header.tables:
            raise InvalidInput(say("bad_backup.cut_short"))
        played = [game for game in seated.values() if game.tournament]
        read_rest = partial(backup_files.read_tournaments, header, played)
        await _store(app, club.id, in_play, await app.workers.run("quick", client, read_rest))
    except BaseException:
        with suppress(Unavailable):
            await asyncio.shield(store.delete(club))
        app.in_background(app.clubs.sweep(club.id))
        raise
    return {"id": club.id, "organiser_token": token}


async def _store(
    app: App, club_id: str, tables: Sequence[Restored], tournaments: dict[str, str] | None
) -> None:
    if not await app.clubs.store.restore(club_id, tables, tournaments, app.uptime.now()):
        raise Conflict(say("club_exists"))


def _batches(lines: Iterator[Line]) -> Iterator[list[Line]]:
    batch, size = [], 0
    for number, line in lines:
        batch.append((number, line))
        size += len(line)
        if size > READ_AT_ONCE_BYTES:
            yield batch
            batch, size = [], 0
    yield batch
