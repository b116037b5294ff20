"""A game from its deal to its last move, in a form that every later release replays."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from io import StringIO
from typing import Any

from omino.core import arguments
from omino.core.drawn import Drawn, diagram_of
from omino.core.errors import IllegalMove, InvalidInput, wrong_value
from omino.core.fields import folded
from omino.core.game import Move, State
from omino.core.outcome import Outcome, with_last
from omino.files import disk, strict_json
from omino.text.messages import quote, say

FORMAT = "omino-record"
VERSION = 1
KEYS = ("format", "version", "start", "players", "moves")
OPTIONAL_KEYS = ("date", "outcome", "resigned")
#: Ways to end that belong to a table, not to the rules of a game.
TABLE_REASONS = ("resigned", "time", "agreed")
#: An organiser's word, which stands whatever the moves say.
RULINGS = ("entered", "absent")

LARGEST_FILE = 4 * 2**20
MOST_MOVES = 100_000
LONGEST_NAME = 200

#: After any byte order mark, space or zero of a wide encoding, a byte that begins no JSON.
_NOT_JSON = re.compile(rb'[\0\s\xef\xbb\xbf\xfe\xff]*+[^[{"0-9]')


@dataclass(frozen=True)
class Record:
    """A start, the players' names by seat if they are known, and the moves, as moves or text.

    Making one replays it, so every record is legal. ``extra`` holds its other keys. Among them,
    ``date`` is an ISO date, and ``outcome`` is a table's ending where the rules alone do not give
    it, as after a resignation.
    """

    start: State
    players: Sequence[str] = ()
    moves: Sequence[Move] = ()
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    #: The state after the last move.
    end: State = field(init=False, repr=False, compare=False)
    #: The table's ending if it has one, else that of the rules.
    outcome: Outcome | None = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        arguments.check_state(self.start)
        players = _names(self.players, self.start.players)
        moves, end = _replay(self.start, self.moves)
        extra, outcome = _extra(self.extra), end.outcome
        if extra.get("outcome") is not None:
            outcome = _outcome(extra["outcome"], end)
            if not _is_borne_out(outcome, end, _forfeiters(outcome, players, extra)):
                raise InvalidInput(say("bad_record.contradicted", ranks=str([*outcome.ranks])))
            extra["outcome"] = folded(extra["outcome"]) | outcome.to_dict()
        vars(self).update(players=players, moves=moves, extra=extra, end=end, outcome=outcome)

    def __repr__(self) -> str:
        """Without the moves, which may name hidden tiles."""
        return f"<Record of {self.start.game}, {len(self.moves)} moves>"

    def _repr_svg_(self) -> str | None:
        """For a notebook: the last position, with the players' names and the result."""
        if not isinstance(self.end, Drawn):
            return None
        return str(diagram_of(self.end, self.players, self.outcome).svg())

    def states(self) -> Iterator[State]:
        """The start, then the state after each move."""
        yield (state := self.start)
        for move in self.moves:
            yield (state := state.play(move))

    def to_dict(self) -> dict[str, Any]:
        return {**describe(self.start, self.players, self.moves), **deepcopy(self.extra)}

    def write(self, path: disk.FilePath) -> None:
        """As JSON in UTF-8. If that fails, what was at ``path`` is left as it was."""
        write(self.to_dict(), path)


def describe(start: State, players: Sequence[str], moves: Sequence[Move]) -> dict[str, Any]:
    """A record as JSON, with no replay: the moves must be known to be legal."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "start": start.position(),
        "players": list(players),
        "moves": [str(move) for move in moves],
    }


def write(record: Mapping[str, Any], path: disk.FilePath) -> None:
    text = json.dumps(record, ensure_ascii=False, indent=1)
    data = f"{text}\n".encode(errors="backslashreplace")
    if len(data) > LARGEST_FILE:  # It could not be read back.
        raise disk.too_big(LARGEST_FILE)
    disk.write_whole(path, data)


def read(source: object, from_position: Callable[[Any], State]) -> Record:
    """A record from a file, a file's bytes or a dictionary. A position is one with no moves."""
    if isinstance(source, str | os.PathLike):
        with disk.reporting("read", source), disk.expanded(source).open("rb") as file:
            source = file.read(LARGEST_FILE + 1)
    if isinstance(source, bytes):
        if _NOT_JSON.match(source):  # Before its size, which is not what is wrong with a photo.
            raise InvalidInput(say("bad_file.not_a_game"))
        if len(source) > LARGEST_FILE:
            raise disk.too_big(LARGEST_FILE)
        source = strict_json.parse(disk.decode(source))
    if not isinstance(source, Mapping):
        raise InvalidInput(say("bad_record.not_a_record"))
    head = folded(source, ("format", "version"))  # A later version may change all the rest.
    if "format" not in head and {"game", "start"} & folded(source).keys() == {"game"}:
        return Record(from_position(source))
    if quote(head.get("format")).strip().lower() != FORMAT:
        raise InvalidInput(say("bad_record.not_a_record"))
    _check_version(head.get("version"))
    data = folded(source, KEYS)
    for key in ("start", "moves"):
        if key not in data:
            raise InvalidInput(say("bad_record.missing", field=key))
    return Record(from_position(data["start"]), data.get("players", ()), data["moves"], data)


def _check_version(version: object) -> None:
    if isinstance(version, int | float) and version > VERSION:
        raise InvalidInput(say("bad_record.newer", given=quote(version), version=VERSION))
    if type(version) is not int or version < 1:
        raise wrong_value(say("bad_record.version", given=quote(version), version=VERSION), version)


def _extra(given: object) -> dict[str, Any]:
    """A copy, as it would be read back from a file."""
    if not isinstance(given, Mapping):
        raise InvalidInput(say("bad_record.extra"))
    named = folded(given, (*KEYS, *OPTIONAL_KEYS))
    extra, text = {key: value for key, value in named.items() if key not in KEYS}, StringIO()
    if not extra:
        return extra
    try:
        # Piece by piece, since lists that share their items may spell out to any length.
        for piece in json.JSONEncoder(ensure_ascii=False, allow_nan=False).iterencode(extra):
            if text.tell() + text.write(piece) > LARGEST_FILE:
                break
    except (TypeError, ValueError, RecursionError):
        raise InvalidInput(say("bad_record.extra")) from None
    if text.tell() > LARGEST_FILE:
        raise disk.too_big(LARGEST_FILE)
    return dict(strict_json.parse(text.getvalue()))


def _names(given: object, players: int) -> tuple[str, ...]:
    if (
        not isinstance(given, list | tuple)
        or len(given) not in (0, players)
        or not all(isinstance(name, str) and len(name) <= LONGEST_NAME for name in given)
    ):
        raise InvalidInput(say("bad_record.players", count=players, longest=LONGEST_NAME))
    return tuple(given)


def _replay(state: State, given: object) -> tuple[tuple[Move, ...], State]:
    if not isinstance(given, list | tuple) or len(given) > MOST_MOVES:
        raise InvalidInput(say("bad_record.moves", most=MOST_MOVES))
    moves = []
    for number, move in enumerate(given, 1):
        try:
            moves.append(state.view(state.to_move).check(move))
        except IllegalMove as refusal:
            where = say("bad_record.move", number=number, move=quote(move))
            raise InvalidInput(where.because(refusal.message)) from refusal
        state = state.play(moves[-1])
    return tuple(moves), state


def _outcome(given: object, end: State) -> Outcome:
    stated = folded(given) if isinstance(given, Mapping) else {}
    ranks, reason = stated.get("ranks"), quote(stated.get("reason")).strip().lower()
    if (
        not isinstance(ranks, list | tuple)
        or len(ranks) != end.players
        or not all(type(rank) is int and 1 <= rank <= end.players for rank in ranks)
        or 1 not in ranks
    ):
        raise InvalidInput(say("bad_record.ranks", count=end.players))
    if reason not in (*RULINGS, *((end.outcome.reason,) if end.outcome else TABLE_REASONS)):
        raise InvalidInput(say("bad_record.reason", given=reason))
    return Outcome(tuple(ranks), reason)


def _is_borne_out(stated: Outcome, end: State, forfeiters: Iterable[Sequence[int]]) -> bool:
    """Whether the moves end so, once one of these groups of seats is ranked last."""
    if stated.reason in RULINGS:
        return True
    if stated.reason == "agreed":
        return len(stated.winners) == end.players
    if end.outcome and (stated == end.outcome or end.players == 2):
        return stated == end.outcome  # Between two, a forfeit would have stopped the moves.
    return any(
        seats and stated == with_last(end.outcome or stated, _lowest_first(stated, seats))
        for seats in forfeiters
    )


def _forfeiters(
    stated: Outcome, players: Sequence[str], extra: Mapping[str, Any]
) -> list[Sequence[int]]:
    """The groups of seats that may have resigned or run out of time, by what the record says."""
    seats, forfeits, resigned = (
        range(len(stated.ranks)),
        extra.get("forfeits"),
        extra.get("resigned"),
    )
    named: list[Sequence[int]] = []
    if isinstance(forfeits, list):
        named.append([seat for seat, forfeit in zip(seats, forfeits, strict=False) if forfeit])
    if isinstance(resigned, list):
        named.append([seat for seat in seats if seat in resigned])
    # A game saved from its review has its players and its ranks, and does not say who forfeited.
    from_review = players and extra.keys() == {"outcome"}
    if from_review or (stated.reason in TABLE_REASONS and not any(named)):
        return [_lowest_first(stated, seats)[: count + 1] for count in seats]
    return named


def _lowest_first(outcome: Outcome, seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda seat: -outcome.ranks[seat])
