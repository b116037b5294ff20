# cython: auto_pickle=False
"""A small network turns a board's facts into a score, in integers so that all machines agree."""

from omino.games.kuixomino.engine.board cimport MOVE, Position, lead
from omino.games.kuixomino.engine.features cimport (
    AFTER_SHIFTS, MOST_FACTS, Lookups, describe, fill_lookups
)

cdef enum:
    FACT_BITS = 7  # A fact's weights are stored times 2**7, and the outputs' times ODDS_UNIT.

SHAPE = (FACTS, NEURONS)
BOOK_FACTS = AFTER_SHIFTS
FACT_UNIT = 1 << FACT_BITS
SCORE_UNIT = ODDS_UNIT
LEAD_PRIOR = PROGRESS_PRIOR

cdef Lookups LOOKUPS
fill_lookups(&LOOKUPS)


cdef int evaluate(const Weights* weights, const Board* board, int draw) noexcept nogil:
    """For the mover, in the phase MOVE. ``draw`` is added as far as a drawn stall is likely."""
    cdef int facts[MOST_FACTS]
    cdef int16_t sums[NEURONS]
    cdef const int16_t* row
    cdef int index, neuron, score = 0, stall = 0
    for neuron in range(NEURONS):
        sums[neuron] = 0
    for index in range(describe(&LOOKUPS, board, facts)):
        row = weights.facts[facts[index]]
        for neuron in range(NEURONS):
            sums[neuron] += row[neuron]
    for neuron in range(NEURONS):
        sums[neuron] = max(sums[neuron], <int16_t>0)
    for neuron in range(NEURONS):
        score += sums[neuron] * weights.score[neuron]
        stall += sums[neuron] * weights.stall[neuron]
    score = (score >> FACT_BITS) + PROGRESS_PRIOR * lead(board, board.mover)
    score += draw * min(max(stall >> FACT_BITS, 0), <int>ODDS_UNIT) >> 8
    return min(max(score, -<int>HIGHEST_ESTIMATE), <int>HIGHEST_ESTIMATE)


cdef class Network:
    """``facts`` has a row for each fact; a row, ``score`` and ``stall`` have a weight a neuron.

    A network for the book's game may stop at BOOK_FACTS rows, and the rest then weigh nothing.
    """

    def __init__(self, facts, score, stall):
        cdef int fact
        if len(facts) not in (BOOK_FACTS, SHAPE[0]):
            raise ValueError(f"the network needs weights for {<int>FACTS} facts")
        for fact in range(len(facts)):
            self.weights.facts[fact] = facts[fact]
        self.weights.score = score
        self.weights.stall = stall


def facts_of(Position position not None):
    """The numbers of the facts that hold, or None in a phase that the network does not judge."""
    cdef int facts[MOST_FACTS]
    cdef int index
    if position.board.phase != MOVE:
        return None
    return [facts[index] for index in range(describe(&LOOKUPS, &position.board, facts))]
