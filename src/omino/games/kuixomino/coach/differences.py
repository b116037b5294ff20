"""What sets a better play apart from a worse one. A weight is roughly in lines.

The coach knows no other kind of fact about the board. A move's merits are its differences from
leaving the board as it is, and an error's faults are the best move's differences from it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from omino.games.kuixomino.coach.paths import FAR_LINE, Path
from omino.games.kuixomino.coach.play import Play
from omino.games.kuixomino.rules.board import Square, lines_from_start
from omino.games.kuixomino.rules.moves import Exit, Place, Shift, Step

#: A stall is near once no more turns than these are left.
STALL_IN_SIGHT = 12


class Kind(Enum):
    # What the better play does.
    DUEL = auto()
    EXIT = auto()
    LANDS = auto()
    NEAREST = auto()
    ARRIVES = auto()
    RUNS = auto()
    ADVANCES = auto()
    DETOUR = auto()
    REVIVES = auto()
    OPENS = auto()
    RIDES = auto()
    CUTS = auto()
    BLOCKS = auto()
    SHORTCUT = auto()
    DELAYS = auto()
    # What the worse play does.
    LOSES_DUEL = auto()
    STEPS_BACK = auto()
    SPOILS = auto()
    HELPS = auto()
    HALF_CUTS = auto()
    LENGTHENS = auto()
    SHORTENS = auto()


class When(Enum):
    NOW = auto()
    #: The opponent can do it after the worse play alone.
    REPLY = auto()
    #: The mover could go on to do it after the better play alone.
    NEXT = auto()


@dataclass(frozen=True, slots=True)
class Difference:
    """``pawn`` and ``squares`` are on the board as drawn.

    ``shift`` is the move that does it, if a shift does. That line or column is ``locked`` if the
    other play leaves the marker on it.
    """

    kind: Kind
    weight: float
    pawn: Square
    squares: tuple[Square, ...] = ()
    path: Path | None = None
    count: int = 0
    when: When = When.NOW
    shift: Shift | None = None
    locked: bool = False


def at_once(good: Play, bad: Play) -> Iterator[Difference]:
    yield from _duels(good, bad)
    yield from (_done_by(good, bad, found) for found in _paths(good, bad))
    yield from _setbacks(good, bad)
    if good.duel and good.duel.loser == good.seat:
        return  # The pawn will not stay where it has gone.
    before, move = good.earlier.after, good.move
    if isinstance(move, Exit) and not isinstance(bad.move, Exit):
        to_go = before.options.pawns_to_win - good.after.exited[good.seat]
        yield Difference(Kind.EXIT, 3, move.origin, count=to_go)
    elif isinstance(move, Place) or before.phase == "retreat":
        yield from _landings(good, bad)
    elif isinstance(move, Step) and move.origin in bad.pawns:
        yield from _steps(good, bad, move.origin)
        left = before.options.stall_turns - before.quiet
        if 0 < left <= STALL_IN_SIGHT and before.quiet and bad.after.quiet > good.after.quiet == 0:
            yield Difference(Kind.REVIVES, 2.5, move.origin, (move.target,), count=left)


def later(when: When, plays: Iterable[Play], other: Play) -> Iterator[Difference]:
    """What these next moves do after one play, and no move could do after the other."""
    for play in plays:
        for found in (*_duels(play, play.earlier), *_paths(play, play.earlier)):
            if not any(matches(it, found) for it in (other, *other.next_plays(play.seat))):
                yield replace(_done_by(play, other, found), when=when)


def _done_by(play: Play, other: Play, found: Difference) -> Difference:
    if not isinstance(play.move, Shift):
        return found
    return replace(found, shift=play.move, locked=play.move.lock == other.after.lock)


def matches(play: Play, found: Difference) -> bool:
    """Whether the play does as much to the same pawn."""
    pawn, path = found.pawn, found.path
    if path is None:
        return bool(play.duel and play.duel.pawn == pawn and play.duel.lines)
    if pawn not in play.pawns:
        return found.kind in (Kind.CUTS, Kind.BLOCKS, Kind.DELAYS)
    now = play.path(pawn)
    gain = now.rank - play.earlier.path(pawn).rank
    if found.kind is Kind.SHORTCUT:
        return now.rank >= path.rank or gain >= found.count
    if found.kind is Kind.DELAYS:
        return now.rank <= path.rank or -gain >= found.count
    return (now.worth < path.worth) == (found.kind in (Kind.CUTS, Kind.BLOCKS))


def _duels(good: Play, bad: Play) -> Iterator[Difference]:
    duel = good.duel
    if duel and duel.loser != good.seat and duel.lines:
        weight, squares = 2 + 1.2 * duel.lines, good.drawn(duel.squares)
        won = Difference(Kind.DUEL, weight, duel.pawn, squares, count=duel.lines)
        if not matches(bad, won):
            yield won


def _setbacks(good: Play, bad: Play) -> Iterator[Difference]:
    duel, move = bad.duel, bad.move
    if duel and duel.loser == bad.seat and duel.lines:
        if not (good.duel and good.duel.loser == good.seat):
            weight = 3 + 1.2 * duel.lines
            yield Difference(
                Kind.LOSES_DUEL, weight, duel.squares[0], duel.squares, None, duel.lines
            )
    elif not duel and isinstance(move, Step) and move.origin in good.pawns.keys() & bad.pawns:
        stood, kept, left = (play.lines_gone(move.origin) for play in (good.earlier, good, bad))
        if left < min(stood, kept):
            yield Difference(Kind.STEPS_BACK, 1.1, move.origin, (move.target,))


def _landings(good: Play, bad: Play) -> Iterator[Difference]:
    """For a pawn that is placed, or retreats."""
    square, other = (_landing(play) for play in (good, bad))
    assert square is not None
    path, rival = good.path_from(square), None if other is None else bad.path_from(other)
    if path.steps and (not rival or path.worth > rival.worth):
        weight = 0.5 * (path.worth - (rival.worth if rival else 0))
        yield _along(Kind.LANDS, weight, square, good, path, path.steps + 1)
    elif rival and path.leads_out and path.rank > rival.rank:
        yield _along(Kind.LANDS, 0.3 * (path.rank - rival.rank), square, good, path, path.steps + 1)
    moves = good.earlier.after.legal_moves()
    lines = [lines_from_start(good.seat, move.target) for move in moves if isinstance(move, Step)]
    if lines and lines_from_start(good.seat, square) == max(lines):
        saved = max(lines) - (min(lines) if other is None else lines_from_start(good.seat, other))
        if saved:
            yield Difference(Kind.NEAREST, 1 + saved, square)


def _landing(play: Play) -> Square | None:
    move = play.move
    return move.square if isinstance(move, Place) else getattr(move, "target", None)


def _steps(good: Play, bad: Play, pawn: Square) -> Iterator[Difference]:
    old, new, other = (play.path(pawn) for play in (good.earlier, good, bad))
    stood, stands, left = (play.lines_gone(pawn) for play in (good.earlier, good, bad))
    forward = stands > max(stood, left)
    closer = new.worth == old.worth and new.rank > max(old.rank, other.rank)
    if forward and stands == FAR_LINE:
        yield Difference(Kind.ARRIVES, 2.6, pawn, new.squares)
    elif closer and new.leads_out:
        weight = max(2.65 - 0.15 * new.steps, 1.3) if stands > stood else 1.1
        yield _along(Kind.RUNS, weight, pawn, good, new, new.steps + 1)
    elif forward:
        yield Difference(Kind.ADVANCES, 1.2, pawn, new.squares[:1])
    elif closer and stands <= stood:
        yield _along(Kind.DETOUR, 1, pawn, good, new)


def _paths(good: Play, bad: Play) -> Iterator[Difference]:
    """A play that starts a duel is not credited with paths, which the retreat may change."""
    for pawn, square in good.pawns.items():
        if not good.duel and pawn in bad.pawns:
            compare = _own_path if square in good.after.pawns[good.seat] else _opposing_path
            found = compare(good, bad, pawn)
            yield from (it for it in found if it.path and (it.path.steps or it.path.leads_out))


def _own_path(good: Play, bad: Play, pawn: Square) -> Iterator[Difference]:
    start = good.earlier
    old, better, worse = start.path(pawn), good.path(pawn), bad.path(pawn)
    weight, steps = _weight(start, pawn, better, worse), worse.steps - better.steps
    if better.worth > max(worse.worth, old.worth):
        rides = isinstance(good.move, Shift) and better.squares[0] != old.squares[0]
        yield _along(Kind.RIDES if rides else Kind.OPENS, weight, pawn, good, better)
    if better.worth >= old.worth > worse.worth and not bad.duel:
        yield _along(Kind.SPOILS, _weight(start, pawn, old, worse) + 0.5, pawn, start, old)
    if better.worth == worse.worth and steps > 0:
        if better.rank == old.rank and not bad.duel:
            yield _along(Kind.LENGTHENS, weight, pawn, bad, worse, steps)
        elif not (isinstance(good.move, Step) and good.move.origin == start.pawns[pawn]):
            yield _along(Kind.SHORTCUT, weight, pawn, good, better, steps)


def _opposing_path(good: Play, bad: Play, pawn: Square) -> Iterator[Difference]:
    start = good.earlier
    old, better, worse = start.path(pawn), good.path(pawn), bad.path(pawn)
    weight, steps = _weight(start, pawn, worse, better), better.steps - worse.steps
    if worse.worth > max(better.worth, old.worth):
        if not bad.duel:
            yield _along(Kind.HELPS, weight + 0.5, pawn, bad, worse)
    elif worse.worth > better.worth:
        kind = Kind.BLOCKS if isinstance(good.move, Step | Place) else Kind.CUTS
        yield _along(Kind.HALF_CUTS if worse.rank < old.rank else kind, weight, pawn, bad, worse)
    elif worse.worth == better.worth and steps > 0:
        if better.rank == old.rank and not bad.duel:
            yield _along(Kind.SHORTENS, weight, pawn, bad, worse, steps)
        else:
            yield _along(Kind.DELAYS, weight, pawn, good, better, steps)


def _weight(start: Play, pawn: Square, higher: Path, lower: Path) -> float:
    """How far a path leads matters more than its length, and more to a pawn that has come far."""
    if higher.worth == lower.worth:
        return 0.6 + 0.3 * (lower.steps - higher.steps)
    return 0.6 + (higher.worth - lower.worth) * (0.6 + 0.1 * start.lines_gone(pawn))


def _along(
    kind: Kind, weight: float, pawn: Square, play: Play, path: Path, count: int = 0
) -> Difference:
    return Difference(kind, weight, pawn, play.drawn(path.squares), path, count)
