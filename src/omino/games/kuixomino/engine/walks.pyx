# cython: auto_pickle=False
"""Walks through the game with no judgement: perft and uniformly random games."""

from libc.stdint cimport int64_t, uint8_t, uint64_t

from omino.core.kernel cimport *
from omino.games.kuixomino.engine.board cimport *


cdef inline int count_moves(const Board* board) noexcept nogil:
    cdef int moves[MOST_MOVES]
    cdef Bits squares[5]
    if board.phase != MOVE:
        return list_moves(board, moves)
    generate(board, squares)
    return (
        popcount(squares[NORTH])
        + popcount(squares[SOUTH])
        + popcount(squares[EAST])
        + popcount(squares[WEST])
        + popcount(squares[SHIFT])
    )


cdef uint64_t count_sequences(const Board* board, int depth, Meter* meter) noexcept nogil:
    """``depth`` is at least 2."""
    cdef int moves[MOST_MOVES]
    cdef int index, count = list_moves(board, moves)
    cdef uint64_t total = 0
    cdef Board after
    if spend(meter, count + 1):
        return 0
    for index in range(count):
        after = board[0]
        play(&after, moves[index])
        total += count_moves(&after) if depth == 2 else count_sequences(&after, depth - 1, meter)
    return total


def perft(Position position not None, int depth):
    cdef Meter meter
    cdef uint64_t total
    if depth <= 1:
        return count_moves(&position.board) if depth else 1
    start_meter(&meter, None, None, 20_000)
    with nogil:
        total = count_sequences(&position.board, depth, &meter)
    raise_if_interrupted(&meter)
    return total


cdef uint8_t NTH_IN_BYTE[256][8]


cdef void fill_nth_in_byte() noexcept:
    cdef int byte, place
    for byte in range(256):
        for place in range(8):
            if byte >> place & 1:
                NTH_IN_BYTE[byte][popcount(byte & (1 << place) - 1)] = place


fill_nth_in_byte()


cdef inline int nth_square(Bits squares, int rank) noexcept nogil:
    """Running totals by line find the right line without a loop, whose end is hard to predict."""
    cdef Bits ones = 0x0101010101010101ULL, totals = squares - (squares >> 1 & ones * 0x55)
    totals = (totals & ones * 0x33) + (totals >> 2 & ones * 0x33)
    totals = (totals + (totals >> 4) & ones * 0x0F) * ones
    cdef int line = 8 * popcount(ones * (128 + rank) - totals & ones * 128)
    return line + NTH_IN_BYTE[squares >> line & 255][rank - (totals << 8 >> line) & 7]


cdef inline void play_at_random(Board* board, Dice* dice) noexcept nogil:
    """In the phase MOVE. A step is known by the lower of its two squares, whichever way it goes."""
    cdef Bits own = board.pawns[board.mover], others = board.pawns[1 - board.mover]
    # Beyond the board every square reads as a blank, which lets a pawn exit from any value.
    cdef Bits along = (own ^ own >> 8) & ~(others | others >> 8) & passages(board, 8)
    cdef Bits across = (own ^ own >> 1) & ~(others | others >> 1) & passages(board, 1)
    cdef Bits shifts = possible_shifts(board), is_along
    along &= SQUARES >> 8 * board.mover
    across &= SQUARES & SQUARES >> 1
    if board.shifted & OWN_SHIFTED and along | across:
        shifts = 0
    cdef int lot = below(dice, popcount(shifts) + popcount(along) + popcount(across)), lower, up
    if lot < popcount(shifts):
        shift(board, nth_square(shifts, lot))
        return
    lot -= popcount(shifts)
    is_along = -<Bits>(lot < popcount(along))  # A mask, since a branch would be a toss-up.
    lower = nth_square(along & is_along | across & ~is_along, lot - (popcount(along) & ~is_along))
    cdef int span = 1 + <int>(7 & is_along)
    up = span * has(own, lower)
    move_pawn(board, lower + span - up, lower + up)


cdef void play_any_listed(Board* board, Dice* dice) noexcept nogil:
    cdef int moves[MOST_MOVES]
    play(board, moves[below(dice, list_moves(board, moves))])


cdef void play_games(
    const Board* start, int64_t games, Dice dice, Meter* meter, int64_t* firsts
) noexcept nogil:
    cdef Board board
    for _ in range(games):
        board = start[0]
        while board.phase != OVER:
            if board.phase == MOVE:
                play_at_random(&board, &dice)
            else:
                play_any_listed(&board, &dice)
            if spend(meter, 1):
                return
        firsts[0] += result(&board, 0) >= 0
        firsts[1] += result(&board, 1) >= 0


def playouts(Position position not None, int64_t games, uint64_t seed):
    """The total of moves, and each seat's first places."""
    cdef Meter meter
    cdef int64_t firsts[2]
    if position.board.phase == OVER:
        return 0, tuple([games * (position.result(seat) >= 0) for seat in range(2)])
    firsts[0] = firsts[1] = 0
    start_meter(&meter, None, None, 20_000)
    with nogil:
        play_games(&position.board, games, seeded(seed), &meter, firsts)
    raise_if_interrupted(&meter)
    return meter.nodes, (firsts[0], firsts[1])
