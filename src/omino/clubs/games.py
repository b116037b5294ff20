"""A club's games: how their tables are set, and what the club keeps of each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from omino.bots import HUMAN
from omino.clubs.club import Club, Terms
from omino.clubs.ratings import Rating, rate
from omino.tables import founding, tokens
from omino.tables.setup import ClubLink, Seat, Setup, TimeControl
from omino.tables.table import Table

#: With so many games in play, a member makes and accepts no invitation.
MOST_IN_PLAY = 30
#: How many later games a corrected result may rate again.
MOST_RATED_AGAIN = 10_000


@dataclass(frozen=True)
class ClubGame:
    """The fields are the stored format. All that is a tuple goes by seat."""

    id: str
    game: str
    members: tuple[str, ...]
    tournament: str | None
    clock: TimeControl | None
    rated: bool
    to_move: int | None
    ranks: tuple[int, ...] | None
    reason: str | None
    #: The seats that did not turn up. With any, it is unrated.
    absent: tuple[int, ...]
    #: The rest is set once it is counted. This is its place among the club's results, from 1.
    number: int | None = None
    #: In seconds since 1970.
    ended: float | None = None
    before: tuple[Rating, ...] = ()
    after: tuple[Rating, ...] = ()

    @classmethod
    def of(cls, table: Table) -> ClubGame:
        link, outcome = table.setup.club, table.outcome
        assert link is not None
        return cls(
            id=table.id,
            game=table.game.name,
            members=tuple(link.members),
            tournament=link.tournament,
            clock=table.setup.clock,
            rated=link.rated and not table.absent,
            to_move=table.to_move,
            ranks=tuple(outcome.ranks) if outcome else None,
            reason=outcome.reason if outcome else None,
            absent=tuple(table.absent),
        )

    def counted(self, before: Iterable[Rating]) -> ClubGame:
        assert self.ranks is not None
        before = tuple(before)
        after = rate(before, self.ranks) if self.rated else before
        return replace(self, before=before, after=after)


def rate_again(corrected: ClubGame, later: Iterable[ClubGame]) -> Iterator[ClubGame]:
    """It, and each later game whose ratings follow from it."""
    changed = dict(zip(corrected.members, corrected.after, strict=True))
    yield corrected
    for old in later:
        if not changed.keys().isdisjoint(old.members):
            new = old.counted(map(changed.get, old.members, old.before))
            changed.update(zip(new.members, new.after, strict=True))
            yield new


def new_setup(
    club: Club,
    members: Sequence[str],
    terms: Terms,
    tournament: str | None = None,
    live: bool = True,
) -> Setup:
    """With everyone seated. Nobody holds its seats' tokens: the members' stand for them."""
    setup = founding.new_setup(
        game=terms.game,
        seats=[HUMAN] * len(members),
        options=terms.options,
        position=None,
        seed=None,
        clock=terms.clock,
        pace=0,
        match=False,
        hints=terms.hints,
        host_digest=unheld_digest(),
        live=live,
    )
    return replace(
        setup,
        seats=tuple(Seat(HUMAN, club.by_id[it].name, unheld_digest()) for it in members),
        club=ClubLink(club.id, tuple(members), terms.rated and not terms.hints, tournament),
    )


def unheld_digest() -> str:
    return tokens.digest(tokens.new_token())


def seat_digest(club: Club, table: Table, digest: str) -> str | None:
    """What a token of the club is at one of its tables: a seat's, or none. Another stays wrong."""
    assert table.setup.club is not None
    seated, member = table.setup.club.members, club.by_digest.get(digest)
    if member and member.id in seated:
        return table.seats[seated.index(member.id)].digest
    return None if member or digest in club.organiser_digests else digest
