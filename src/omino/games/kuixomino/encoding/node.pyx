# cython: auto_pickle=False
"""The kernel's board, with the action numbers and observations of docs/research.md."""

from omino.core.kernel cimport popcount
from omino.games.kuixomino.engine.bits cimport *
from omino.games.kuixomino.engine.board cimport *

from omino.games.kuixomino.rules.board import COLUMNS, DOUBLE_SIX, LINES
from omino.games.kuixomino.rules.state import PHASES, State


cdef enum:  # The first action of each kind.
    FIRST_STEP = 36
    FIRST_LINE_SHIFT = 180
    FIRST_COLUMN_SHIFT = 204
    NO_BONUS = 210
    FIRST_SWAP = 211

cdef enum:  # Where each piece of an observation begins.
    PAWN_PLANES = 7 * 36
    LOCKED_PLANE = PAWN_PLANES + 2 * 36
    RETREATING_PLANE = LOCKED_PLANE + 36
    RESERVE = RETREATING_PLANE + 36
    SEAT = RESERVE + 49
    TURN = SEAT + 2
    PHASE = TURN + 2
    EXITS_NEEDED = PHASE + 4
    BEST = EXITS_NEEDED + 2
    QUIET = BEST + 2
    SHIFTED = QUIET + 1  # Only with single_shifts.

ACTIONS = FIRST_SWAP + 14 * 49


cdef int action_of(int move) noexcept:
    cdef int kind = move >> 6, square = move & 63, way = kind - LAY
    if kind < SHIFT:
        return FIRST_STEP + 4 * to_rules(square) + kind
    if kind == SHIFT and has(BEYOND, square):
        return FIRST_COLUMN_SHIFT + (square & 7)
    if kind == SHIFT:
        return FIRST_LINE_SHIFT + 4 * ((square >> 3) - 1) + (square >> 1 & 2) + (square & 1)
    if kind == LAND:
        return to_rules(square)
    if kind == DECLINE:
        return NO_BONUS
    return FIRST_SWAP + 49 * (popcount(RIM & bit(square) - 1) >> 1) + 7 * (way >> 3) + (way & 7)


cdef Bits locked_squares(const Board* board) noexcept:
    """The kernel marks a locked column beyond the start lines too."""
    if board.locked & BEYOND:
        return COLUMN_AB * ((board.locked & 63) // 3)
    return board.locked


cdef bint has_shifted(const Board* board, int seat) noexcept:
    if seat != board.turn:
        return board.shifted & OTHER_SHIFTED
    if board.phase == RETREAT or board.phase == SWAP or not board.to_exit[seat]:
        return False  # He has moved a pawn since.
    return board.shifted & OWN_SHIFTED != 0


cdef list squares(Bits bits):
    cdef int square
    return [square for square in range(36) if has(bits, from_rules(square))]


cdef class Node(Position):
    cdef object options

    @staticmethod
    def of(state):
        cdef Node node = Node.__new__(Node)
        node.board = (<Position>Position.of(state)).board
        node.options = state.options
        return node

    @property
    def state(self):
        cdef Board* board = &self.board
        cdef int square, low, high
        locked, lock = squares(locked_squares(board)), None
        if locked:
            lock = COLUMNS[locked[0] // 2] if board.locked & BEYOND else LINES[locked[0] // 6]
        return State(
            self.options,
            tuple([value_at(board, from_rules(square)) for square in range(36)]),
            tuple([(low, high) for low, high in DOUBLE_SIX if has(board.reserve, 8 * low + high)]),
            pawns=(tuple(squares(board.pawns[0])), tuple(squares(board.pawns[1]))),
            exited=(
                self.options.pawns_to_win - board.to_exit[0],
                self.options.pawns_to_win - board.to_exit[1],
            ),
            lock=lock,
            turn=board.turn,
            phase=PHASES[MOVE if board.phase == OVER else board.phase],
            retreating=to_rules(board.beaten) if board.beaten else None,
            best=(board.best[0], board.best[1]),
            quiet=board.full_patience - board.patience,
            shifted=(has_shifted(board, 0), has_shifted(board, 1)),
        )

    def actions(self):
        cdef int moves[MOST_MOVES]
        cdef int index
        actions = [action_of(moves[index]) for index in range(list_moves(&self.board, moves))]
        actions.sort()
        return actions

    def move(self, action):
        return self.written(self.kernel_move(action))

    def after(self, action):
        cdef int move = self.kernel_move(action)
        cdef Node node = Node.__new__(Node)
        node.board, node.options = self.board, self.options
        play(&node.board, move)
        return node

    def observation(self, bint seat):
        cdef Board* board = &self.board
        cdef bytearray buffer = bytearray(sizeof(float) * (SHIFTED + 2 * board.single_shifts))
        cdef float* numbers = <float*><char*>buffer
        cdef Bits locked = locked_squares(board)
        cdef int index, square
        for index in range(36):
            square = from_rules(index)
            numbers[36 * value_at(board, square) + index] = 1
            numbers[PAWN_PLANES + index] = has(board.pawns[seat], square)
            numbers[PAWN_PLANES + 36 + index] = has(board.pawns[1 - seat], square)
            numbers[LOCKED_PLANE + index] = has(locked, square)
            numbers[RETREATING_PLANE + index] = board.beaten == square
        for index in range(49):
            numbers[RESERVE + index] = has(board.reserve, index + index // 7)
        numbers[SEAT + seat] = 1
        numbers[TURN + (board.turn ^ seat)] = 1
        if board.phase != OVER:
            numbers[PHASE + board.phase] = 1
        for index in range(2):
            numbers[EXITS_NEEDED + index] = board.to_exit[seat ^ index]
            numbers[BEST + index] = board.best[seat ^ index]
            if board.single_shifts:
                numbers[SHIFTED + index] = has_shifted(board, seat ^ index)
        numbers[QUIET] = 1 - <float>board.patience / board.full_patience
        return buffer

    cdef int kernel_move(self, action) except -1:
        cdef int moves[MOST_MOVES]
        cdef int index, wanted = action if 0 <= action < ACTIONS else -1
        for index in range(list_moves(&self.board, moves)):
            if action_of(moves[index]) == wanted:
                return moves[index]
        raise KeyError(action)
