# cython: auto_pickle=False
"""Proves or refutes that a seat wins in so many turns. Nothing here is an estimate."""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp

from omino.core.kernel cimport *
from omino.games.kuixomino.engine.board cimport *
from omino.games.kuixomino.engine.ordering cimport *
from omino.games.kuixomino.engine.table cimport layout_key

cdef enum:
    MOST_TURNS = 32
    MOST_VERDICTS = 1 << 18  # 23 MB.

LONGEST_PROOF = MOST_TURNS


cdef struct Verdict:
    Board board  # The whole board and not its key, since two keys can collide.
    short turns
    short move
    bint wins


cdef inline int turns_needed(const Board* board, int seat) noexcept nogil:
    """At least so many to exit, since the opponent need never carry a pawn forward."""
    cdef Bits pawns = upside_down(board.pawns[1]) if seat else board.pawns[0]
    cdef int turns = 0, pawn
    for _ in range(board.to_exit[seat]):
        pawn = highest_bit(pawns | bit(8))  # A pawn still to place starts on the first line.
        pawns &= ~bit(pawn)
        turns += 7 - (pawn >> 3)
    return turns


@cython.final
cdef class Proof:
    """A search on behalf of the seat to move. Its clock starts when it is made."""

    cdef Meter meter
    cdef Position root
    cdef Verdict* verdicts
    cdef uint64_t mask
    cdef int seat
    cdef int merits[2][PLAIN_MOVES]
    cdef int killers[2][MOST_TURNS + 1]

    def __cinit__(self, Position root not None, int turns, budget):
        start_meter(&self.meter, budget.nodes, budget.seconds, 500)
        self.root = root
        self.seat = root.board.mover
        self.mask = min(<int>MOST_VERDICTS, 1 << 3 * min(max(turns, 1), 6)) - 1
        self.verdicts = <Verdict*>calloc(self.mask + 1, sizeof(Verdict))
        if self.verdicts == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.verdicts)

    @property
    def nodes(self):
        return self.meter.nodes

    def winning_moves(self, int turns):
        """Every move that wins with at most so many turns begun, or None if the budget ran out."""
        cdef int moves[MOST_MOVES]
        cdef bint wins[MOST_MOVES]
        cdef int count = list_moves(&self.root.board, moves), index
        if not 0 <= turns <= MOST_TURNS:
            raise ValueError(f"a proof has from 0 to {<int>MOST_TURNS} turns")
        if self.root.board.phase == MOVE and not turns:
            return []
        with nogil:
            for index in range(count):
                wins[index] = self.wins_after(&self.root.board, moves[index], turns)
        raise_if_interrupted(&self.meter)
        if self.meter.stopped:
            return None
        return [moves[index] for index in range(count) if wins[index]]

    cdef bint wins_after(self, const Board* board, int move, int turns) noexcept nogil:
        cdef Board after = board[0]
        cdef bint stall_in_reach
        if spend(&self.meter, 1):
            return False
        turns -= board.phase == MOVE and board.mover == self.seat
        play(&after, move)
        if after.phase == OVER:
            return result(&after, self.seat) > 0
        if after.phase == MOVE and after.mover == self.seat and not turns:
            return False
        stall_in_reach = after.patience <= 2 * turns + 2
        if turns < turns_needed(&after, self.seat) and not (stall_in_reach and after.leader_wins):
            return False
        if not stall_in_reach:  # The counts no longer matter, so more boards can share a verdict.
            after.patience = after.full_patience
            after.best[0] = after.best[1] = 18
        if after.phase == MOVE:
            return self.wins_turn(&after, turns)
        return self.wins_within_turn(&after, turns)

    cdef bint wins_within_turn(self, const Board* board, int turns) noexcept nogil:
        cdef int moves[MOST_MOVES]
        cdef bint attacking = board.mover == self.seat
        cdef int index
        for index in range(list_moves(board, moves)):
            if self.wins_after(board, moves[index], turns) == attacking:
                return attacking
        return not attacking

    cdef bint wins_turn(self, const Board* board, int turns) noexcept nogil:
        cdef Verdict* verdict = self.verdicts + (layout_key(board) & self.mask)
        cdef bint attacking = board.mover == self.seat, wins = not attacking
        cdef int* killer = &self.killers[board.mover][turns]
        cdef int move = NO_MOVE
        cdef Picker picker
        if not memcmp(&verdict.board, board, sizeof(Board)):
            if verdict.turns <= turns if verdict.wins else verdict.turns >= turns:
                return verdict.wins
            move = verdict.move
        start_picking(&picker, board, move or killer[0], killer[0], NO_MOVE)
        while True:
            move = pick(&picker, board, self.merits[board.mover])
            if move == NO_MOVE:
                break
            if self.wins_after(board, move, turns) == attacking:
                wins = attacking
                killer[0] = move
                credit(&self.merits[board.mover][move], 8 * turns)
                break
        if not self.meter.stopped:
            verdict.board = board[0]
            verdict.turns, verdict.move, verdict.wins = turns, move, wins
        return wins
