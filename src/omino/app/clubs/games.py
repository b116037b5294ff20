"""The operations of a club's room: getting a game, and finding one that was played."""

from __future__ import annotations

import time
from typing import Annotated

from pydantic import Field

from omino import games
from omino.app.application import App
from omino.app.clubs import schemas as shapes
from omino.app.clubs import sight
from omino.app.clubs.membership import CLUB, count_edit, past_games
from omino.app.clubs.ports import Edit
from omino.app.clubs.rooms import begin
from omino.app.operations import operation
from omino.app.tables import Digest
from omino.clubs import invitations
from omino.clubs.club import Club, Invitation, Member, Terms
from omino.clubs.games import MOST_IN_PLAY, new_setup
from omino.tables import tokens
from omino.tables.plays import Json
from omino.tables.refusals import Conflict, NoTable, TooMany
from omino.tables.table import Table
from omino.text.scopes import clubs as say

INVITATION = f"{CLUB}/invitations/{{invitation}}"
GAME = f"{CLUB}/games/{{played}}"


@operation(f"GET {CLUB}/room", shapes.Room, unchecked=True, public=True)
async def get_room(app: App, club_id: str, digest: Digest) -> Json:
    """As the socket `live` first gives it."""
    return (await app.rooms.survey(club_id)).seen_by(digest)


@operation(f"POST {CLUB}/invitations", shapes.Invited, creates=True)
async def invite(app: App, club_id: str, digest: Digest, body: shapes.NewInvitation) -> Json:
    """Opens a table, challenges a member or searches by rating. Sent again, it changes nothing."""
    table_id = tokens.new_table_id()

    async def decide(club: Club) -> Edit:
        nonlocal table_id
        member, clock = club.player(digest), body.clock.control() if body.clock else None
        game, rated = games.find_game(body.game), body.rated and not body.hints
        terms = Terms(
            game.name, body.seats or game.seats[0], body.options, clock, rated, body.hints
        )
        new_setup(club, [member.id] * terms.seats, terms)  # Bad terms are refused now.
        new = Invitation(table_id, body.kind, terms, (member.id,), body.to, time.time())
        await _check_free(app, club, member)
        table_id = (invitations.twin(club, new) or new).id
        return Edit(invitations.add(club, new))

    club = await app.clubs.change(club_id, decide)
    if body.kind == "find":
        for full in await app.rooms.match(club_id):
            if club.player(digest).id in full.members:
                return {"id": full.id, "begun": True}
    return {"id": table_id, "begun": False}


@operation(f"POST {INVITATION}/accept", shapes.Invited)
async def accept_invitation(app: App, club_id: str, invitation: str, digest: Digest) -> Json:
    """Takes a place. With the last, the table begins, and its seats are drawn by lot."""

    async def decide(club: Club) -> Edit | None:
        member = club.player(digest)
        found = invitations.find(club, invitation, time.time())
        begun = None if found else await app.clubs.store.game(club_id, invitation)
        if begun and member.id in begun.members:
            return None
        found = invitations.accept(found, member.id)
        await _check_free(app, club, member)
        if len(found.members) < found.terms.seats:
            return Edit(invitations.update(club, found))
        return begin(club, found)

    club = await app.clubs.change(club_id, decide)
    return {"id": invitation, "begun": all(it.id != invitation for it in club.invitations)}


@operation(f"DELETE {INVITATION}", None)
async def leave_invitation(app: App, club_id: str, invitation: str, digest: Digest) -> None:
    """Withdraws it, declines it or gives up a place. An organiser who has no place clears it."""

    async def decide(club: Club) -> Edit | None:
        member, found = club.viewer(digest), invitations.find(club, invitation, time.time())
        if found is None:
            begun = await app.clubs.store.game(club_id, invitation)
            if begun and member and member.id in begun.members:
                raise Conflict(say("invitation_begun"))
            return None
        if member and member.id in (*found.members, found.to):
            return Edit(invitations.without(club, member.id, lambda it: it.id == invitation))
        club.check_organiser(digest)
        return Edit(invitations.withdraw(club, invitation))

    await app.clubs.change(club_id, decide)


@operation(f"GET {CLUB}/games", list[shapes.PastGame], unchecked=True)
async def list_games(
    app: App,
    club_id: str,
    member: str | None = None,
    before: Annotated[int, Field(ge=0, lt=2**31)] | None = None,
) -> list[Json]:
    """Twenty finished games, the latest first. For the next, `before` is the last `number`."""
    club = await app.clubs.read(club_id)
    known = member is None or member in club.by_id
    return await past_games(app, club_id, member, before) if known else []


@operation(f"GET {GAME}", shapes.PastGame, unchecked=True)
async def get_result(app: App, club_id: str, played: str) -> Json:
    """Of a finished table, by its id, with the ratings before and after."""
    club, found = await app.clubs.read(club_id), await app.clubs.store.game(club_id, played)
    if found is None:
        raise NoTable
    if found.number is None:
        raise Conflict(say("not_over"))
    return sight.past_game(club, found)


@operation(f"DELETE {GAME}", None)
async def cancel_game(app: App, club_id: str, played: str, digest: Digest) -> None:
    """For an organiser: deletes a table in play that is in no tournament. It counts for nobody."""

    def check(table: Table) -> None:
        link = table.setup.club
        if link is None or link.id != club_id:
            raise NoTable
        if table.outcome or link.tournament:
            raise Conflict(say("game_kept"))

    (await app.clubs.read(club_id)).check_organiser(digest)
    await app.tables.delete(played, check)
    app.rooms.wake(club_id)


async def _check_free(app: App, club: Club, member: Member) -> None:
    count_edit(app, club, member)
    if (
        sum(member.id in it.members for it in await app.clubs.store.in_play(club.id))
        >= MOST_IN_PLAY
    ):
        raise TooMany(say("too_many.games", most=MOST_IN_PLAY))
