# cython: language_level=3, cdivision=True, boundscheck=False, auto_pickle=False, binding=False
"""Kokagne in machine words. Its parts are included, so that the compiler inlines across them."""

from libc.limits cimport INT_MAX
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, qsort
from libc.string cimport memchr, memcpy, memset

from omino.core.kernel cimport (
    Dice,
    Meter,
    below,
    highest_bit,
    lowest_bit,
    now,
    popcount,
    raise_if_interrupted,
    roll,
    seeded,
    spend,
    start_meter,
)

from functools import lru_cache

from omino.games.kokagne.rules import moves as notation
from omino.games.kokagne.rules.tile import COLOURS, shape_of
from omino.games.kokagne.rules.turn import PHASES

include "table.pxi"
include "placement.pxi"
include "game.pxi"
include "counting.pxi"
include "habits.pxi"
include "rollout.pxi"
include "search.pxi"
include "notation.pxi"


cdef class Kernel:
    """A state, for one thread at a time. Every method leaves it as it was."""

    cdef Box box
    cdef Game game
    cdef int tiles

    def __cinit__(self, state):
        placements = state.table.placements
        piles = (*state.hands, *state.reserves, state.aside)
        cdef int total = len(placements) + sum(map(len, piles))
        cdef Game* game = &self.game
        if total > MOST_TILES or len(state.hands) > MOST_SEATS:
            raise ValueError("the state is larger than the rules allow")
        width, height = shape_of(max(piles, key=len)[0])
        x, y = (placements[0].x, placements[0].y) if placements else (0, 0)
        open_table(&self.box.table, width, height, state.options.inner_runs, total, x, y)
        # Each ply of a perft stacks a frontier on the last.
        game.frontier.slots = <int*>malloc(
            (DEEPEST_PERFT + 1) * SLOTS_PER_TILE * total * sizeof(int)
        )
        if not game.frontier.slots:
            raise MemoryError
        for laid in placements:
            lay_placement(&self.box.table, &game.frontier, laid)
        if not placements:
            open_origin(&self.box.table, &game.frontier)
        game.players, game.turn = len(state.hands), state.turn
        game.gifts, game.passes = state.gifts, state.passes
        game.refills_after_placing = state.options.refill == "after_placing"
        game.phase = OVER if state.outcome else <Phase><int>PHASES.index(state.phase)
        for seat in range(game.players):
            self._seat(&game.seats[<int>seat], state.hands[seat], state.reserves[seat])
        for name in state.aside:
            self._number(name)

    def __dealloc__(self):
        close_table(&self.box.table)
        free(self.game.frontier.slots)

    cdef int _number(self, str name) except -1:
        cdef Way way = _way_of(name, False)
        self.box.ways[self.tiles][0] = way
        self.box.ways[self.tiles][1] = turned_round(way, self.box.table.size)
        self.tiles += 1
        return self.tiles - 1

    cdef int _seat(self, Seat* seat, hand, reserve) except -1:
        for name in hand[:HAND_SIZE]:
            seat.hand[seat.held] = self._number(name)
            seat.held += 1
        seat.left = seat.held
        for name in reserve:
            add_to_reserve(&self.game, seat, self._number(name))
        return 0

    def moves(self):
        """Each legal move, with the gifts that it earns: in all, and without diagonal runs."""
        cdef Move* moves = <Move*>malloc((count_moves(&self.box, &self.game) + 1) * sizeof(Move))
        cdef int index
        if not moves:
            raise MemoryError
        try:
            return [
                (
                    write_move(&self.box, &self.game, moves[index]),
                    moves[index].earned,
                    moves[index].earned
                    and gifts_in_rows(&self.box.table, moves[index].target, moves[index].way),
                )
                for index in range(list_moves(&self.box, &self.game, moves))
            ]
        finally:
            free(moves)

    def perft(self, int depth):
        cdef Meter meter
        cdef int64_t count
        if not 0 <= depth <= DEEPEST_PERFT:
            raise ValueError(f"the depth must be from 0 to {DEEPEST_PERFT}")
        start_meter(&meter, None, None, 1000)
        with nogil:
            count = perft(&self.box, &self.game, depth, &meter)
        raise_if_interrupted(&meter)
        if count < 0:
            raise MemoryError
        return count

    def playouts(self, int64_t games, uint64_t seed):
        """The number of moves played, and the rank-1 finishes of each seat."""
        cdef Meter meter
        cdef int64_t firsts[MOST_SEATS]
        cdef int seat
        memset(firsts, 0, sizeof(firsts))
        start_meter(&meter, None, None, 10_000)
        with nogil:
            playouts(&self.box, &self.game, games, seeded(seed), &meter, firsts)
        raise_if_interrupted(&meter)
        return meter.nodes, tuple([firsts[seat] for seat in range(self.game.players)])

    def choose(self, Style style, nodes, seconds, uint64_t seed):
        """The best move that a search finds, and the nodes that it took."""
        cdef Search search
        self._prepare(&search, style, nodes, seconds)
        with nogil:
            find_best(&search, seeded(seed))
        try:
            _check(&search)
            return write_move(&self.box, &self.game, search.candidates[0].move), search.meter.nodes
        finally:
            free(search.candidates)

    def weigh(self, Style style, nodes, seconds, uint64_t seed):
        """Each legal move's score, chance, number of deals and line, and the nodes in all."""
        cdef Search search
        cdef const Candidate* candidate
        cdef int index
        weighed = []
        self._prepare(&search, style, nodes, seconds)
        with nogil:
            weigh_all(&search, seeded(seed))
        try:
            _check(&search)
            for index in range(search.count):
                candidate = &search.candidates[index]
                score, line = shown_score(&search, candidate), self._line(&search, candidate)
                weighed.append((score, candidate.chance, candidate.deals, line))
            return weighed, search.meter.nodes
        finally:
            free(search.candidates)

    cdef int _prepare(self, Search* search, Style style, nodes, seconds) except -1:
        if self.game.phase == OVER:
            raise ValueError("the game is over")
        search.box, search.root = &self.box, self.game
        search.style, search.candidates = style, NULL
        hide(&search.hidden, &self.game, self.tiles)
        return start_meter(&search.meter, nodes, seconds, 1)

    cdef tuple _line(self, const Search* search, const Candidate* candidate):
        """The move, then the gifts that its seat would go on to make, unless it draws first."""
        cdef Game game = search.root
        cdef Move move
        line = [write_move(&self.box, &game, candidate.move)]
        if draws_before_giving(&game):
            return tuple(line)
        start_turn(&game, candidate)
        while game.phase == GIFT:
            move = careful_gift(&game)
            line.append(write_move(&self.box, &game, move))
            give(&game, move.source, move.target)
        return tuple(line)


cdef int _check(const Search* search) except -1:
    raise_if_interrupted(&search.meter)
    if not search.candidates:
        raise MemoryError
    return 0
