"""The order in which a search tries moves. The first few usually settle it, so the rest wait."""

from omino.core.kernel cimport lowest_bit, popcount
from omino.games.kuixomino.engine.board cimport *


cdef enum:
    PLAIN_MOVES = 64 * LAND  # Steps and shifts have the numbers below this.
    MOST_PLAIN = 42  # Legal at once: 12 steps, 24 shifts of lines and 6 of columns.
    FULL_MERIT = 8192
    SURE_PROMISE = 100  # That of a favourite: a move tried before the rest are weighed.
    FAVOURITES = 6
    FORWARD_DONE = 4  # The favourites up to the last step forward.


cdef struct Picker:
    Bits squares[5]  # The legal moves not yet handed out or weighed, by kind.
    int favourites[FAVOURITES]
    int tried_favourites
    int waiting  # How many weighed moves are left, or -1 before they are weighed.
    int moves[MOST_PLAIN]
    int ranks[MOST_PLAIN]
    int promises[MOST_PLAIN]
    int promise  # Of the move last handed out.


cdef inline int standing(const Board* board, int seat) noexcept nogil:
    """An estimate, far cheaper than the evaluation: progress, pawns ready to advance, a duel."""
    cdef Bits along = passages(board, 8)
    cdef int duel = (-4 if board.mover == seat else 4) if board.phase == RETREAT else 0
    return (
        2 * lead(board, seat)
        + popcount(forward_steps(board, seat, along))
        - popcount(forward_steps(board, 1 - seat, along))
        + duel
    )


cdef inline void start_picking(
    Picker* picker, const Board* board, int remembered, int killer, int reply
) noexcept nogil:
    """The favourites: the table's move, steps forward, and moves that refuted similar boards."""
    cdef int forward = SOUTH if board.mover else NORTH, index
    cdef Bits steps
    generate(board, picker.squares)
    steps = picker.squares[forward]
    picker.favourites[0] = remembered if remembered < PLAIN_MOVES else NO_MOVE
    for index in range(1, FORWARD_DONE):
        picker.favourites[index] = 64 * forward + lowest_bit(steps) if steps else NO_MOVE
        steps &= steps - 1
    picker.favourites[FORWARD_DONE] = killer
    picker.favourites[FORWARD_DONE + 1] = reply
    picker.tried_favourites = 0
    picker.waiting = -1


cdef inline void weigh_the_rest(
    Picker* picker, const Board* board, const int* merits
) noexcept nogil:
    cdef int before = standing(board, board.mover), count = 0, kind, move
    cdef Bits squares
    cdef Board after
    for kind in range(5):
        squares = picker.squares[kind]
        while squares:
            move = 64 * kind + lowest_bit(squares)
            squares &= squares - 1
            after = board[0]
            play(&after, move)
            picker.moves[count] = move
            picker.promises[count] = standing(&after, board.mover) - before
            # A rank ends with the move's index, so that picking has only ranks to rearrange.
            picker.ranks[count] = 64 * (FULL_MERIT * picker.promises[count] + merits[move]) + count
            count += 1
    picker.waiting = count


cdef inline int pick(Picker* picker, const Board* board, const int* merits) noexcept nogil:
    """The next move, or NO_MOVE. ``merits`` says how well each has done so far in this search."""
    cdef int move, index, top = 0
    while picker.tried_favourites < FAVOURITES:
        move = picker.favourites[picker.tried_favourites]
        picker.tried_favourites += 1
        if has(picker.squares[move >> 6], move & 63):
            picker.squares[move >> 6] ^= bit(move & 63)
            picker.promise = SURE_PROMISE
            return move
    if picker.waiting < 0:
        weigh_the_rest(picker, board, merits)
    if not picker.waiting:
        return NO_MOVE
    for index in range(1, picker.waiting):
        top = index if picker.ranks[index] > picker.ranks[top] else top
    index = picker.ranks[top] & 63
    picker.waiting -= 1
    picker.ranks[top] = picker.ranks[picker.waiting]
    picker.promise = picker.promises[index]
    return picker.moves[index]


cdef inline void credit(int* merit, int amount) noexcept nogil:
    """Older credit fades, which keeps a merit within FULL_MERIT of zero."""
    merit[0] += amount - (merit[0] * abs(amount) >> 13)


cdef inline void credit_refutation(
    int* merits, int move, const int* failures, int count, int depth
) noexcept nogil:
    cdef int amount = min(32 * depth * depth, 2048), index
    credit(&merits[move], amount)
    for index in range(count):
        credit(&merits[failures[index]], -amount)


cdef inline void sort_by_score(int* moves, int* scores, int count) noexcept nogil:
    """Highest first, and equals keep their order."""
    cdef int end, index
    for end in range(1, count):
        index = end
        while index and scores[index - 1] < scores[index]:
            scores[index - 1], scores[index] = scores[index], scores[index - 1]
            moves[index - 1], moves[index] = moves[index], moves[index - 1]
            index -= 1
