"""How members get a game: an open table, a challenge, or a search by rating."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from omino.clubs.club import Club, Invitation
from omino.core.errors import InvalidInput
from omino.tables.refusals import Conflict, Forbidden, TooMany
from omino.tables.stored import to_json
from omino.text.scopes import clubs as say

MOST_OF_A_MEMBER = 5
MOST_OF_A_CLUB = 300
#: As JSON. Everyone in the room is sent them.
LONGEST_OPTIONS = 4_096
LIVE_SECONDS = 3_600
SLOW_SECONDS = 14 * 86_400
#: A search accepts this gap in rating at first, and so much more with each second of waiting.
FIRST_GAP = 150
GAP_A_SECOND = 15
#: For so long, a search counts though its member is not in the room.
UNATTENDED_SECONDS = 30


def standing(club: Club, now: float) -> tuple[Invitation, ...]:
    return tuple(
        it
        for it in club.invitations
        if now - it.made < (SLOW_SECONDS if _is_slow(it) else LIVE_SECONDS)
    )


def add(club: Club, new: Invitation) -> Club:
    """The same again changes nothing, and a member's new search replaces his last."""
    [maker], kept = new.members, standing(club, new.made)
    if new.to is not None and club.member(new.to).id == maker:
        raise InvalidInput(say("bad_invitation.self"))
    if (new.kind == "challenge") != (new.to is not None):
        raise InvalidInput(say("bad_invitation.challenge"))
    if len(to_json(new.terms.options)) > LONGEST_OPTIONS:
        raise InvalidInput(say("bad_invitation.options", most=LONGEST_OPTIONS))
    if twin(club, new):
        return club
    if new.kind == "find":
        kept = tuple(it for it in kept if (it.kind, it.members) != ("find", new.members))
    if sum(it.members[0] == maker for it in kept) >= MOST_OF_A_MEMBER:
        raise TooMany(say("too_many.invitations", most=MOST_OF_A_MEMBER))
    if len(kept) >= MOST_OF_A_CLUB:
        raise TooMany(say("too_many.in_the_room", most=MOST_OF_A_CLUB))
    return replace(club, invitations=(*kept, new))


def twin(club: Club, new: Invitation) -> Invitation | None:
    wanted = new.kind, new.terms, new.members[0], new.to
    found = standing(club, new.made)
    return next((it for it in found if (it.kind, it.terms, it.members[0], it.to) == wanted), None)


def find(club: Club, table_id: str, now: float) -> Invitation | None:
    return next((it for it in standing(club, now) if it.id == table_id), None)


def accept(invitation: Invitation | None, member: str) -> Invitation:
    if invitation is None or (invitation.kind == "find" and member not in invitation.members):
        raise Conflict(say("invitation_gone"))
    if member in invitation.members:
        return invitation
    members = *invitation.members, member
    if len(members) == invitation.terms.seats and invitation.to not in (None, *members):
        raise Forbidden(say("not_invited"))
    return replace(invitation, members=members)


def update(club: Club, changed: Invitation) -> Club:
    kept = tuple(changed if it.id == changed.id else it for it in club.invitations)
    return replace(club, invitations=kept)


def withdraw(club: Club, table_id: str) -> Club:
    return replace(club, invitations=tuple(it for it in club.invitations if it.id != table_id))


def without(club: Club, member: str, which: Callable[[Invitation], bool] = lambda _: True) -> Club:
    """He gives up his place. What he made, or was challenged to, goes with him."""
    kept = []
    for it in club.invitations:
        if not which(it):
            kept.append(it)
        elif member not in (it.members[0], it.to):
            kept.append(replace(it, members=tuple(each for each in it.members if each != member)))
    return replace(club, invitations=tuple(kept))


def begun(club: Club, full: Invitation) -> Club:
    """Its players' searches end, and nobody is left waiting for one who now plays live."""

    def is_moot(it: Invitation) -> bool:
        live = not (_is_slow(it) or _is_slow(full))
        return live or (it.kind == "find" and it.terms == full.terms)

    club = withdraw(club, full.id)
    for member in full.members:
        club = without(club, member, is_moot)
    return club


def match(
    club: Club, points: Callable[[str, str], int], here: Collection[str], now: float
) -> Invitation | None:
    """The oldest search that can be filled, with the nearest by ``points(member, game)``."""
    searches = [
        it
        for it in standing(club, now)
        if it.kind == "find"
        and (it.members[0] in here or _is_slow(it) or now - it.made < UNATTENDED_SECONDS)
    ]
    for first in searches:
        [maker], terms = first.members, first.terms
        own, widest = points(maker, terms.game), FIRST_GAP + GAP_A_SECOND * (now - first.made)
        others = [it.members[0] for it in searches if it.terms == terms and it is not first]
        gaps = {other: abs(points(other, terms.game) - own) for other in others}
        near = sorted((it for it in others if gaps[it] <= widest), key=gaps.__getitem__)
        if len(near) >= terms.seats - 1:
            return replace(first, members=(maker, *near[: terms.seats - 1]))
    return None


def _is_slow(invitation: Invitation) -> bool:
    clock = invitation.terms.clock
    return clock is not None and clock.per_move
