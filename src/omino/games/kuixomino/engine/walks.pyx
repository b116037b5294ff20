# cython: auto_pickle=False
"""Walks through the game with no judgement: perft and uniformly random games."""

from libc.stdint cimport int64_t, uint64_t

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


cdef inline bint try_step(Board* board, int pawn, int direction) noexcept nogil:
    """Steps the mover's first, second or third pawn, if there is one and it may."""
    cdef Bits pawns = board.pawns[board.mover]
    cdef Bits free = SQUARES & ~(board.pawns[0] | board.pawns[1])
    cdef int origin, target
    pawns &= pawns - (pawn > 0)
    pawns &= pawns - (pawn > 1)
    if not pawns:
        return False
    origin = lowest_bit(pawns)
    target = step_target(direction, origin)
    # Beyond the board every square reads as a blank, which lets a pawn exit from any value.
    free |= <Bits>63 << 56 * (1 - board.mover)
    if not free >> target & passages(board, abs(target - origin)) >> min(origin, target) & 1:
        return False
    move_pawn(board, origin, target)
    return True


cdef inline void play_at_random(Board* board, Dice* dice) noexcept nogil:
    """Draws among all the moves that could be legal until one is: quicker than listing them."""
    cdef Bits shifts = possible_shifts(board)
    cdef int lot, square
    while True:
        lot = below(dice, 36 + 6 * board.mobile_column)
        if lot < 12:
            if try_step(board, lot >> 2, lot & 3):
                return
        else:
            if lot < 36:  # Four to a line, on files a, b, e and f.
                square = 8 * ((lot >> 2) - 2) + 2 * (lot & 2) + (lot & 1)
            else:
                square = 56 * board.mover + lot - 36
            if has(shifts, square):
                shift(board, square)
                return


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
            if board.phase == MOVE and not board.shifted & OWN_SHIFTED:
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
