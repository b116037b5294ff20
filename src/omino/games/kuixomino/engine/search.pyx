# cython: auto_pickle=False, cdivision=True
"""Iterative deepening: searches a position one turn deeper each time, until the budget is spent."""

cimport cython
from libc.stdint cimport INT64_MAX, uint64_t
from libc.stdlib cimport calloc, free

from omino.core.kernel cimport *
from omino.games.kuixomino.engine.board cimport *
from omino.games.kuixomino.engine.evaluation cimport Network
from omino.games.kuixomino.engine.ordering cimport sort_by_score
from omino.games.kuixomino.engine.table cimport WIN, WON, Entry, layout_key
from omino.games.kuixomino.engine.tree cimport Line, Tree, extend_line, score_of

cdef enum:
    MOST_ENTRIES = 1 << 21  # 16 MB.
    MOST_ESTIMATES = 1 << 13  # Few enough to stay near the processor.
    NODES_A_SECOND = 3_000_000  # Only to size the table.

WIN_SCORE = WIN
WON_SCORE = WON


cdef struct Finding:
    int score
    Line line


cdef uint64_t table_size(budget) except 0:
    """A small budget gets a small table, which costs next to nothing to clear."""
    cdef uint64_t entries = 256
    cdef double nodes = INT64_MAX if budget.nodes is None else budget.nodes
    if budget.seconds is not None:
        nodes = min(nodes, <double>budget.seconds * NODES_A_SECOND)
    while entries < MOST_ENTRIES and 4 * entries < nodes:
        entries *= 2
    return entries


cdef inline bint is_final(int score, int depth) noexcept nogil:
    """Whether this is an ending so near that even a selective search would have seen a nearer."""
    return 2 * (WIN - abs(score)) <= depth


cdef list listed(const Line* line):
    return [line.moves[ply] for ply in range(line.length)]


@cython.final
cdef class Search:
    """One search of one position. Its clock starts when it is made."""

    cdef Tree tree
    cdef Network network  # Keeps the tree's weights alive.
    cdef Board board
    cdef int deepest
    cdef int count
    cdef int moves[MOST_MOVES]

    def __cinit__(
        self, Position root not None, Network network not None, style, budget, uint64_t seed
    ):
        cdef Tree* tree = &self.tree
        cdef Dice dice = seeded(seed)
        cdef int index, other
        start_meter(&tree.meter, budget.nodes, budget.seconds, 500)
        if root.board.phase == OVER:
            raise ValueError("a finished game has no move to search")
        self.board = root.board
        self.network = network
        self.deepest = style.depth
        tree.weights = &network.weights
        tree.seat = root.board.mover
        tree.contempt, tree.haste, tree.blur = style.contempt, style.haste, style.blur
        tree.salt = dice.state
        tree.plies[0].layout = layout_key(&self.board)
        tree.table.mask = table_size(budget) - 1
        tree.table.entries = <Entry*>calloc(tree.table.mask + 1, sizeof(Entry))
        tree.table.estimate_mask = min(4 * tree.table.mask + 3, <uint64_t>MOST_ESTIMATES - 1)
        tree.table.estimates = <uint64_t*>calloc(tree.table.estimate_mask + 1, sizeof(uint64_t))
        if tree.table.entries == NULL or tree.table.estimates == NULL:
            raise MemoryError
        self.count = list_moves(&self.board, self.moves)
        for index in range(1, self.count):  # Shuffled, so that the seed decides between equals.
            other = below(&dice, index + 1)
            self.moves[index], self.moves[other] = self.moves[other], self.moves[index]

    def __dealloc__(self):
        free(self.tree.table.entries)
        free(self.tree.table.estimates)

    @property
    def nodes(self):
        return self.tree.meter.nodes

    def best_move(self):
        """The best move and its score."""
        cdef Finding findings[MOST_MOVES]
        cdef int scores[MOST_MOVES]
        cdef int index, depth, score
        with nogil:
            self.score_one_turn(findings)
            for index in range(self.count):
                scores[index] = findings[index].score
            sort_by_score(self.moves, scores, self.count)
            score = scores[0]
            for depth in range(2, self.deepest + 1):
                if self.tree.meter.stopped or is_final(score, depth - 1):
                    break
                score = self.improve(depth, score)
        raise_if_interrupted(&self.tree.meter)
        return self.moves[0], score

    def every_move(self):
        """Each legal move's score and main line, all from the deepest search that finished."""
        cdef Finding kept[MOST_MOVES]
        cdef Finding deeper[MOST_MOVES]
        cdef int index, depth
        with nogil:
            self.score_one_turn(kept)
            for depth in range(2, self.deepest + 1):
                for index in range(self.count):
                    deeper[index] = kept[index]
                    if not is_final(kept[index].score, depth - 1):
                        self.settle(self.moves[index], depth, &deeper[index])
                if self.tree.meter.stopped:
                    break
                for index in range(self.count):
                    kept[index] = deeper[index]
        raise_if_interrupted(&self.tree.meter)
        return [(kept[index].score, listed(&kept[index].line)) for index in range(self.count)]

    cdef inline int score(self, int move, int depth, int alpha, int beta) noexcept nogil:
        return score_of(&self.tree, &self.board, move, depth - 1, 0, alpha, beta)

    cdef void score_one_turn(self, Finding* findings) noexcept nogil:
        """Searches each move one turn deep, whatever the budget: it takes microseconds."""
        cdef int index
        self.tree.meter.next_look = INT64_MAX
        for index in range(self.count):
            findings[index].score = self.score(self.moves[index], 1, -WIN, WIN)
            extend_line(&findings[index].line, self.moves[index], &self.tree.plies[1].line)
        self.tree.meter.next_look = 0
        spend(&self.tree.meter, 0)

    cdef void settle(self, int move, int depth, Finding* finding) noexcept nogil:
        """Finds a move's score, looking first close to the one that it had."""
        cdef int margin = 40, alpha = finding.score, beta = finding.score
        while not alpha < finding.score < beta and not self.tree.meter.stopped:
            alpha = max(finding.score - margin, -<int>WIN)
            beta = min(finding.score + margin, <int>WIN)
            finding.score = self.score(move, depth, alpha, beta)
            margin = min(4 * margin, 2 * WIN)
        extend_line(&finding.line, move, &self.tree.plies[1].line)

    cdef int improve(self, int depth, int guess) noexcept nogil:
        """Searches to this depth. A move that proves better goes to the front at once."""
        cdef Finding first
        cdef int index, other, move, score, best
        first.score = guess
        self.settle(self.moves[0], depth, &first)
        if self.tree.meter.stopped:
            return guess
        best = first.score
        for index in range(1, self.count):
            move = self.moves[index]
            # A late move must first show promise in a shallower search.
            if depth >= 4 and index >= 4 and self.score(move, depth - 1, best, best + 1) <= best:
                continue
            score = self.score(move, depth, best, best + 1)
            if score > best:
                score = self.score(move, depth, best, WIN)
            if self.tree.meter.stopped:
                break
            if score > best:
                best = score
                for other in range(index, 0, -1):
                    self.moves[other] = self.moves[other - 1]
                self.moves[0] = move
        return best
