"""What the evaluation sees: the board as a short list of facts, each with its own number.

Each side is described as if it played north. A fact joins a few small measures, so that the
network can weigh each combination of them apart.
"""

from libc.stdint cimport uint8_t

from omino.core.kernel cimport highest_bit, popcount
from omino.games.kuixomino.engine.board cimport *


cdef enum:  # Where each family of facts begins, from the number of its combinations.
    ROUTE = 0
    GATE = ROUTE + 6 * 20
    NEXT_LINES = GATE + 3 * 72
    FOOTING = NEXT_LINES + 5 * 28
    DANGER = FOOTING + 6 * 14
    POST = DANGER + 6 * 32
    FORMATION = POST + 6 * 27
    MOMENTUM = FORMATION + 3 * 84
    FACTS_OF_A_SIDE = MOMENTUM + 3 * 16
    CLOCK = 2 * FACTS_OF_A_SIDE
    VARIANTS = CLOCK + 8 * 16
    AFTER_SHIFTS = VARIANTS + 4  # From here on, they hold only under single_shifts.
    FACTS_OF_A_SHIFTED = 1 + 2 * 72
    FACTS = AFTER_SHIFTS + 3 * FACTS_OF_A_SHIFTED
    MOST_FACTS = 2 * (3 * 7 + 2) + 3  # That hold at once.


cdef extern from *:
    const Bits FILE_A "0x0001010101010100ULL"


cdef struct Terrain:
    Bits pips[3]
    Bits along  # A pawn can step between this square and the one to the north.
    Bits across  # Or to the east.
    Bits lower  # The lower halves of dominoes.
    Bits liftable  # The left squares of the pawn-free dominoes.
    Bits locked
    Bits own
    Bits others


cdef struct Routes:
    # How many lines, up to 3, a pawn gains from each square with 0, 1 and 2 steps sideways.
    Bits ones[3]
    Bits twos[3]
    Bits onward  # Where it gains any with none.


cdef struct Lookups:  # What is quicker to look up than to work out for each pawn.
    uint8_t triples[8][8][8]
    uint8_t routes[64]
    uint8_t gates[6][16][64]


cdef inline void survey(const Board* board, Terrain* north, Terrain* south) noexcept nogil:
    cdef int plane
    north.along = passages(board, 8) & SQUARES & ~LINE_6
    north.across = passages(board, 1) & SQUARES & SQUARES >> 1
    north.lower = lower_halves(board)
    north.liftable = free_dominoes(board)
    north.locked = board.locked & SQUARES
    north.own = board.pawns[0]
    north.others = board.pawns[1]
    for plane in range(3):
        north.pips[plane] = board.pips[plane]
        south.pips[plane] = upside_down(board.pips[plane])
    south.along = upside_down(north.along) >> 8
    south.across = upside_down(north.across)
    south.lower = upside_down(north.lower)
    south.liftable = upside_down(north.liftable)
    south.locked = upside_down(north.locked)
    south.own = upside_down(north.others)
    south.others = upside_down(north.own)


cdef inline Bits beside(const Terrain* land, Bits squares) noexcept nogil:
    return squares >> 1 & land.across | (squares & land.across) << 1


cdef inline Bits around(const Terrain* land, Bits squares) noexcept nogil:
    """The squares that are one legal step from these."""
    return beside(land, squares) | squares >> 8 & land.along | (squares & land.along) << 8


cdef inline void find_routes(const Terrain* land, Routes* routes) noexcept nogil:
    """Works back from the goal. A route avoids the other side's pawns and the duels they win."""
    cdef Bits safe = ~(land.others | other_halves(land.others) & land.lower)
    cdef Bits onward = land.along & safe >> 8
    cdef Bits straight = SQUARES, one_aside = SQUARES, two_aside = SQUARES
    cdef int gain
    routes.onward = LINE_6 | onward
    routes.ones[0] = routes.ones[1] = routes.ones[2] = 0
    for gain in range(1, 4):
        straight = LINE_6 | onward & straight >> 8
        one_aside = LINE_6 | onward & one_aside >> 8 | beside(land, straight & safe)
        two_aside = LINE_6 | onward & two_aside >> 8 | beside(land, one_aside & safe) | one_aside
        routes.ones[0] ^= straight
        routes.ones[1] ^= one_aside
        routes.ones[2] ^= two_aside
        if gain == 2:
            routes.twos[0], routes.twos[1], routes.twos[2] = straight, one_aside, two_aside


cdef inline int rising_triple(int low, int middle, int high) noexcept nogil:
    """Numbers the triples that do not decrease, with no gaps."""
    return low + (middle * (middle + 1) >> 1) + <unsigned>(high * (high + 1) * (high + 2)) // 6u


cdef inline int how_many(Bits pawn, int square, Bits one, Bits two, Bits three) noexcept nogil:
    """How many of three sets hold the square of this pawn."""
    return ((one & pawn) + (two & pawn) + (three & pawn)) >> square


cdef inline int gains(const Routes* routes, int square) noexcept nogil:
    """The three gains from this square, in two bits each."""
    cdef Bits total = 0, spot = bit(square)
    cdef int aside
    for aside in range(3):
        total = 4 * total + 2 * (routes.twos[aside] & spot) + (routes.ones[aside] & spot)
    return total >> square


cdef inline int gate(int file, int ends, int fits) noexcept nogil:
    """Whether the value ahead fits, and which shifts would change that.

    ``ends`` says which ends can be lifted: the left and right of the pawn's line, then of the next.
    ``fits`` holds the files of the next line whose values this pawn could step onto.
    """
    # The files that a shift of the next line can bring in front of the pawn.
    cdef int brought = (
        (4 << file if file < 4 else 0b000011) & -(ends >> 2 & 1)
        | (1 << file >> 2 if file > 1 else 0b110000) & -(ends >> 3)
    )
    # The files to which a shift of its own line can carry it.
    cdef int carried = 1 << file >> 2 & -(ends & 1) | 4 << file & -(ends >> 1 & 1)
    return (
        24 * (fits >> file & 1)
        + 4 * ((fits & brought) != 0)
        + 2 * ((~fits & brought) != 0)
        + ((fits & carried) != 0)
    )


cdef inline void fill_lookups(Lookups* lookups) noexcept:
    cdef int index
    for index in range(8 * 8 * 8):
        lookups.triples[index >> 6][index >> 3 & 7][index & 7] = rising_triple(
            index >> 6, index >> 3 & 7, index & 7
        )
    for index in range(64):
        lookups.routes[index] = rising_triple(index >> 4, index >> 2 & 3, index & 3)
    for index in range(6 * 16 * 64):
        lookups.gates[index >> 10][index >> 6 & 15][index & 63] = gate(
            index >> 10, index >> 6 & 15, index & 63
        )


cdef inline int describe_side(
    const Lookups* lookups, const Board* board, const Terrain* land, int seat, int* facts
) noexcept nogil:
    cdef Routes routes
    cdef Bits values[8]
    cdef Bits ones = land.pips[0], twos = land.pips[1], fours = land.pips[2]
    cdef Bits blanks = SQUARES & ~(ones | twos | fours)
    cdef Bits reach = around(land, land.others) & ~land.own
    cdef Bits attacked = other_halves(reach) & land.lower
    cdef Bits stalked = other_halves(reach | around(land, reach)) & land.lower
    cdef Bits pawns = land.own, fitting, refuges, spot
    # These have a number for each line, in its byte.
    cdef Bits ends = land.liftable & FILE_A | land.liftable >> 3 & FILE_A << 1
    cdef Bits marker = 8 * (land.locked & FILE_A) + 16 * (land.locked >> 8 & FILE_A)
    cdef Bits blanks_ahead = blanks + SQUARES >> 6 & FILE_A
    cdef int first = FACTS_OF_A_SIDE if seat != board.mover else 0
    cdef int post = first + POST + 9 * (board.to_exit[seat] - 1)
    cdef int on_board = popcount(pawns), count = 0
    cdef int lines[3]
    cdef int rank, pawn, line, row, value, fits
    ends |= ends >> 6 & 12 * FILE_A
    blanks_ahead = blanks_ahead >> 7 | blanks_ahead >> 16
    values[0], values[7] = SQUARES, 0
    values[1], values[2], values[3] = ones & ~(twos | fours), twos & ~(ones | fours), ones & twos
    values[4], values[5], values[6] = fours & ~(ones | twos), fours & ones, fours & twos
    if board.retreat_to_blank:  # A blank is then as good a refuge as the same value.
        for value in range(1, 7):
            values[value] |= blanks
    lines[0] = lines[1] = lines[2] = 6
    find_routes(land, &routes)
    for rank in range(on_board):
        pawn = highest_bit(pawns)
        spot, row = bit(pawn), pawn & 56
        pawns ^= spot
        line = lines[on_board - 1 - rank] = (pawn >> 3) - 1
        value = ((ones & spot) + 2 * (twos & spot) + 4 * (fours & spot)) >> pawn
        refuges = values[value] & bit(row) - 1 | LINE_1
        facts[count] = first + FOOTING + 14 * line + 2 * value + has(land.lower, pawn)
        facts[count + 1] = post + 27 * line + 3 * rank + min(pawn & 7, 5 - (pawn & 7))
        facts[count + 2] = (
            first + DANGER + 4 * (row - (highest_bit(refuges) & 56))
            + 8 * popcount(land.others >> row)
            + 2 * how_many(spot, pawn, land.lower, stalked, attacked)
            + has(attacked >> 8, pawn)
        )
        count += 3
        if line == 5:
            continue
        fitting = blanks | values[value - 1 if value > 1 else 7] | values[value] | values[value + 1]
        fits = fitting >> row >> 8 & 63
        facts[count] = first + ROUTE + 20 * line + lookups.routes[gains(&routes, pawn)]
        facts[count + 1] = (
            first + GATE + 72 * (on_board - 1)
            + lookups.gates[pawn & 7][ends >> row & 15][fits]
            + 24 * has(routes.onward & ~(land.own >> 8), pawn)
            + (marker >> row & 24)
        )
        facts[count + 2] = (
            first + NEXT_LINES + 28 * line + 4 * popcount(fits) + (blanks_ahead >> row & 3)
        )
        count += 3
    facts[count] = (
        first + FORMATION + 84 * (on_board - board.to_exit[seat])
        + lookups.triples[lines[0]][lines[1]][lines[2]]
    )
    facts[count + 1] = (
        first + MOMENTUM + 16 * (on_board - 1) + 4 * popcount(land.own & routes.onward)
        + min(max(<int>board.best[seat] - <int>board.progress[seat], 0), 3)
    )
    return count + 2


cdef inline int add_who_shifted(const Board* board, int* facts, int count) noexcept nogil:
    """And each gate again, since its worth depends on who may shift to open or close it."""
    cdef int first = AFTER_SHIFTS + FACTS_OF_A_SHIFTED * (board.shifted - 1)
    cdef int index, total = count + 1
    cdef unsigned side, fact
    facts[count] = first
    for index in range(2, count):
        side = facts[index] >= FACTS_OF_A_SIDE
        fact = facts[index] - side * FACTS_OF_A_SIDE
        if GATE <= fact < NEXT_LINES:
            facts[total] = first + 1 + 72 * side + <unsigned>(fact - GATE) % 72u
            total += 1
    return total


cdef inline int clock(const Board* board) noexcept nogil:
    """How far off the stall is, as finely as the evaluation sees it."""
    return min(board.patience >> 2, 15)


cdef inline int describe(const Lookups* lookups, const Board* board, int* facts) noexcept nogil:
    """Writes the facts of a board in the phase MOVE, and returns their number."""
    cdef Terrain lands[2]
    cdef int seat, count = 2
    cdef int race = 4 + min(max(lead(board, board.mover), -3), 3) if board.leader_wins else 0
    facts[0] = CLOCK + 16 * race + clock(board)
    facts[1] = VARIANTS + 2 * board.mobile_column + board.exit_bonus
    survey(board, &lands[0], &lands[1])
    for seat in range(2):
        count += describe_side(lookups, board, &lands[seat], seat, facts + count)
    return add_who_shifted(board, facts, count) if board.shifted else count
