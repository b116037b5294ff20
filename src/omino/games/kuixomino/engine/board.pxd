"""The rules on bit sets: which moves are legal, and what they do. Inline, for the hot loops."""

from libc.stdint cimport uint8_t

from omino.games.kuixomino.engine.bits cimport *


cdef enum:  # Phases.
    PLACE, MOVE, RETREAT, SWAP, OVER

# A move is 64 * kind + square, and by kind the square is:
#   NORTH to WEST  the one that a pawn steps from. A step off the board is an exit.
#   SHIFT          the left square of the lifted domino, plus 1 to flip it. For a mobile column it
#                  is moved to the empty byte behind the start line.
#   LAND           the one where a pawn is placed, or retreats to.
#   LAY and above  the left square of a swap, whose kind is LAY + 8 * left value + right value.
cdef enum:
    NORTH, SOUTH, EAST, WEST, SHIFT, LAND, DECLINE, LAY

cdef enum:
    NO_MOVE = 0
    PASS = 64 * DECLINE
    MOST_MOVES = 281  # Ten dominoes, either way round, on the fourteen of the rim; or to pass.


cdef enum:  # The bits of ``shifted``, which each turn pushes along.
    OTHER_SHIFTED = 1
    OWN_SHIFTED = 2  # That of the seat whose turn it is. It means nothing once he has moved.


cdef struct Board:  # It has no padding, so that boards can be compared as bytes.
    Bits pips[3]  # The squares whose value holds a 1, a 2 and a 4.
    Bits pawns[2]
    Bits locked  # The squares of the shifts that the marker forbids.
    Bits reserve  # Bit 8 * left value + right value, for each way round.
    int patience  # Quiet turns left before the stall.
    int full_patience
    uint8_t progress[2]
    uint8_t best[2]
    uint8_t to_exit[2]  # The exits that each seat still needs.
    uint8_t turn
    uint8_t mover
    uint8_t phase
    uint8_t beaten  # The retreating pawn's square, else 0.
    uint8_t shifted  # Whose last turn was a shift. Always 0 without single_shifts.
    uint8_t mobile_column
    uint8_t exit_bonus
    uint8_t leader_wins
    uint8_t retreat_to_blank
    uint8_t single_shifts


cdef class Position:
    cdef Board board


# What changes in a line's six bits when it is shifted, by the file of the shift's square.
cdef uint8_t LINE_CHANGES[8][64]

cdef Bits retreats(const Board* board, int seat, int beaten) noexcept nogil
cdef void fight(Board* board, int arrival) noexcept nogil
cdef void shift_column(Board* board, int square) noexcept nogil
cdef void play_rare(Board* board, int move) noexcept nogil
cdef int list_moves(const Board* board, int* moves) noexcept nogil


cdef inline int value_at(const Board* board, int square) noexcept nogil:
    return (
        <int>has(board.pips[0], square)
        | <int>has(board.pips[1], square) << 1
        | <int>has(board.pips[2], square) << 2
    )


cdef inline Bits passages(const Board* board, int span) noexcept nogil:
    """The squares whose value allows a step to ``square + span``, and back. Edges are not heeded.

    Two values are within 1 if both are in one of the pairs 23 and 45, or 12, 34 and 56.
    """
    cdef Bits ones = board.pips[0], twos = board.pips[1], fours = board.pips[2]
    cdef Bits marked = ones | twos | fours
    cdef Bits from_3 = fours | twos & ones, from_5 = fours & (twos | ones)
    return ~(
        (twos ^ twos >> span | fours ^ fours >> span)
        & (from_3 ^ from_3 >> span | from_5 ^ from_5 >> span)
        & marked
        & marked >> span
    )


cdef inline Bits lower_halves(const Board* board) noexcept nogil:
    """The squares on which a pawn would lose a duel."""
    cdef Bits lower = 0, differs
    cdef int plane
    for plane in range(3):
        differs = (board.pips[plane] ^ board.pips[plane] >> 1) & LEFT_HALVES
        differs |= differs << 1
        lower = lower & ~differs | differs & ~board.pips[plane]
    return lower


cdef inline Bits free_dominoes(const Board* board) noexcept nogil:
    """The left squares of the pawn-free dominoes."""
    cdef Bits taken = board.pawns[0] | board.pawns[1]
    return LEFT_HALVES & ~(taken | taken >> 1)


cdef inline Bits possible_shifts(const Board* board) noexcept nogil:
    """All are legal, unless the mover has just shifted."""
    cdef Bits ones = board.pips[0], twos = board.pips[1], fours = board.pips[2]
    cdef Bits lifts = free_dominoes(board), shifts
    lifts |= (lifts & (ones ^ ones >> 1 | twos ^ twos >> 1 | fours ^ fours >> 1)) << 1
    shifts = lifts & END_DOMINOES
    if board.mobile_column:
        shifts |= (lifts & LINE_6) << 8 if board.mover else (lifts & LINE_1) >> 8
    return shifts & ~board.locked


cdef inline Bits forward_steps(const Board* board, int seat, Bits along) noexcept nogil:
    """The pawns that can step forward or exit, given the ``passages`` between lines."""
    cdef Bits free = SQUARES & ~(board.pawns[0] | board.pawns[1])
    if seat:
        return board.pawns[1] & ((along & free) << 8 | LINE_1)
    return board.pawns[0] & (along & free >> 8 | LINE_6)


cdef inline void generate(const Board* board, Bits* moves) noexcept nogil:
    """In the phase MOVE: the squares of the legal moves of each kind, from NORTH to SHIFT."""
    cdef Bits own = board.pawns[board.mover]
    cdef Bits free = SQUARES & ~(board.pawns[0] | board.pawns[1])
    cdef Bits along = passages(board, 8), across = passages(board, 1)
    cdef Bits exits = own & start_line(1 - board.mover)
    moves[NORTH] = own & along & free >> 8 | exits & LINE_6
    moves[SOUTH] = own & (along & free) << 8 | exits & LINE_1
    moves[EAST] = own & across & free >> 1
    moves[WEST] = own & (across & free) << 1
    if board.shifted & OWN_SHIFTED and moves[NORTH] | moves[SOUTH] | moves[EAST] | moves[WEST]:
        moves[SHIFT] = 0
    else:
        moves[SHIFT] = possible_shifts(board)


cdef inline int step_target(int direction, int origin) noexcept nogil:
    return origin + (8 >> 3 * (direction >> 1)) * (1 - 2 * (direction & 1))


cdef inline void end_turn(Board* board, bint by_shift) noexcept nogil:
    if board.single_shifts:
        board.shifted = (board.shifted & OTHER_SHIFTED) << 1 | by_shift
    board.patience -= 1
    if board.progress[0] > board.best[0] or board.progress[1] > board.best[1]:
        board.best[0] = max(board.best[0], board.progress[0])
        board.best[1] = max(board.best[1], board.progress[1])
        board.patience = board.full_patience
    board.turn = board.mover = board.turn ^ 1
    board.phase = MOVE if board.patience else OVER


cdef inline void move_pawn(Board* board, int origin, int target) noexcept nogil:
    """A step, a retreat or an exit."""
    cdef int seat = board.mover
    board.pawns[seat] ^= bit(origin) | bit(target) & SQUARES
    board.progress[seat] += ((target >> 3) - (origin >> 3)) * (1 - 2 * seat)
    if has(board.pawns[1 - seat], target ^ 1):
        fight(board, target)
    elif has(SQUARES, target):
        end_turn(board, False)
    else:
        board.to_exit[seat] -= 1
        if not board.to_exit[seat]:
            board.phase = OVER
        elif board.exit_bonus:
            board.phase = SWAP
        else:
            end_turn(board, False)


cdef inline Bits with_line_shifted(Bits plane, int square) noexcept nogil:
    return plane ^ <Bits>LINE_CHANGES[square & 7][plane >> (square & 56) & 63] << (square & 56)


cdef inline void shift(Board* board, int square) noexcept nogil:
    if has(BEYOND, square):
        shift_column(board, square)
    else:
        board.pips[0] = with_line_shifted(board.pips[0], square)
        board.pips[1] = with_line_shifted(board.pips[1], square)
        board.pips[2] = with_line_shifted(board.pips[2], square)
        board.pawns[0] = with_line_shifted(board.pawns[0], square)
        board.pawns[1] = with_line_shifted(board.pawns[1], square)
        board.locked = line_of(square)
    end_turn(board, True)


cdef inline void play(Board* board, int move) noexcept nogil:
    cdef int kind = move >> 6, square = move & 63
    if kind == SHIFT:
        shift(board, square)
    elif kind < SHIFT:
        move_pawn(board, square, step_target(kind, square))
    else:
        play_rare(board, move)


cdef inline int lead(const Board* board, int seat) noexcept nogil:
    return <int>board.progress[seat] - <int>board.progress[1 - seat]


cdef inline int result(const Board* board, int seat) noexcept nogil:
    """1, 0 or -1 as this seat wins, draws or loses if the game ends here."""
    if not board.to_exit[seat]:
        return 1
    if not board.to_exit[1 - seat]:
        return -1
    return board.leader_wins * (<int>(lead(board, seat) > 0) - <int>(lead(board, seat) < 0))
