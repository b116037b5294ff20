"""The transposition table: what a search has learnt of the boards that it has met."""

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t

from omino.core.kernel cimport scramble
from omino.games.kuixomino.engine.board cimport Bits, Board
from omino.games.kuixomino.engine.features cimport clock


cdef enum:
    WIN = 30_000  # Less the plies to reach it.
    WON = WIN - 1000  # Above this, a score is a win seen to its end.
    NEAR_STALL = 16  # Turns.

cdef enum:  # What a stored score says of the true one.
    EMPTY, AT_LEAST, AT_MOST, EXACT


cdef struct Entry:
    uint16_t check  # Boards can collide, so an entry's move is a hint and may not be legal.
    uint16_t move
    int16_t score
    uint8_t depth
    uint8_t bound


cdef struct Table:
    Entry* entries
    uint64_t mask
    uint64_t* estimates  # The latest evaluations: 16 bits of score, under the rest of a key.
    uint64_t estimate_mask


cdef inline uint64_t stir(uint64_t key, Bits bits) noexcept nogil:
    key = (key ^ bits) * 0x9E3779B97F4A7C15ULL
    return key ^ key >> 29


cdef inline uint64_t layout_key(const Board* board) noexcept nogil:
    """All but the count toward a stall, so that it is the same when a board comes round again."""
    cdef Bits who = board.turn | board.phase << 1 | board.shifted << 4 | <Bits>board.beaten << 56
    cdef uint64_t values = stir(stir(stir(0, board.pips[0]), board.pips[1]), board.pips[2])
    cdef uint64_t pawns = stir(stir(stir(1, board.pawns[0] ^ who), board.pawns[1]), board.locked)
    return stir(values + board.reserve, pawns)


cdef inline uint64_t table_key(const Board* board, uint64_t layout) noexcept nogil:
    """Far from a stall, boards share an entry whatever their counts. Near one, they must match."""
    if board.patience >= NEAR_STALL:
        return layout
    return scramble(layout + (board.patience << 16 | board.best[0] << 8 | board.best[1]))


cdef inline uint64_t estimate_key(const Board* board, uint64_t layout) noexcept nogil:
    """With all else that the evaluation sees."""
    return stir(layout, clock(board) << 16 | board.best[0] << 8 | board.best[1])


cdef inline Entry* pair_for(const Table* table, uint64_t key) noexcept nogil:
    return table.entries + (key & table.mask & ~<uint64_t>1)


cdef inline Entry* find(const Table* table, uint64_t key) noexcept nogil:
    cdef Entry* pair = pair_for(table, key)
    if pair[0].check == key >> 48 and pair[0].bound != EMPTY:
        return pair
    if pair[1].check == key >> 48 and pair[1].bound != EMPTY:
        return pair + 1
    return NULL


cdef inline int sooner(int score, int plies) noexcept nogil:
    """Wins are stored as counted from their own board, which another path may reach later."""
    return score + plies if score > WON else score - plies if score < -WON else score


cdef inline bint settles(const Entry* entry, int depth, int ply, int beta) noexcept nogil:
    """Whether the entry already tells on which side of ``beta`` the score lies."""
    if entry == NULL or entry.depth < depth:
        return False
    return entry.bound != (AT_MOST if sooner(entry.score, -ply) >= beta else AT_LEAST)


cdef inline void store(
    Table* table, uint64_t key, int move, int score, int depth, int ply, int alpha, int beta
) noexcept nogil:
    """Takes the board's own entry, else the shallower of the two where it may go."""
    cdef Entry* entry = find(table, key)
    cdef int bound = AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACT
    if entry == NULL:
        entry = pair_for(table, key)
        entry += entry[1].depth < entry[0].depth
    elif not move:
        move = entry.move
    entry[0] = Entry(key >> 48, move, sooner(score, ply), depth, bound)
