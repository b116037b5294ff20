"""The operations of a club and its members."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from omino.app import schemas
from omino.app.application import App
from omino.app.clubs import schemas as shapes
from omino.app.clubs import sight
from omino.app.clubs.ports import Edit
from omino.app.operations import operation
from omino.app.ports import Client
from omino.app.tables import Digest, draw_token
from omino.clubs import codes, members
from omino.clubs.club import Club, Member, NoClub
from omino.clubs.games import unheld_digest
from omino.tables import events, tokens
from omino.tables.names import read_name
from omino.tables.plays import Json
from omino.tables.refusals import NoTable, NotFound, TooMany, Unauthorized
from omino.tables.table import Table
from omino.text.scopes import clubs as say

CLUB = "/api/clubs/{club_id}"
MEMBER = f"{CLUB}/members/{{member}}"
GAMES_A_PAGE = 20
HISTORY_POINTS = 100


@operation("POST /api/clubs", shapes.ClubMade, creates=True)
async def create_club(app: App, client: Client, body: shapes.Named) -> Json:
    """Its id lets one read it and join it. The organiser's token sees no hand."""
    token, digest = draw_token(body)
    club = Club(tokens.new_table_id(), read_name(body.name), (digest,))
    count_new_club(app, client)
    await app.clubs.store.create(club)
    return {"id": club.id, "organiser_token": token}


@operation(f"GET {CLUB}", shapes.ClubInfo, unchecked=True, public=True)
async def get_club(app: App, club_id: str, digest: Digest) -> Json:
    """Its members and their ratings. `me` is what the token is here, and any token will do."""
    club = await app.clubs.read(club_id)
    known = digest in club.by_digest or digest in club.organiser_digests
    shown = sight.club_info(club, await app.clubs.store.ratings(club_id))
    return shown | {"me": sight.me(club, digest if known else None)}


@operation(f"PATCH {CLUB}", shapes.ClubInfo, unchecked=True)
async def change_club(app: App, club_id: str, digest: Digest, body: shapes.ClubChange) -> Json:
    """For an organiser: renames it, or opens or closes its door."""

    async def decide(club: Club) -> Edit:
        club.check_organiser(digest)
        name = club.name if body.name is None else read_name(body.name)
        return Edit(replace(club, name=name, open=club.open if body.open is None else body.open))

    await app.clubs.change(club_id, decide)
    return await get_club(app, club_id, digest)


@operation(f"DELETE {CLUB}", None)
async def delete_club(app: App, club_id: str, digest: Digest) -> None:
    """For an organiser. Its tables go with it, even those in play."""
    await app.clubs.delete(club_id, lambda club: club.check_organiser(digest))


@operation(f"POST {CLUB}/organiser", shapes.ClubMade, creates=True)
async def reissue_organiser(
    app: App, club_id: str, digest: Digest, body: schemas.NewToken | None = None
) -> Json:
    """For an organiser: a new organiser's token. The old one dies, and members keep their roles."""
    token, new = draw_token(body)

    async def decide(club: Club) -> Edit | None:
        if club.organiser_digests == (new,):
            return None
        club.check_organiser(digest)
        return Edit(members.new_organiser_token(club, new))

    await app.clubs.change(club_id, decide)
    return {"id": club_id, "organiser_token": token}


@operation(f"POST {CLUB}/members", shapes.Joined, creates=True, public=True)
async def join_club(
    app: App, client: Client, club_id: str, digest: Digest, body: shapes.Named
) -> Json:
    """Names that look alike are one name. An organiser adds members even if the door is closed."""
    (token, new), code = draw_token(body), codes.new_code(club_id)

    async def decide(club: Club) -> Edit:
        joined = members.join(club, body.name, new, codes.digest(code), club.is_organiser(digest))
        if not app.clubs.new_members.take(client.address):
            raise TooMany(say("too_many.members"))
        return Edit(joined)

    club = await app.clubs.change(club_id, decide)
    return {"member": club.by_digest[new].id, "token": token, "code": code}


@operation(f"GET {MEMBER}", shapes.Profile, unchecked=True)
async def get_member(app: App, club_id: str, member: str) -> Json:
    """His ratings with their history, and his latest games."""
    club, store = await app.clubs.read(club_id), app.clubs.store
    if member not in club.by_id:
        raise NotFound(say("unknown_member"))
    ratings, history = await store.ratings(club_id), {}
    for name in ratings.get(member, ()):
        played = await store.finished(club_id, member, name, None, HISTORY_POINTS)
        points = [(it.ended, it.after[it.members.index(member)]) for it in played if it.rated]
        history[name] = [
            {"ended": ended, "rating": it.points, "provisional": it.is_provisional}
            for ended, it in reversed(points)
        ]
    return sight.member_info(club.by_id[member], ratings) | {
        "removed": club.by_id[member].removed,
        "history": {name: points for name, points in history.items() if points},
        "games": await past_games(app, club_id, member, None),
    }


@operation(f"PATCH {MEMBER}", shapes.ClubInfo, unchecked=True)
async def change_member(
    app: App, club_id: str, member: str, digest: Digest, body: shapes.MemberChange
) -> Json:
    """For an organiser: renames him, or shares the organiser's role with him or takes it back."""

    async def decide(club: Club) -> Edit:
        club.check_organiser(digest)
        if body.name is not None:
            club = members.rename(club, club.member(member), body.name)
        found = club.member(member)
        role = found.organiser if body.organiser is None else body.organiser
        return Edit(club.with_member(replace(found, organiser=role)))

    await app.clubs.change(club_id, decide)
    return await get_club(app, club_id, digest)


@operation(f"DELETE {MEMBER}", None)
async def remove_member(app: App, club_id: str, member: str, digest: Digest) -> None:
    """For an organiser, or the member himself. He resigns his games, and his results stay."""

    async def decide(club: Club) -> Edit:
        found = _own_or_organised(club, member, digest)
        resigned = [
            (table, events.Forfeited(seat, "resigned"))
            for table, seat in await _seats_in_play(app, club, found)
            if seat in table.contenders
        ]
        return Edit(members.remove(club, found), events=resigned)

    await app.clubs.change(club_id, decide)


@operation(f"POST {MEMBER}/token", shapes.Joined, creates=True)
async def reissue_member(
    app: App, club_id: str, member: str, digest: Digest, body: schemas.NewToken | None = None
) -> Json:
    """For an organiser, or the member. His old tokens and code die, and his tables are told."""
    (token, new), code = draw_token(body), codes.new_code(club_id)

    async def decide(club: Club) -> Edit:
        if (own := club.by_digest.get(new)) and (own.id, own.digests) == (member, (new,)):
            return Edit(members.reissue(club, own, new, codes.digest(code)))  # Sent again.
        found = _own_or_organised(club, member, digest)
        count_edit(app, club, found)
        by_another = digest not in found.digests
        told = await _announce(app, club, found, by_another, lambda _: unheld_digest())
        return Edit(members.reissue(club, found, new, codes.digest(code)), events=told)

    await app.clubs.change(club_id, decide)
    return {"member": member, "token": token, "code": code}


@operation(f"POST {CLUB}/code", shapes.ShortCode, creates=True)
async def renew_code(app: App, club_id: str, digest: Digest) -> Json:
    """A new short code for the token's member. The old one dies, and his tokens stay."""
    code = codes.new_code(club_id)

    async def decide(club: Club) -> Edit:
        count_edit(app, club, member := club.player(digest))
        return Edit(club.with_member(replace(member, code_digest=codes.digest(code))))

    await app.clubs.change(club_id, decide)
    return {"code": code}


@operation("POST /api/clubs/return", shapes.Returned, creates=True)
async def return_by_code(app: App, client: Client, body: shapes.Return) -> Json:
    """Gives one more token for a member's short code, which stays good. His tables are told."""
    (token, new), code = draw_token(body), codes.digest(body.code)
    beginning = codes.read_code(body.code)[: codes.OF_THE_CLUB]
    # The second is for guesses that come from many addresses.
    guessers = client.address, f"codes in {beginning}"

    async def decide(club: Club) -> Edit | None:
        member = next((it for it in club.current if it.code_digest == code), None)
        if member is None or new in member.digests:
            return None
        count_edit(app, club, member)
        told = await _announce(app, club, member, False, lambda same: same)
        return Edit(members.add_device(club, member, new), events=told)

    if not all(map(app.clubs.guesses.has_room, guessers)):
        raise TooMany(say("too_many.guesses"))
    for guesser in guessers:  # Before the search, so that guesses sent at once all count.
        app.clubs.guesses.owe(guesser, 1)
    whole = len(codes.read_code(body.code)) == codes.LENGTH
    for club_id in await app.clubs.store.ids(beginning) if whole else ():
        try:
            member = (await app.clubs.change(club_id, decide)).by_digest.get(new)
        except NoClub:
            continue
        if member and member.code_digest == code:
            for guesser in guessers:
                app.clubs.guesses.owe(guesser, -1)
            return {"club": club_id, "member": member.id, "token": token}
    raise Unauthorized(say("bad_code"))


async def past_games(app: App, club_id: str, member: str | None, before: int | None) -> list[Json]:
    found = await app.clubs.store.finished(club_id, member, None, before, GAMES_A_PAGE)
    club = await app.clubs.read(club_id)  # After them, so that it knows all their players.
    return [sight.past_game(club, game) for game in found]


def count_new_club(app: App, client: Client) -> None:
    if not app.clubs.new_clubs.take(client.address):
        raise TooMany(say("too_many.clubs"))


def count_edit(app: App, club: Club, member: Member) -> None:
    if not app.clubs.edits.take(f"{club.id} {member.id}"):
        raise TooMany(say("too_many.edits"))


def _own_or_organised(club: Club, member: str, digest: Digest) -> Member:
    own = club.viewer(digest)
    if own is None or own.id != member:
        club.check_organiser(digest)
    return club.member(member)


async def _announce(
    app: App, club: Club, member: Member, by_another: bool, new_digest: Callable[[str], str]
) -> list[tuple[Table, events.Event]]:
    """A seat whose digest changes loses its sockets."""
    return [
        (table, events.Reissued(seat, new_digest(table.seats[seat].digest or ""), by_another))
        for table, seat in await _seats_in_play(app, club, member)
    ]


async def _seats_in_play(app: App, club: Club, member: Member) -> list[tuple[Table, int]]:
    found = []
    for game in await app.clubs.store.in_play(club.id):
        if member.id in game.members:
            try:
                table = await app.tables.change(game.id)
            except NoTable:
                continue
            if table.status == "playing":
                found.append((table, game.members.index(member.id)))
    return found
