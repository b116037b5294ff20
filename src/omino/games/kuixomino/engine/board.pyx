# cython: auto_pickle=False
"""The rarer rules on bit sets, and the passage between states and boards."""

from libc.limits cimport INT_MAX

from omino.core.kernel cimport lowest_bit, popcount

from omino.games.kuixomino.rules.board import COLUMNS, LINES
from omino.games.kuixomino.rules.moves import (
    ColumnShift, Exit, LineShift, Pass, Place, Step, Swap
)


cdef void fill_line_changes() noexcept:
    cdef int line, flip, left, right
    for line in range(64):
        for flip in range(2):
            left, right = line & 3, line >> 4
            if flip:
                left, right = left >> 1 | (left & 1) << 1, right >> 1 | (right & 1) << 1
            LINE_CHANGES[flip][line] = line ^ (line >> 2 | left << 4)
            LINE_CHANGES[4 + flip][line] = line ^ (line << 2 & 63 | right)


fill_line_changes()


cdef Bits squares_of_value(const Board* board, int value) noexcept nogil:
    cdef Bits squares = SQUARES
    cdef int plane
    for plane in range(3):
        squares &= board.pips[plane] if value >> plane & 1 else ~board.pips[plane]
    return squares


cdef Bits retreats(const Board* board, int seat, int beaten) noexcept nogil:
    cdef Bits losing = other_halves(board.pawns[1 - seat]) & lower_halves(board)
    cdef Bits free = ~(board.pawns[0] | board.pawns[1] | losing)
    cdef Bits behind = ~(bit(beaten | 7) - 1) if seat else bit(beaten & 56) - 1
    cdef int value = value_at(board, beaten)
    cdef Bits fitting = squares_of_value(board, value)
    if value == 0:
        for value in range(1, value_at(board, beaten ^ 1)):
            fitting |= squares_of_value(board, value)
    elif board.retreat_to_blank:
        fitting |= squares_of_value(board, 0)
    return (fitting & behind & free) or (start_line(seat) & free)


cdef void fight(Board* board, int arrival) noexcept nogil:
    """The mover's pawn has arrived on the domino of an opponent's."""
    cdef int margin = value_at(board, arrival) - value_at(board, arrival ^ 1)
    cdef int loser = board.mover ^ (margin > 0), beaten = arrival ^ (margin > 0)
    if margin and retreats(board, loser, beaten):
        board.phase = RETREAT
        board.mover = loser
        board.beaten = beaten
    else:
        end_turn(board, False)


cdef Bits with_column_shifted(Bits plane, int square) noexcept nogil:
    cdef Bits column = COLUMN_AB << (square & 6)
    cdef int seat = square >> 5
    cdef Bits lifted = plane & column & start_line(seat)
    if square & 1:
        lifted = other_halves(lifted)
    if seat:
        return plane & ~column | (plane << 8 | lifted >> 40) & column
    return plane & ~column | (plane >> 8 | lifted << 40) & column


cdef Bits column_lock(int file) noexcept nogil:
    return (<Bits>3 | <Bits>3 << 56) << file


cdef void shift_column(Board* board, int square) noexcept nogil:
    cdef Bits column = COLUMN_AB << (square & 6)
    cdef int plane, seat
    for plane in range(3):
        board.pips[plane] = with_column_shifted(board.pips[plane], square)
    for seat in range(2):
        board.progress[seat] += popcount(board.pawns[seat] & column) * (
            -1 if seat == board.mover else 1
        )
        board.pawns[seat] = with_column_shifted(board.pawns[seat], square)
    board.locked = column_lock(square & 6)


cdef Bits both_ways(int left, int right) noexcept nogil:
    return bit(8 * left + right) | bit(8 * right + left)


cdef void set_value(Board* board, int square, int value) noexcept nogil:
    cdef int plane
    for plane in range(3):
        board.pips[plane] = board.pips[plane] & ~bit(square) | <Bits>(value >> plane & 1) << square


cdef void play_rare(Board* board, int move) noexcept nogil:
    """A move of any phase but MOVE."""
    cdef int square = move & 63, way = (move >> 6) - LAY, origin = board.beaten
    if board.phase == RETREAT:
        board.beaten = 0
        move_pawn(board, origin, square)
    elif board.phase == PLACE:
        board.pawns[board.turn] |= bit(square)
        board.turn = board.mover = board.turn ^ 1
        if popcount(board.pawns[1]) == 3:
            board.phase = MOVE
    else:
        if move != PASS:
            board.reserve ^= both_ways(way >> 3, way & 7)
            board.reserve |= both_ways(value_at(board, square), value_at(board, square + 1))
            set_value(board, square, way >> 3)
            set_value(board, square + 1, way & 7)
        end_turn(board, False)


cdef inline int append_moves(int* moves, int count, int kind, Bits squares) noexcept nogil:
    while squares:
        moves[count] = 64 * kind + lowest_bit(squares)
        count += 1
        squares &= squares - 1
    return count


cdef int list_moves(const Board* board, int* moves) noexcept nogil:
    """Writes the legal moves, at most MOST_MOVES, and returns their number."""
    cdef Bits squares[5]
    cdef Bits ways = board.reserve, taken = board.pawns[0] | board.pawns[1]
    cdef int kind, count = 0
    if board.phase == MOVE:
        generate(board, squares)
        for kind in range(5):
            count = append_moves(moves, count, kind, squares[kind])
    elif board.phase == RETREAT:
        count = append_moves(moves, 0, LAND, retreats(board, board.mover, board.beaten))
    elif board.phase == PLACE:
        count = append_moves(moves, 0, LAND, start_line(board.mover) & ~taken)
    elif board.phase == SWAP:
        moves[0] = PASS
        count = 1
        while ways:
            count = append_moves(moves, count, LAY + lowest_bit(ways), free_dominoes(board) & RIM)
            ways &= ways - 1
    return count


PHASES = {"place": PLACE, "move": MOVE, "retreat": RETREAT, "swap": SWAP}


cdef int load(Board* board, state) except -1:
    """Fills a zeroed board."""
    cdef int square, seat
    options, progress, mover = state.options, state.scores, state.to_move
    for square in range(36):
        set_value(board, from_rules(square), state.board[square])
    for left, right in state.reserve:
        board.reserve |= both_ways(left, right)
    for seat in range(2):
        for square in state.pawns[seat]:
            board.pawns[seat] |= bit(from_rules(square))
        board.progress[seat] = progress[seat]
        board.best[seat] = state.best[seat]
        board.to_exit[seat] = max(0, <int>(options.pawns_to_win - state.exited[seat]))
    if state.lock in LINES:
        board.locked = LINE_1 << 8 * <int>LINES.index(state.lock)
    elif state.lock in COLUMNS:
        board.locked = column_lock(2 * <int>COLUMNS.index(state.lock))
    board.full_patience = options.stall_turns or INT_MAX
    board.patience = options.stall_turns - state.quiet if options.stall_turns else INT_MAX
    board.turn = state.turn
    board.mover = mover or 0
    board.phase = OVER if mover is None else PHASES[state.phase]
    board.beaten = from_rules(state.retreating) if board.phase == RETREAT else 0
    board.shifted = (
        OWN_SHIFTED * state.shifted[state.turn] + OTHER_SHIFTED * state.shifted[1 - state.turn]
    )
    board.mobile_column = options.mobile_column
    board.exit_bonus = options.exit_bonus
    board.leader_wins = options.stall_result == "leader"
    board.retreat_to_blank = options.retreat_to_blank
    board.single_shifts = options.single_shifts
    return 0


cdef class Position:
    """A state as the kernel holds it. Its moves are numbers, which ``written`` translates."""

    @staticmethod
    def of(state):
        cdef Position position = Position.__new__(Position)
        load(&position.board, state)
        return position

    @property
    def to_move(self):
        return None if self.board.phase == OVER else self.board.mover

    @property
    def progress(self):
        return self.board.progress[0], self.board.progress[1]

    def result(self, bint seat):
        """1, 0 or -1 as this seat has won, drawn or lost a finished game."""
        return result(&self.board, seat)

    def ready(self, bint seat):
        """How many of this seat's pawns could step forward or exit."""
        return popcount(forward_steps(&self.board, seat, passages(&self.board, 8)))

    def moves(self):
        cdef int moves[MOST_MOVES]
        cdef int index
        return [moves[index] for index in range(list_moves(&self.board, moves))]

    def after(self, int move):
        cdef int moves[MOST_MOVES]
        cdef int index
        cdef Position position = Position.__new__(Position)
        for index in range(list_moves(&self.board, moves)):
            if moves[index] == move:
                position.board = self.board
                play(&position.board, move)
                return position
        raise ValueError(f"{move} is not the number of a legal move")

    def written(self, int move):
        """A legal move as the readable rules write it."""
        cdef int kind = move >> 6, square = move & 63
        cdef bint flip = square & 1
        if kind == SHIFT and has(BEYOND, square):
            return ColumnShift((square & 7) >> 1, flip)
        if kind == SHIFT:
            return LineShift((square >> 3) - 1, "R" if square & 4 else "L", flip)
        if kind < SHIFT and has(BEYOND, step_target(kind, square)):
            return Exit(to_rules(square))
        if kind < SHIFT:
            return Step(to_rules(square), to_rules(step_target(kind, square)))
        if kind == LAND and self.board.phase == PLACE:
            return Place(to_rules(square))
        if kind == LAND:
            return Step(to_rules(self.board.beaten), to_rules(square))
        if kind == DECLINE:
            return Pass()
        return Swap(to_rules(square), divmod(kind - LAY, 8))
