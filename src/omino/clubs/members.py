"""What a request does to a club's members: the club as it then is, or a refusal."""

from __future__ import annotations

from dataclasses import replace

from omino.clubs import invitations
from omino.clubs.club import Club, Member
from omino.clubs.names import look_alike
from omino.core.errors import InvalidInput
from omino.tables.names import read_name
from omino.tables.refusals import Conflict, Forbidden
from omino.tables.tokens import new_table_id
from omino.text.scopes import clubs as say

MOST_MEMBERS = 1_000
#: With those who were removed.
MOST_MEMBERS_EVER = 4_000
MOST_DEVICES = 8


def join(club: Club, name: str, digest: str, code_digest: str, by_organiser: bool) -> Club:
    """A token that has joined already only gets the new code."""
    read, known = read_name(name), club.by_digest.get(digest)
    if known and known.name == read:
        return club.with_member(replace(known, code_digest=code_digest))
    if not (club.open or by_organiser):
        raise Forbidden(say("door_closed"))
    _check_unused(club, digest)
    _check_free(club, read)
    if len(club.current) >= MOST_MEMBERS or len(club.members) >= MOST_MEMBERS_EVER:
        raise Conflict(say("club_full", most=MOST_MEMBERS, ever=MOST_MEMBERS_EVER))
    return club.with_member(Member(new_table_id(), read, (digest,), code_digest))


def rename(club: Club, member: Member, name: str) -> Club:
    _check_free(club, read := read_name(name), but=member)
    return club.with_member(replace(member, name=read))


def reissue(club: Club, member: Member, digest: str, code_digest: str) -> Club:
    """His other tokens and his old code die."""
    if member.digests != (digest,):
        _check_unused(club, digest)
    return club.with_member(replace(member, digests=(digest,), code_digest=code_digest))


def add_device(club: Club, member: Member, digest: str) -> Club:
    """Past the limit, the oldest token dies, but never that of his link."""
    if digest in member.digests:
        return club
    _check_unused(club, digest)
    link, *others = *member.digests, digest
    return club.with_member(replace(member, digests=(link, *others[1 - MOST_DEVICES :])))


def remove(club: Club, member: Member) -> Club:
    gone = Member(member.id, member.name, (), None, removed=True)
    return invitations.without(club.with_member(gone), member.id)


def new_organiser_token(club: Club, digest: str) -> Club:
    _check_unused(club, digest)
    return replace(club, organiser_digests=(digest,))


def _check_free(club: Club, name: str, but: Member | None = None) -> None:
    for other in club.current:
        if other is not but and look_alike(name, other.name):
            raise Conflict(say("name_taken", name=other.name))


def _check_unused(club: Club, digest: str) -> None:
    if digest in club.by_digest or digest in club.organiser_digests:
        raise InvalidInput(say("used_token"))
