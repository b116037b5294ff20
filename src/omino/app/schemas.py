"""The bodies of requests and answers.

Requests are checked by these models. Those that only one module uses stand beside its operations.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from omino.app.limits import LONGEST_QR_TEXT, LONGEST_TOKEN, MOST_TOKENS_PRESENT
from omino.core.options import Kind
from omino.tables import setup
from omino.tables.events import Forfeit, OfferKind
from omino.tables.table import Status

WEEK = 7 * 86_400

Setting = bool | int | str
Count = Annotated[int, Field(ge=0)]
Token = Annotated[str, Field(max_length=LONGEST_TOKEN)]
OwnToken = Annotated[
    str | None,
    Field(
        pattern=rf"^[A-Za-z0-9_-]{{32,{LONGEST_TOKEN}}}$",
        description="The new token, drawn at random by the client, who can then safely ask again.",
    ),
]


class Shape(BaseModel):
    # A misspelt key would otherwise silently take its default.
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class TimeControl(Shape):
    seconds: float = Field(ge=1, le=4 * WEEK, description="Each person's time for the game.")
    increment: float = Field(0, ge=0, le=WEEK, description="Added after each of his turns.")
    per_move: bool = Field(False, description="A slow game: each move has `seconds` anew.")

    def control(self) -> setup.TimeControl:
        return setup.TimeControl(self.seconds, self.increment, self.per_move)


class NewTable(Shape):
    game: str
    seats: list[str] = Field(max_length=100, description="For each seat, `human` or a bot.")
    options: dict[str, Any] = Field(default_factory=dict)
    position: dict[str, Any] | None = Field(None, description="Makes it a practice table.")
    seed: int | None = Field(None, description="Makes it a practice table.")
    clock: TimeControl | None = None
    pace: float = Field(0, ge=0, le=5, description="The least seconds before a bot's move.")
    match: bool = Field(False, description="The rematch plays the same board from the other side.")
    hints: bool = Field(False, description="Allows hints between people.")
    live: bool = Field(
        False,
        description="For people on sockets. The clocks wait until all are connected, and guests may"
        " fill the free seats while the host is not.",
    )


class NewToken(Shape):
    token: OwnToken = None


class Tokens(Shape):
    tokens: list[Token] = Field(max_length=MOST_TOKENS_PRESENT)


class Roles(Shape):
    roles: list[int | Literal["host"] | None] = Field(description="Null for a dead token.")


class NewSeat(NewToken):
    name: str
    seat: int | None = Field(None, description="By default, the lowest free one.")


class SeatKind(Shape):
    kind: str = Field(description="`human` frees the seat, and a bot's name fills it.")


class Intent(Shape):
    move: str


class NewMove(Intent):
    ply: Count
    version: Count | None = None


class NewOffer(Shape):
    kind: OfferKind
    seat: int | None = Field(None, description="For `stand_in`, the absent seat.")
    without_absent: bool = Field(
        False, description="For `rematch`: frees the seats of those who left without answering."
    )
    version: Count | None = None


class QrText(Shape):
    text: str = Field(min_length=1, max_length=LONGEST_QR_TEXT)


class Hello(Shape):
    token: Token | None = None
    present: list[Token] | None = Field(None, max_length=MOST_TOKENS_PRESENT)
    away: bool = Field(False, description="Nobody is looking, so no seat counts as connected.")
    lean: bool = Field(False, description="In the first: after the table, send each `Change`.")


class Message(Shape):
    """A sentence of `/api/messages`, its values, and the squares to mark."""

    key: str
    values: dict[str, str | int]
    marks: list[str]
    cause: Message | None = Field(None, description="A second sentence that follows it.")


class Problem(Shape):
    code: str
    message: str
    reason: Message


class Effect(Shape):
    """One thing that a move does. Its other keys depend on its kind."""

    model_config = ConfigDict(extra="allow")

    kind: str
    message: Message


class Preview(Shape):
    move: str
    effects: list[Effect]


class Played(Shape):
    ply: int
    seat: int
    move: str
    effects: list[Effect]


class Seat(Shape):
    name: str | None
    kind: str


class Outcome(Shape):
    ranks: list[int]
    reason: str


class Clock(Shape):
    seconds: float
    increment: float
    per_move: bool = Field(False, description="Given only where it is true.")
    remaining: list[float]
    running: int | None


class Offer(Shape):
    kind: OfferKind
    by: int
    seat: int | None
    waiting: list[int]


class Notice(Shape):
    version: int
    ply: int = Field(description="How many moves came before it.")
    message: Message


class Match(Shape):
    game: Literal[1, 2]
    earlier_ranks: list[int] | None


class Rematch(Shape):
    id: str
    seats: list[int] = Field(description="The new seat of each old seat.")


class TableClub(Shape):
    id: str
    members: list[str] = Field(description="By seat.")
    rated: bool
    tournament: str | None


class Table(Shape):
    """A table as one seat, or a spectator, sees it."""

    id: str
    game: str
    seats: list[Seat]
    ply: int
    version: int
    to_move: int | None
    legal_moves: list[str]
    moves: list[str]
    outcome: Outcome | None
    view: dict[str, Any]
    status: Status
    gathering: bool = Field(description="The clocks wait until everyone is connected.")
    paused: bool = Field(description="A tournament's organiser has stopped the clocks.")
    host_away: bool = Field(description="The table is live, and its host is not connected.")
    seating: int = Field(description="The version at which a token last gained or lost its role.")
    undoes: int = Field(description="How many moves the pending offer would take back.")
    practice: bool
    dealt_with: dict[str, Any] = Field(description="The options given that affect only the deal.")
    pace: float
    club: TableClub | None
    hints: bool = Field(description="Allowed by the table, or since one person plays among bots.")
    seat: int | None
    scores: list[int]
    effects: dict[str, list[Effect]] = Field(description="What each legal move would do.")
    log: list[Played] = Field(description="The latest moves.")
    connected: list[bool]
    stand_ins: list[bool]
    forfeits: list[Forfeit | None]
    clock: Clock | None
    offer: Offer | None
    may_offer: list[OfferKind]
    notices: list[Notice]
    match: Match | None
    next: Rematch | None


class Change(Shape):
    """What a lean socket sends after the table."""

    number: int = Field(description="From 1 after each whole table. After a gap, connect again.")
    version: int
    ply: int
    to_move: int | None
    outcome: Outcome | None
    legal_moves: list[str]
    set: dict[str, Any] = Field(description="The other keys of the table that have changed.")
    view: list[tuple[str, Any] | tuple[str, list[Any], int, int]] = Field(
        description="`[key, value]`, or `[key, items, start, stop]` to replace a slice of a list."
    )
    log: list[Played] = Field(description="These end the log, which is `ply` long.")
    effects: dict[str, list[dict[str, Any]]] = Field(
        description="Other legal moves do what they were last said to. An effect that a preview"
        " draws, such as a laid tile, comes without its `message`."
    )


class Hosted(Shape):
    id: str
    host_token: str


class Seated(Shape):
    seat: int
    token: str


class GameRecord(Shape):
    format: str
    version: int
    start: dict[str, Any]
    players: list[str]
    moves: list[str]
    date: str
    practice: bool
    outcome: Outcome | None
    forfeits: list[Forfeit | None]
    clock: TimeControl | None


class OptionInfo(Shape):
    name: str
    default: Setting
    choices: list[Setting] | None
    range: tuple[int, int] | None
    kind: Kind | None = Field(description="Null for what is no option of a game.")
    cures: str | None = Field(description="The ending, by its reason, that it makes rare.")


class Step(Shape):
    level: str
    name: str | None = Field(description="Its other name, which is one of `levels`.")
    rating: int


class GameInfo(Shape):
    name: str
    seats: tuple[int, int]
    sizes: dict[str, int] = Field(description="Such as that of a full `hand`.")
    has_secrets: bool
    options: list[OptionInfo]
    presets: dict[str, dict[str, Setting]]
    ladder: list[Step] = Field(description="From the weakest level up.")
    bots: list[str] = Field(description="The host's own bots that play it.")
    parts: list[str] = Field(description="What it offers besides tables, such as `coach`.")


class Meta(Shape):
    games: list[GameInfo]
    levels: list[str]
    languages: list[str]
    address: str | None = Field(description="The base URL that other devices can open.")
    longest_name: int
    idle_seconds: int = Field(description="A turn this long may be left to a bot.")


class QrCode(Shape):
    rows: list[str]


class Health(Shape):
    database: str = Field(description="The same for all the processes that share their tables.")
