"""Checks a sentence of the Kuixomino coach as a player would, on the board before the move."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from omino.core.engine import Budget
from omino.games.kuixomino.engine.solver import wins_in
from omino.games.kuixomino.rules.board import NAMES, SQUARES
from omino.games.kuixomino.rules.moves import Move, Shift, Step
from omino.games.kuixomino.rules.state import State
from omino.text.messages import Message

#: A win in more turns than these is too long to try out, and is left to the exact solver.
TRIED_OUT = 2
PROOF = Budget(20_000_000)
#: The deeds of a later move: whether it is the opponent's, and which of them the sentence means.
LATER = {
    "escapes": (True, "duel"),
    "locks": (True, "opens"),
    "forestalls": (True, "opens"),
    "shields": (True, "cuts"),
    "secures": (True, "cuts"),
    "threatens": (False, "duel"),
    "threatens_cut": (False, "cuts"),
    "prepares": (False, "opens"),
}


class UndecidedError(Exception):
    """The solver could neither prove a win nor rule it out."""


def tells_apart(state: State, played: Move, best: Move, told: Message) -> bool:
    """Whether the best move does or prevents what the reason says, and the played move does not."""
    _, code, *rest = told.key.split(".")
    seat, drawn = state.to_move, Course(state)
    good, bad = drawn.then(best), drawn.then(played)
    case = (code, *rest[:1]) if code in ("missed", "allows", "best") else (code,)
    if told.cause and not tells_apart(state, played, best, told.cause):
        return False
    try:
        match case:
            case ("missed", "forced_win"):
                turns = told.values["count"] - (state.turn == seat)
                return wins(good.state, seat, turns) and not wins(bad.state, seat, turns)
            case ("allows", "forced_win"):
                turns = told.values["count"]
                return wins(bad.state, 1 - seat, turns) and not wins(good.state, 1 - seat, turns)
            case ("missed", "draws"):
                return good.winners == (0, 1) != bad.winners
            case ("draws" | "loses",):
                return bad.winners == ((0, 1) if code == "draws" else (1 - seat,)) != good.winners
            case ("best", "lock"):
                return good.state.lock == strip(told) != bad.state.lock
            case ("best", how):
                shifted = [getattr(move, "lock", None) == strip(told) for move in (best, played)]
                return shifted == [True, how == "shift_otherwise"]
            case ("missed", deed):
                return does(good, bad, deed, told)
            case ("allows", deed):
                return bad.state.to_move != seat and only_after(bad, good, 1 - seat, deed, told)
            case _:
                return harms(bad, good, code, told)
    except UndecidedError:
        return False


class Course:
    """Moves from the drawn board, and where they take its ``squares`` and its ``pawns``."""

    def __init__(self, state: State) -> None:
        self.state, self.earlier, self.seat, self.move = state, self, state.to_move, None
        self.squares = {name: name for name in NAMES}
        self.owners = {NAMES[at]: seat for seat in (0, 1) for at in state.pawns[seat]}
        self.pawns = {name: name for name in self.owners}
        #: The loser, his square, and the fewest lines that he loses.
        self.duel = None

    def then(self, move: Move, turn: State | None = None) -> Course:
        turn = turn or self.state
        effects = {effect.kind: effect for effect in turn.view(turn.to_move).effects(move)}
        slid = dict(effects["shifted"].slides) if "shifted" in effects else {}
        origin, _, target = str(move).partition("-")
        moved = {origin: target} if target else slid
        course = Course(turn.play(move))
        course.earlier, course.seat, course.move = self, turn.to_move, move
        course.owners = self.owners
        course.squares = {name: slid.get(at, at) for name, at in self.squares.items()}
        course.pawns = {name: moved.get(at, at) for name, at in self.pawns.items()}
        if duel := effects.get("duel"):
            stood = lines_gone(duel.seat, duel.square)
            nearest = max((lines_gone(duel.seat, at) for at in duel.retreats), default=stood)
            course.duel = duel.seat, duel.square, stood - nearest
        return course

    def sequels(self, seat: int) -> Iterator[Course]:
        turn = turn_of(self.state, seat)
        return (self.then(move, turn) for move in turn.legal_moves())

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.outcome.winners if self.state.outcome else ()

    def walk(self, pawn: str) -> tuple[int, int]:
        at = self.pawns[pawn]
        return (6, 0) if at == "out" else walk(self.state, self.owners[pawn], at)

    def reach(self, pawn: str) -> int:
        return self.walk(pawn)[0]

    def gone(self, pawn: str) -> int:
        at = self.pawns[pawn]
        return 6 if at == "out" else lines_gone(self.owners[pawn], at)

    def beats(self, pawn: str) -> int:
        """How many lines its last move sends that pawn back."""
        return self.duel[2] if self.duel and self.duel[1] == self.pawns[pawn] else 0

    def shows(self, told: Message) -> bool:
        """Whether the marks, once slid, are the pawn's whole path, which leads as far as told."""
        pawn, *steps = told.marks
        at, seat = self.pawns.get(pawn, pawn), self.owners.get(pawn, self.seat)
        steps = [self.squares[mark] for mark in steps]
        path = steps if steps[:1] == [at] else [at, *steps]
        return (
            pawn == told.values["square"]
            and is_walked(self.state, seat, path)
            and walk(self.state, seat, at) == (lines_gone(seat, path[-1]), len(path) - 1)
            and told.values["line"] == int(path[-1][1])
            and not told.key.endswith(".line" if lines_gone(seat, path[-1]) == 5 else ".out")
        )


def does(good: Course, bad: Course, deed: str, told: Message) -> bool:
    """Whether one move does the deed and the other, which may be no move at all, does not."""
    start, seat = good.earlier, good.seat
    pawn, count = told.values.get("square"), told.values.get("count")
    own, stepped = start.owners.get(pawn) == seat, str(good.move).startswith(f"{pawn}-")
    if deed in ("path", "nearest"):
        return lands(good, bad, deed, told)
    if pawn not in start.owners:
        return False
    if deed in LATER:
        his, later = LATER[deed]
        if deed in ("locks", "shields") and good.state.lock != strip(told):
            return False
        after, other, mover = (bad, good, 1 - seat) if his else (good, bad, seat)
        return only_after(after, other, mover, later, told)
    reach, steps = good.walk(pawn)

    def opens() -> bool:
        return own and good.shows(told) and reach > max(start.reach(pawn), bad.reach(pawn))

    def cuts() -> bool:
        return not own and bad.shows(told) and reach < bad.reach(pawn) <= start.reach(pawn)

    def advances() -> bool:
        return stepped and good.gone(pawn) > max(start.gone(pawn), bad.gone(pawn))

    def nears() -> bool:
        nearer = all((reach, -steps) > (it.reach(pawn), -it.walk(pawn)[1]) for it in (start, bad))
        return stepped and good.shows(told) and nearer

    def reroutes(extra: int) -> bool:
        return good.shows(told) and bad.reach(pawn) == reach and count == extra > 0

    return {
        "duel": lambda: not own and count == good.beats(pawn) > bad.beats(pawn) == 0,
        "exit": lambda: (
            good.pawns[pawn] == "out"
            and good.state.exited[seat] > bad.state.exited[seat]
            and good.state.exited[seat] + count == start.state.options.pawns_to_win
        ),
        "arrives": lambda: advances() and good.gone(pawn) == 5,
        "advances": advances,
        "runs": lambda: nears() and (reach, count) == (5, steps + 1),
        "detour": lambda: nears() and good.gone(pawn) <= start.gone(pawn) < reach,
        "revives": lambda: (
            bad.state.quiet > good.state.quiet == 0
            and start.state.quiet + count == start.state.options.stall_turns
        ),
        "opens": opens,
        "rides": lambda: opens() and good.pawns[pawn] != start.pawns[pawn],
        "cuts": cuts,
        "blocks": lambda: cuts() and not isinstance(good.move, Shift),
        "shortcut": lambda: own and reroutes(bad.walk(pawn)[1] - steps),
        "delays": lambda: not own and reroutes(steps - bad.walk(pawn)[1]),
    }[deed]()


def harms(bad: Course, good: Course, harm: str, told: Message) -> bool:
    """Whether one move does the harm and the other does not."""
    start, seat = bad.earlier, bad.seat
    pawn, count = told.values["square"], told.values.get("count")
    if harm == "loses_duel":
        return bad.duel == (seat, pawn, count) and not (good.duel and good.duel[0] == seat)
    if start.owners.get(pawn) != (1 - seat if harm in ("helps", "half_cuts", "shortens") else seat):
        return False
    (old, steps), (reach, length) = start.walk(pawn), bad.walk(pawn)

    def reroutes(extra: int) -> bool:
        same = good.walk(pawn) == (old, steps) and reach == old
        return bad.shows(told) and same and count == extra > 0

    return {
        "steps_back": lambda: bad.gone(pawn) < min(start.gone(pawn), good.gone(pawn)),
        "spoils": lambda: start.shows(told) and reach < old <= good.reach(pawn),
        "helps": lambda: bad.shows(told) and reach > max(old, good.reach(pawn)),
        "half_cuts": lambda: (
            bad.shows(told) and good.reach(pawn) < reach and (reach, -length) < (old, -steps)
        ),
        "lengthens": lambda: reroutes(length - steps),
        "shortens": lambda: reroutes(steps - length),
    }[harm]()


def only_after(after: Course, other: Course, seat: int, deed: str, told: Message) -> bool:
    """Whether the seat has a next move that does the deed after one course, and not the other."""
    pawn, count = told.values["square"], told.values.get("count")
    if pawn not in after.owners:
        return False
    named = (it for it in after.sequels(seat) if strip(told) in (None, getattr(it.move, "lock", 0)))
    goal = lines_gone(after.owners[pawn], f"a{told.values.get('line', 1)}")

    def comes_to_it(course: Course) -> bool:
        if course.beats(pawn):  # It will not stay where it stands.
            return deed in ("duel", "cuts", "blocks", "delays")
        (old, steps), (reach, length) = other.walk(pawn), course.walk(pawn)
        return {
            "duel": False,
            "opens": reach >= goal,
            "rides": reach >= goal,
            "cuts": reach < goal,
            "blocks": reach < goal,
            "shortcut": reach > old or (reach == old and steps - length >= (count or 1)),
            "delays": reach < old or (reach == old and length - steps >= (count or 1)),
        }[deed]

    return any(does(it, after, deed, told) for it in named) and not any(
        map(comes_to_it, (other, *other.sequels(seat)))
    )


def lands(good: Course, bad: Course, deed: str, told: Message) -> bool:
    """For a pawn that is placed, or retreats."""
    seat, square, other = good.seat, told.values["square"], bad.move and str(bad.move)[-2:]
    if not str(good.move).endswith(square):
        return False
    if deed == "nearest":
        lines = [lines_gone(seat, str(move)[-2:]) for move in good.earlier.state.legal_moves()]
        farther = lines_gone(seat, other) if other else min(lines)
        return lines_gone(seat, square) == max(lines) > farther
    reach, steps = walk(good.state, seat, square)
    lesser, length = walk(bad.state, seat, other) if other else (-1, 0)
    sooner = reach == lesser == 5 and steps < length
    return good.shows(told) and told.values["count"] == steps + 1 and (reach > lesser or sooner)


def wins(state: State, seat: int, turns: int) -> bool:
    """Whatever the other does. ``turns`` counts those that the seat may still begin."""
    if state.outcome:
        return state.outcome.winners == (seat,)
    begins = state.to_move == seat and state.phase == "move"
    if turns < begins or (
        not turns and state.turn != seat and state.options.stall_result == "draw"
    ):
        return False
    if begins and turns > TRIED_OUT:
        verdict = wins_in(state, turns, PROOF).verdict
        if verdict == "out_of_budget":
            raise UndecidedError
        return verdict == "win"
    choose = any if state.to_move == seat else all
    # Steps come first, since they win races.
    moves = sorted(state.legal_moves(), key=lambda move: isinstance(move, Shift))
    return choose(wins(state.play(move), seat, turns - begins) for move in moves)


def walk(state: State, seat: int, square: str) -> tuple[int, int]:
    """The most lines from its start that a pawn gets with no lost duel, and in how many steps."""
    board, rivals = state.board, state.pawns[1 - seat]
    found, fresh, rings = set(), {SQUARES[square]}, []
    while fresh:
        found |= fresh
        rings.append(max(lines_gone(seat, NAMES[at]) for at in fresh))
        fresh = {
            onto
            for at in fresh
            for onto in (at - 6, at + 6, at - (at % 6 > 0), at + (at % 6 < 5))
            if 0 <= onto < 36 and onto not in found and onto not in rivals
            if abs(board[at] - board[onto]) <= 1 or not board[at] * board[onto]
            if not (onto ^ 1 in rivals and board[onto] < board[onto ^ 1])
        }
    return max(rings), rings.index(max(rings))


def is_walked(state: State, seat: int, path: list[str]) -> bool:
    """Whether a lone pawn of the seat could take these steps, and lose no duel."""
    for origin, target in pairwise(SQUARES[square] for square in path):
        alone = ((origin,), state.pawns[1 - seat])
        trial = replace(turn_of(state, seat), pawns=alone[:: -1 if seat else 1])
        if Step(origin, target) not in trial.legal_moves():
            return False
        if (duel := Course(trial).then(Step(origin, target)).duel) and duel[0] == seat:
            return False
    return True


def turn_of(state: State, seat: int) -> State:
    options = replace(state.options, stall_turns=0)
    return replace(state, turn=seat, phase="move", retreating=None, options=options, exited=(0, 0))


def lines_gone(seat: int, square: str) -> int:
    return int(square[1]) - 1 if seat == 0 else 6 - int(square[1])


def strip(told: Message) -> str | None:
    """The line or column that a sentence names."""
    return told.values["strip"].rpartition(".")[2] if "strip" in told.values else None
