"""The bodies of a club's requests and answers."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from omino.app.schemas import NewToken, Shape, TimeControl, Token
from omino.clubs.club import InvitationKind


class Named(NewToken):
    name: str


class ClubMade(Shape):
    id: str
    organiser_token: str


class ClubChange(Shape):
    name: str | None = None
    open: bool | None = Field(None, description="Whether newcomers may join.")


class MemberChange(Shape):
    name: str | None = None
    organiser: bool | None = Field(None, description="Whether his token is an organiser's too.")


class ShortCode(Shape):
    code: str = Field(max_length=100)


class Joined(ShortCode):
    member: str
    token: str


class Return(NewToken, ShortCode):
    pass


class Returned(Shape):
    club: str
    member: str
    token: str


class ClubRating(Shape):
    rating: int
    games: int
    provisional: bool


class ClubMember(Shape):
    member: str
    name: str
    organiser: bool
    ratings: dict[str, ClubRating] = Field(description="For each game that he has played rated.")


class Me(Shape):
    member: str | None = Field(description="Null for the organiser's own token, or for none.")
    organiser: bool


class ClubInfo(Shape):
    id: str
    name: str
    open: bool
    members: list[ClubMember]
    me: Me


class NewInvitation(Shape):
    kind: InvitationKind = Field("open", description="With `find`, players are matched by rating.")
    game: str
    seats: int | None = Field(None, ge=2, le=100, description="By default, the game's fewest.")
    to: str | None = Field(None, description="For `challenge`: one place is kept for him.")
    options: dict[str, Any] = Field(default_factory=dict)
    clock: TimeControl | None = None
    rated: bool = Field(True, description="A rated game has no take-backs.")
    hints: bool = Field(False, description="Makes it unrated.")


class Invitation(NewInvitation):
    id: str
    seats: int
    members: list[str] = Field(description="Who has a place. The first made it.")


class Invited(Shape):
    id: str = Field(description="That of the invitation, and of the table once it has begun.")
    begun: bool


class Player(Shape):
    member: str
    name: str


class GameInPlay(Shape):
    id: str
    game: str
    players: list[Player] = Field(description="By seat.")
    tournament: str | None
    clock: TimeControl | None
    rated: bool


class MyGame(GameInPlay):
    seat: int
    my_turn: bool


class PastGame(GameInPlay):
    number: int = Field(description="Its place among the club's results.")
    ended: float = Field(description="In seconds since 1970.")
    ranks: list[int]
    reason: str
    before: list[int] = Field(description="Each seat's rating.")
    after: list[int]


class RatingPoint(Shape):
    ended: float
    rating: int
    provisional: bool


class Profile(ClubMember):
    removed: bool
    history: dict[str, list[RatingPoint]] = Field(description="After each of his latest games.")
    games: list[PastGame] = Field(description="The latest first.")


class Room(ClubInfo):
    """On the socket, each message after the first holds only the keys that have changed."""

    version: int = Field(description="Rises when members, invitations or tournaments change.")
    results: int = Field(description="Rises when a result is counted or corrected.")
    here: list[str] = Field(description="The members who are connected to the room.")
    invitations: list[Invitation]
    games: list[GameInPlay]
    mine: list[MyGame]


class RoomHello(Shape):
    token: Token | None = None
    away: bool = Field(False, description="Nobody is looking, so the member is not here.")
