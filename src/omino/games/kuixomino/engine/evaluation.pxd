from libc.stdint cimport int16_t

from omino.games.kuixomino.engine.board cimport Board
from omino.games.kuixomino.engine.features cimport FACTS


cdef enum:
    NEURONS = 16
    ODDS_UNIT = 256  # A score is the natural logarithm of the odds of winning, times this.
    PROGRESS_PRIOR = 48  # What a line of lead is worth before the network corrects it.
    HIGHEST_ESTIMATE = 8000


cdef struct Weights:
    int16_t facts[FACTS][NEURONS]
    int16_t score[NEURONS]
    int16_t stall[NEURONS]


cdef class Network:
    cdef Weights weights


cdef int evaluate(const Weights* weights, const Board* board, int draw) noexcept nogil
