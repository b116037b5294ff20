"""A club at one version. The fields are the stored format."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from omino.tables.refusals import Forbidden, NotFound, Unauthorized
from omino.tables.setup import TimeControl
from omino.text.messages import Message
from omino.text.scopes import clubs as say

#: The version of a club's JSON, and of its games'.
FORMAT = 1

InvitationKind = Literal["open", "challenge", "find"]


class NoClub(NotFound):
    """It never was, or has been deleted."""

    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or say("unknown_club"))


@dataclass(frozen=True)
class Member:
    """One who is removed stays, with no token, so that past games keep their names."""

    id: str
    name: str
    #: Those of his tokens: his link's, then one for each device that gave his code.
    digests: tuple[str, ...]
    code_digest: str | None
    organiser: bool = False
    removed: bool = False


@dataclass(frozen=True)
class Terms:
    """What a game is played with."""

    game: str
    seats: int
    options: dict[str, Any]
    clock: TimeControl | None
    rated: bool
    hints: bool


@dataclass(frozen=True)
class Invitation:
    """A table to be, which takes this id once it is full. Its first member made it."""

    id: str
    kind: InvitationKind
    terms: Terms
    members: tuple[str, ...]
    #: The member who is challenged. Any other places are open to all.
    to: str | None
    #: In seconds since 1970.
    made: float


@dataclass(frozen=True, repr=False)
class Club:
    id: str
    name: str
    #: Those of the organiser's own tokens, which belong to no member and play no seat.
    organiser_digests: tuple[str, ...]
    #: In the order of joining. Each keeps his place for good.
    members: tuple[Member, ...] = ()
    #: Whether newcomers may join.
    open: bool = True
    invitations: tuple[Invitation, ...] = ()
    version: int = 0

    @cached_property
    def by_id(self) -> dict[str, Member]:
        """With those who were removed."""
        return {member.id: member for member in self.members}

    @cached_property
    def by_digest(self) -> dict[str, Member]:
        return {digest: member for member in self.members for digest in member.digests}

    @cached_property
    def current(self) -> list[Member]:
        return [member for member in self.members if not member.removed]

    def member(self, member_id: str) -> Member:
        found = self.by_id.get(member_id)
        if found is None or found.removed:
            raise NotFound(say("unknown_member"))
        return found

    def viewer(self, digest: str | None) -> Member | None:
        """The token's member. The organiser's own token has none, like a request with no token."""
        if digest is None or digest in self.organiser_digests:
            return None
        if digest not in self.by_digest:
            raise Unauthorized(say("bad_token.wrong"))
        return self.by_digest[digest]

    def player(self, digest: str | None) -> Member:
        member = self.viewer(digest)
        if member is None:
            raise Unauthorized(say("bad_token.no_member"))
        return member

    def is_organiser(self, digest: str | None) -> bool:
        member = self.by_digest.get(digest or "")
        return member.organiser if member else digest in self.organiser_digests

    def check_organiser(self, digest: str | None) -> None:
        if self.is_organiser(digest):
            return
        if self.viewer(digest):
            raise Forbidden(say("not_organiser"))
        raise Unauthorized(say("bad_token.no_organiser"))

    def with_member(self, changed: Member) -> Club:
        if changed.id not in self.by_id:
            return replace(self, members=(*self.members, changed))
        members = tuple(changed if it.id == changed.id else it for it in self.members)
        return replace(self, members=members)
