# cython: auto_pickle=False, cdivision=True
"""Iterative deepening over a selective alpha-beta search.

Depth is counted in turns. Duels, placing and the exit bonus cost none, so they are always played
to their end before a board is judged.
"""

cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t
from libc.stdlib cimport calloc, free

from omino.core.kernel cimport *
from omino.games.kuixomino.engine.board cimport *
from omino.games.kuixomino.engine.evaluation cimport Network, evaluate
from omino.games.kuixomino.engine.ordering cimport *
from omino.games.kuixomino.engine.table cimport *

cdef enum:
    MOST_PLIES = 80
    WIN = 30_000  # Less the plies to reach it.
    WON = WIN - 1000  # Above this, a score is a win seen to its end.
    MOST_ENTRIES = 1 << 21  # 16 MB.
    NODES_A_SECOND = 5_000_000  # Only to size the table.

WIN_SCORE = WIN
WON_SCORE = WON


cdef struct Ply:
    uint64_t layout
    int move
    int killer
    int length
    uint16_t line[MOST_PLIES]


@cython.final
cdef class Search:
    """One search of one position. Its clock starts when it is made."""

    cdef Meter meter
    cdef Table table
    cdef Network network
    cdef Position root
    cdef Dice dice
    cdef uint64_t salt
    cdef int seat, deepest, contempt, haste, blur
    cdef int K[16]
    cdef int merits[2][PLAIN_MOVES]
    cdef int replies[2][PLAIN_MOVES]
    cdef Ply plies[MOST_PLIES + 1]

    def __cinit__(self, Position root not None, Network network not None, style, budget, seed):
        cdef uint64_t entries = 256
        cdef double expected
        start_meter(&self.meter, budget.nodes, budget.seconds, 500)
        if root.board.phase == OVER:
            raise ValueError("a finished game has no move to search")
        self.root = root
        self.network = network
        self.seat = root.board.mover
        self.deepest = style.depth
        self.contempt = style.contempt
        self.haste = style.haste
        self.blur = style.blur
        self.K = style.K
        self.dice = seeded(seed)
        self.salt = self.dice.state
        expected = self.meter.most_nodes
        if budget.seconds is not None:
            expected = min(expected, <double>budget.seconds * NODES_A_SECOND)
        while entries < MOST_ENTRIES and 4 * entries < expected:
            entries *= 2
        self.table.mask = entries - 1
        self.table.entries = <Entry*>calloc(entries, sizeof(Entry))
        if self.table.entries == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.table.entries)

    @property
    def nodes(self):
        return self.meter.nodes

    def best_move(self):
        """The best move and its score."""
        cdef int moves[MOST_MOVES]
        cdef int scores[MOST_MOVES]
        cdef int count, depth, score
        with nogil:
            count = self.glance(moves, scores)
            score = scores[0]
            for depth in range(2, self.deepest + 1):
                # A win is taken once no quicker one can have been missed.
                if self.meter.stopped or WIN - abs(score) < depth // 2:
                    break
                score = self.improve(moves, count, depth, score)
        raise_if_interrupted(&self.meter)
        return moves[0], score

    def every_move(self):
        """Each legal move's score and main line, best first, all from one depth."""
        cdef int moves[MOST_MOVES]
        cdef int scores[MOST_MOVES]
        cdef int count, depth, index, ply
        cdef Ply* first = &self.plies[0]
        count = self.glance(moves, scores)
        raise_if_interrupted(&self.meter)
        judged = [(scores[index], [moves[index]]) for index in range(count)]
        # The lines wait in C, since taking the GIL back after each move could take milliseconds.
        cdef uint16_t lines[2][MOST_MOVES][MOST_PLIES + 1]
        cdef int deeper[2][MOST_MOVES]
        cdef int finished = 1, turn
        with nogil:
            for depth in range(2, self.deepest + 1):
                turn = depth & 1
                for index in range(count):
                    deeper[turn][index] = self.settle(moves[index], depth, scores[index])
                    scores[index] = deeper[turn][index]
                    self.extend_line(0, moves[index])
                    for ply in range(first.length):
                        lines[turn][index][ply] = first.line[ply]
                    lines[turn][index][first.length] = NO_MOVE
                if self.meter.stopped:
                    break
                finished = depth
        raise_if_interrupted(&self.meter)
        if finished > 1:
            turn = finished & 1
            judged = [(deeper[turn][index], as_list(lines[turn][index])) for index in range(count)]
        return judged

    cdef int glance(self, int* moves, int* scores) noexcept nogil:
        """Lists the root's moves, best first after one turn. No budget is too small for this."""
        cdef int count = list_moves(&self.root.board, moves), index, other
        cdef int64_t next_look = self.meter.next_look
        for index in range(1, count):  # Shuffled, so that the seed decides between equals.
            other = below(&self.dice, index + 1)
            moves[index], moves[other] = moves[other], moves[index]
        self.plies[0].layout = layout_key(&self.root.board)
        self.meter.next_look = 1LL << 62
        for index in range(count):
            scores[index] = self.score_of(&self.root.board, moves[index], 0, 0, -WIN, WIN)
        self.meter.next_look = next_look
        spend(&self.meter, 0)
        sort_by_score(moves, scores, count)
        return count

    cdef int settle(self, int move, int depth, int guess) noexcept nogil:
        """The score of a move at the root, sought first close to a guess."""
        cdef int margin = 40, alpha, beta
        while True:
            alpha, beta = max(guess - margin, -<int>WIN), min(guess + margin, <int>WIN)
            guess = self.score_of(&self.root.board, move, depth - 1, 0, alpha, beta)
            if self.meter.stopped or alpha < guess < beta:
                return guess
            margin *= 4

    cdef int improve(self, int* moves, int count, int depth, int guess) noexcept nogil:
        """One more depth. A move that proves better goes to the front at once."""
        cdef const Board* board = &self.root.board
        cdef int best = self.settle(moves[0], depth, guess), index, score, move, other, cut
        if self.meter.stopped:
            return guess
        for index in range(1, count):
            move = moves[index]
            cut = self.reduction(depth, index) // 2 if self.K[9] else 0
            score = self.score_of(board, move, depth - 1 - cut, 0, best, best + 1)
            if score > best and cut:
                score = self.score_of(board, move, depth - 1, 0, best, best + 1)
            if score > best:
                score = self.score_of(board, move, depth - 1, 0, best, WIN)
            if self.meter.stopped:
                break
            if score > best:
                best = score
                for other in range(index, 0, -1):
                    moves[other] = moves[other - 1]
                moves[0] = move
        return best

    cdef inline int draw_for(self, int seat) noexcept nogil:
        return -self.contempt if seat == self.seat else self.contempt

    cdef inline int judge(self, const Board* board) noexcept nogil:
        """The evaluation for the mover, as this search's style colours it."""
        cdef int taste = self.haste * board.progress[self.seat]
        cdef uint64_t whim
        if self.blur:
            whim = scramble(layout_key(board) ^ self.salt)
            taste += self.blur * (<int>(whim & 255) + <int>(whim >> 8 & 255) - 255) // 256
        return evaluate(&self.network.weights, board, self.draw_for(board.mover)) + (
            taste if board.mover == self.seat else -taste
        )

    cdef inline int stalled(self, const Board* board, int seat, int win) noexcept nogil:
        """The score of an ending on this board, where a winner gets ``win``."""
        cdef int outcome = result(board, seat)
        if outcome:
            return outcome * win
        return self.draw_for(seat) + self.haste * board.progress[self.seat] * (
            1 if seat == self.seat else -1
        )

    cdef inline void extend_line(self, int ply, int move) noexcept nogil:
        cdef Ply* here = &self.plies[ply]
        cdef int index
        here.line[0] = move
        for index in range(here[1].length):
            here.line[index + 1] = here[1].line[index]
        here.length = here[1].length + 1

    cdef inline int reduction(self, int depth, int tried) noexcept nogil:
        """How many turns less a late move is searched."""
        if depth < 2 or tried < 2:
            return 0
        return min(depth - 1, (self.K[0] + self.K[1] * highest_bit(depth * depth) * highest_bit(tried * tried)) >> 6)

    cdef int score_of(
        self, const Board* board, int move, int depth, int ply, int alpha, int beta
    ) noexcept nogil:
        """What a move is worth to its mover, with ``depth`` turns searched after it."""
        cdef Board after = board[0]
        if spend(&self.meter, 1):
            self.plies[ply + 1].length = 0
            return 0
        if move == NO_MOVE:
            end_turn(&after)
        else:
            play(&after, move)
        self.plies[ply].move = move
        ply += 1
        self.plies[ply].length = 0
        if after.phase == OVER:
            return self.stalled(&after, board.mover, WIN - ply)
        if ply == MOST_PLIES:
            return 0
        if after.mover == board.mover:
            return self.search(&after, depth, ply, alpha, beta)
        return -self.search(&after, depth, ply, -beta, -alpha)

    cdef inline int search(
        self, const Board* board, int depth, int ply, int alpha, int beta
    ) noexcept nogil:
        if board.phase != MOVE:
            return self.search_within_turn(board, depth, ply, alpha, beta)
        if depth <= 0:
            return self.judge(board)
        return self.search_turn(board, depth, ply, alpha, beta)

    cdef int search_within_turn(
        self, const Board* board, int depth, int ply, int alpha, int beta
    ) noexcept nogil:
        """Placing, a retreat or the exit bonus."""
        cdef int moves[MOST_MOVES]
        cdef int scores[MOST_MOVES]
        cdef int count = list_moves(board, moves), best = -WIN, best_move = NO_MOVE, floor = alpha
        cdef int index, score
        cdef uint64_t key = table_key(board, layout_key(board))
        cdef Entry* entry = find(&self.table, key)
        self.plies[ply].layout = 0
        if entry != NULL and (beta - alpha == 1 or not depth) and settles(entry, depth, ply, alpha, beta):
            return recalled(entry, ply)
        if board.phase == SWAP and depth < 3:
            count = 1  # To pass: hundreds of swaps cost too much this close to the horizon.
        for index in range(count):
            if board.phase == SWAP:
                scores[index] = self.score_of(board, moves[index], 0, ply, -WIN, WIN)
            else:
                scores[index] = lines_from_start(board.mover, moves[index] & 63)
            if entry != NULL and moves[index] == entry.move:
                scores[index] = WIN
        sort_by_score(moves, scores, count)
        for index in range(min(count, 1 + depth if board.phase == SWAP else count)):
            score = self.score_of(board, moves[index], depth, ply, alpha, beta)
            if self.meter.stopped:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, moves[index]
                self.extend_line(ply, best_move)
                if score >= beta:
                    break
        self.remember(key, best_move, best, depth, ply, floor, beta)
        return best

    cdef inline bint repeats(self, int ply) noexcept nogil:
        cdef int earlier
        for earlier in range(ply - 4, -1, -1):
            if self.plies[earlier].move == NO_MOVE:
                break
            if self.plies[earlier].layout == self.plies[ply].layout:
                return True
        return False

    cdef int search_turn(
        self, const Board* board, int depth, int ply, int alpha, int beta
    ) noexcept nogil:
        cdef Ply* here = &self.plies[ply]
        cdef int* merits = self.merits[board.mover]
        cdef int previous = here[-1].move if here[-1].move < PLAIN_MOVES else NO_MOVE
        cdef bint narrow = beta - alpha == 1
        cdef int best = -WIN, best_move = NO_MOVE, floor = alpha, tried = 0
        cdef int tries[MOST_PLAIN]
        cdef int estimate, score, move, cut, index, reward
        cdef Picker picker
        cdef uint64_t key
        cdef Entry* entry

        here.layout = layout_key(board)
        key = table_key(board, here.layout)
        prefetch(self.table.entries + (key & self.table.mask))
        if self.repeats(ply):  # Whoever goes round in a circle accepts a stall.
            return self.stalled(board, board.mover, 512)
        entry = find(&self.table, key)
        if entry != NULL and narrow and settles(entry, depth, ply, alpha, beta):
            return recalled(entry, ply)
        move = NO_MOVE if entry == NULL else entry.move
        estimate = self.judge(board)

        # The evaluation cannot see a stall come, nor tell one won ending from another.
        cdef bint selective = narrow and abs(beta) < WON and board.patience > depth
        if selective:
            if depth <= 6 and estimate - self.K[2] - self.K[3] * depth >= beta:
                return (estimate + beta) // 2
            if self.K[4] and depth >= 3 and estimate >= beta + self.K[10] and here[-1].move != NO_MOVE:
                # Still too good after giving up the turn, so some real move will be too.
                score = self.score_of(board, NO_MOVE, depth - self.K[4] - depth // 4, ply, alpha, beta)
                if score >= beta:
                    return min(score, <int>WON)
        if depth >= 4 and move == NO_MOVE:
            depth -= 1

        start_picking(&picker, board, move, here.killer, self.replies[board.mover][previous])
        while True:
            if selective and best > -WON and picker.waiting < 0 and picker.tried_favourites >= 4 and depth <= 3 and estimate + self.K[11] + self.K[6] * depth <= alpha:
                break
            move = pick(&picker, board, merits)
            if move == NO_MOVE:
                break
            if selective and best > -WON and picker.promise <= 0:
                if tried >= self.K[7] + (self.K[8] * depth * depth >> 2):
                    break
                if depth <= 4 and estimate + self.K[5] + self.K[6] * depth <= alpha:
                    break
            if tried:
                cut = self.reduction(depth, tried + 1)
                cut = max(0, cut - (not narrow) - (picker.promise > 0))
                score = self.score_of(board, move, depth - 1 - cut, ply, alpha, alpha + 1)
                if score > alpha and cut:
                    score = self.score_of(board, move, depth - 1, ply, alpha, alpha + 1)
            if not tried or alpha < score < beta:
                score = self.score_of(board, move, depth - 1, ply, alpha, beta)
            if self.meter.stopped:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, move
                if not narrow:
                    self.extend_line(ply, move)
                if score >= beta:
                    here.killer = self.replies[board.mover][previous] = move
                    reward = min(32 * depth * depth, 2048)
                    credit(&merits[move], reward)
                    for index in range(tried):
                        credit(&merits[tries[index]], -reward)
                    break
            tries[tried] = move
            tried += 1
        self.remember(key, best_move, best, depth, ply, floor, beta)
        return best

    cdef inline void remember(
        self, uint64_t key, int move, int score, int depth, int ply, int alpha, int beta
    ) noexcept nogil:
        cdef int bound = AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACT
        if abs(score) > WON:  # Counted from this board, since another path may be longer.
            score += ply if score > 0 else -ply
        store(&self.table, key, move, score, max(depth, 0), bound)


cdef inline int recalled(const Entry* entry, int ply) noexcept nogil:
    if abs(<int>entry.score) > WON:
        return entry.score - ply if entry.score > 0 else entry.score + ply
    return entry.score


cdef inline bint settles(
    const Entry* entry, int depth, int ply, int alpha, int beta
) noexcept nogil:
    """Whether the entry makes a search needless."""
    cdef int score = recalled(entry, ply)
    return entry.depth >= depth and (
        entry.bound == EXACT
        or (score >= beta if entry.bound == AT_LEAST else score <= alpha)
    )


cdef list as_list(const uint16_t* line):
    moves = []
    while line[0] != NO_MOVE:
        moves.append(line[0])
        line += 1
    return moves
