from libc.stdint cimport uint16_t, uint64_t

from omino.core.kernel cimport Meter
from omino.games.kuixomino.engine.board cimport Board
from omino.games.kuixomino.engine.evaluation cimport Weights
from omino.games.kuixomino.engine.ordering cimport PLAIN_MOVES
from omino.games.kuixomino.engine.table cimport Table


cdef enum:
    MOST_PLIES = 80


cdef struct Line:
    int length
    uint16_t moves[MOST_PLIES]


cdef struct Ply:
    uint64_t layout
    int move  # The one being searched.
    int killer  # The last to refute a board at this ply.
    Line line  # The best play found from here.


cdef struct Tree:
    Meter meter
    Table table
    const Weights* weights
    int seat  # On whose behalf it searches. The next three are those of a Style.
    int contempt
    int haste
    int blur
    uint64_t salt
    int merits[2][PLAIN_MOVES]
    int replies[2][PLAIN_MOVES]  # The last move to refute each move.
    Ply plies[MOST_PLIES + 1]


cdef int score_of(
    Tree* tree, const Board* board, int move, int depth, int ply, int alpha, int beta
) noexcept nogil


cdef inline void extend_line(Line* line, int move, const Line* rest) noexcept nogil:
    cdef int index
    line.moves[0] = move
    for index in range(rest.length):
        line.moves[index + 1] = rest.moves[index]
    line.length = rest.length + 1
