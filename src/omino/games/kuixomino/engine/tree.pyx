# cython: cdivision=True
"""A selective alpha-beta search to a given depth.

Depth is counted in turns. Duels, placing and the exit bonus cost none, so they are always played
to their end before a board is judged. Once the meter has stopped, scores mean nothing.
"""

from omino.core.kernel cimport highest_bit, prefetch, scramble, spend
from omino.games.kuixomino.engine.board cimport *
from omino.games.kuixomino.engine.evaluation cimport ODDS_UNIT, evaluate
from omino.games.kuixomino.engine.ordering cimport *
from omino.games.kuixomino.engine.table cimport *

cdef enum:
    SWING = 32  # How far a score is expected to move for each turn searched.
    FIRST_SWING = 16
    WIDE_SWING = 80  # What a move that opens or blocks a route may add to that.


cdef inline int for_seat(const Tree* tree, int seat, int score) noexcept nogil:
    return score if seat == tree.seat else -score


cdef int judge_afresh(const Tree* tree, const Board* board, uint64_t layout) noexcept nogil:
    cdef int taste = tree.haste * board.progress[tree.seat]
    cdef int draw = for_seat(tree, board.mover, -tree.contempt)
    cdef uint64_t whim = scramble(layout ^ tree.salt)
    taste += tree.blur * (<int>(whim & 255) + <int>(whim >> 8 & 255) - 255) // 256
    return evaluate(tree.weights, board, draw) + for_seat(tree, board.mover, taste)


cdef inline int judge(Tree* tree, const Board* board, uint64_t layout) noexcept nogil:
    """The evaluation for the mover, as this search's style colours it."""
    cdef uint64_t key = estimate_key(board, layout)
    cdef uint64_t* kept = tree.table.estimates + (key & tree.table.estimate_mask)
    if (kept[0] ^ key) >> 16:
        kept[0] = key >> 16 << 16 | <uint16_t>judge_afresh(tree, board, layout)
    return <int16_t>kept[0]


cdef inline int ending(const Tree* tree, const Board* board, int seat, int win) noexcept nogil:
    """This seat's score if the game ends on this board, where a winner gets ``win``."""
    return result(board, seat) * win or for_seat(tree, seat, -tree.contempt)


cdef int score_of(
    Tree* tree, const Board* board, int move, int depth, int ply, int alpha, int beta
) noexcept nogil:
    """What a move is worth to its mover, with ``depth`` turns searched after it.

    NO_MOVE gives up the turn, which no player may do.
    """
    cdef Board after = board[0]
    cdef int score
    tree.plies[ply].move = move
    ply += 1
    tree.plies[ply].line.length = 0
    if spend(&tree.meter, 1) or ply == MOST_PLIES:
        return 0
    if move == NO_MOVE:
        end_turn(&after, False)
    else:
        play(&after, move)
    if after.phase == OVER:
        return ending(tree, &after, board.mover, WIN - ply)
    if after.mover != board.mover:
        alpha, beta = -beta, -alpha
    if after.phase != MOVE:
        score = search_within_turn(tree, &after, depth, ply, alpha, beta)
    elif depth:
        score = search_turn(tree, &after, depth, ply, alpha, beta)
    else:
        score = judge(tree, &after, layout_key(&after))
    return score if after.mover == board.mover else -score


cdef int search_within_turn(
    Tree* tree, const Board* board, int depth, int ply, int alpha, int beta
) noexcept nogil:
    """Placing, a retreat or the exit bonus."""
    cdef Ply* here = &tree.plies[ply]
    cdef int moves[MOST_MOVES]
    cdef int ranks[MOST_MOVES]
    cdef int count = list_moves(board, moves), best = -WIN, best_move = NO_MOVE, floor = alpha
    cdef int index, score
    cdef uint64_t key = table_key(board, layout_key(board))
    cdef Entry* entry = find(&tree.table, key)
    cdef int remembered = NO_MOVE if entry == NULL else entry.move
    here.layout = 0
    if beta - alpha == 1 and settles(entry, depth, ply, beta):
        return sooner(entry.score, -ply)
    if board.phase == SWAP and depth < 3:
        count = 1  # To pass: hundreds of swaps cost too much this close to the horizon.
    for index in range(count):
        if moves[index] == remembered:
            ranks[index] = WIN
        elif board.phase == SWAP:
            ranks[index] = score_of(tree, board, moves[index], 0, ply, -WIN, WIN)
        else:
            ranks[index] = lines_from_start(board.mover, moves[index] & 63)
    sort_by_score(moves, ranks, count)
    for index in range(min(count, 1 + depth) if board.phase == SWAP else count):
        if index:
            score = score_of(tree, board, moves[index], depth, ply, alpha, alpha + 1)
        if not index or alpha < score < beta:
            score = score_of(tree, board, moves[index], depth, ply, alpha, beta)
        if tree.meter.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, moves[index]
            extend_line(&here.line, best_move, &here[1].line)
            if score >= beta:
                break
    store(&tree.table, key, best_move, best, depth, ply, floor, beta)
    return best


cdef inline bint repeats(const Tree* tree, int ply) noexcept nogil:
    cdef int earlier
    for earlier in range(ply - 1, -1, -1):
        if tree.plies[earlier].move == NO_MOVE:
            break
        if tree.plies[earlier].layout == tree.plies[ply].layout:
            return True
    return False


cdef inline int reduction(int depth, int tried) noexcept nogil:
    """How many turns less a move is searched, after so many others have failed."""
    cdef int lateness = highest_bit(depth * depth) * highest_bit((tried + 1) * (tried + 1))
    return min((32 + 5 * lateness) >> 6, depth - 1)


cdef int search_turn(
    Tree* tree, const Board* board, int depth, int ply, int alpha, int beta
) noexcept nogil:
    cdef Ply* here = &tree.plies[ply]
    cdef int* merits = tree.merits[board.mover]
    cdef int previous = here[-1].move
    cdef int* reply = &tree.replies[board.mover][previous if previous < PLAIN_MOVES else 0]
    cdef bint main_line = beta - alpha > 1, selective
    cdef int best = -WIN, best_move = NO_MOVE, floor = alpha, tried = 0
    cdef int failures[MOST_PLAIN]
    cdef int estimate, score, move, cut
    cdef Picker picker
    cdef uint64_t key
    cdef Entry* entry

    here.layout = layout_key(board)
    key = table_key(board, here.layout)
    prefetch(pair_for(&tree.table, key))
    prefetch(tree.table.estimates + (estimate_key(board, here.layout) & tree.table.estimate_mask))
    if board.patience > depth and repeats(tree, ply):
        # Whoever goes round in a circle accepts what a stall would give.
        return ending(tree, board, board.mover, 2 * ODDS_UNIT)
    entry = find(&tree.table, key)
    if not main_line and settles(entry, depth, ply, beta):
        return sooner(entry.score, -ply)
    move = NO_MOVE if entry == NULL else entry.move

    # The evaluation cannot see a stall come, nor tell one won ending from another.
    selective = not main_line and abs(beta) < WON and board.patience > depth
    estimate = judge(tree, board, here.layout) if selective else 0
    if selective and depth <= 6 and estimate - FIRST_SWING - SWING * depth >= beta:
        return (estimate + beta) // 2
    if selective and depth >= 3 and estimate >= beta and previous != NO_MOVE:
        # If the board is too good even after giving up the turn, some real move will be too,
        # unless a pawn has to move: every step may then do harm.
        if not board.shifted & OWN_SHIFTED:
            score = score_of(tree, board, NO_MOVE, depth - 3 - depth // 4, ply, alpha, beta)
            if score >= beta:
                return min(score, <int>WON)
    if depth >= 4 and move == NO_MOVE:  # Never met before, so unlikely to matter.
        depth -= 1

    start_picking(&picker, board, move, here.killer, reply[0])
    while True:
        # Moves are skipped only once another has shown that the game is not lost.
        if selective and best > -WON and depth <= 3 and picker.tried_favourites >= FORWARD_DONE:
            if estimate + WIDE_SWING + SWING * depth <= alpha:
                break
        move = pick(&picker, board, merits)
        if move == NO_MOVE:
            break
        if selective and best > -WON and picker.promise <= 0:
            if tried >= 2 + 3 * depth * depth // 4:
                break
            if depth <= 4 and estimate + SWING * depth <= alpha:
                break
        if tried:
            cut = max(reduction(depth, tried) - main_line - (picker.promise > 0), 0)
            score = score_of(tree, board, move, depth - 1 - cut, ply, alpha, alpha + 1)
            if score > alpha and cut:
                score = score_of(tree, board, move, depth - 1, ply, alpha, alpha + 1)
        if not tried or alpha < score < beta:
            score = score_of(tree, board, move, depth - 1, ply, alpha, beta)
        if tree.meter.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            if main_line:
                extend_line(&here.line, move, &here[1].line)
            if score >= beta:
                here.killer = reply[0] = move
                credit_refutation(merits, move, failures, tried, depth)
                break
        failures[tried] = move
        tried += 1
    store(&tree.table, key, best_move, best, depth, ply, floor, beta)
    return best
