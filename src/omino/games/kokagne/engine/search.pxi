# Flat Monte Carlo with successive halving. Every move still in the running meets the same deals
# and the same luck, and the worse half drops out at even steps of the budget.

cdef struct Candidate:
    Move move
    int rank  # Breaks ties, since sorting is not stable.
    bint wins  # This turn, whatever is hidden.
    uint8_t promise[HAND_SIZE]  # Of the hand once it is placed, known from the first deal on.
    int64_t deals, gain, shares  # Totals. Gain is in gifts, times the number of opponents.
    int last_gain, last_shares
    double score, chance


cdef struct Search:
    Box* box
    Game root
    Style style
    Meter meter
    Hidden hidden
    int races, prize
    Candidate* candidates
    int count


cdef inline void recall_promise(Seat* seat, const Candidate* candidate) noexcept nogil:
    if candidate.deals:
        memcpy(seat.promise, candidate.promise, HAND_SIZE)


cdef int _gifts_of(const Game* game, Move move) noexcept nogil:
    """How many tiles the seat gives in this turn if it starts with this move and gives all it can."""
    if move.source == PASS:
        return 0
    if game.phase == PLACE:
        return min(move.earned, game.seats[game.turn].left - 1)
    return 1 if game.phase == OPENING_GIFT else min(game.gifts, game.seats[game.turn].left)


cdef int _roll_out(Search* search, const Game* dealt, Candidate* candidate, Dice dice) noexcept nogil:
    """Notes what the move gains in one deal, and returns the number of turns played."""
    cdef Box* box = search.box
    cdef Game game = dealt[0]
    cdef int me = game.turn, laid = box.table.laid, turns = 0, given, index
    cdef int* slots = past_frontier(dealt)
    cdef bint mine, schemes = search.style.schemes
    play(box, &game, candidate.move, slots)
    if dealt.phase == PLACE and game.phase == GIFT:
        if not candidate.deals:
            richest_placement(box, &game, &game.seats[me], 0)
            candidate.promise = game.seats[me].promise
        recall_promise(&game.seats[me], candidate)
    if game.phase == GIFT:
        finish_turn(box, &game, True, schemes, 0, slots)
    candidate.last_gain = candidate.last_shares = 0
    while game.phase != OVER and turns < search.style.rounds * game.players // 10:
        mine = game.turn == me
        given = finish_turn(box, &game, mine, schemes, roll(&dice), slots)
        candidate.last_gain += given * (game.players - 1) if mine else -given
        turns += 1
    lift_down_to(&box.table, laid)
    for index in range(search.races):
        candidate.last_shares += race(&game, me, schemes, seeded(dice.state + index))
    return turns + 1


cdef bint _try_deal(Search* search, int running, Dice* dice) noexcept nogil:
    """Tries the moves in the running on one more deal. It counts only if they all had time."""
    cdef Game dealt = search.root
    cdef Candidate* candidate
    cdef int index
    deal_hidden(&dealt, &search.hidden, dice)
    cdef Dice luck = seeded(roll(dice))
    for index in range(running):
        if spend(&search.meter, _roll_out(search, &dealt, &search.candidates[index], luck)):
            return False
    for index in range(running):
        candidate = &search.candidates[index]
        candidate.deals += 1
        candidate.gain += candidate.last_gain
        candidate.shares += candidate.last_shares
    return True


cdef int _better_first(const void* one, const void* other) noexcept nogil:
    cdef const Candidate* first = <const Candidate*>one
    cdef const Candidate* second = <const Candidate*>other
    if first.wins != second.wins:
        return second.wins - first.wins
    if first.score != second.score:
        return -1 if first.score > second.score else 1
    return first.rank - second.rank


cdef void _rank(Search* search, int running) noexcept nogil:
    """Scores the moves in the running, and sorts them."""
    cdef const Game* root = &search.root
    cdef int opponents = root.players - 1, habit = careful_receiver(root, search.style.schemes), index
    cdef Candidate* candidate
    cdef double deals
    for index in range(running):
        candidate = &search.candidates[index]
        deals = max(candidate.deals, 1)
        candidate.chance = candidate.shares / (deals * WHOLE_WIN * max(search.races, 1))
        candidate.score = _gifts_of(root, candidate.move) + candidate.gain / (deals * opponents)
        candidate.score += search.prize * candidate.chance
        if root.phase != PLACE and candidate.move.source != PASS and candidate.move.target == habit:
            candidate.score += search.style.bonus / 100.0
    qsort(search.candidates, running, sizeof(Candidate), _better_first)


cdef void _drop(Search* search, int kept, int running) noexcept nogil:
    """A move that drops out keeps how far it was behind the best, on the deals that both met."""
    cdef Candidate best = search.candidates[0]
    cdef int index
    for index in range(kept, running):
        search.candidates[index].score -= best.score
        search.candidates[index].chance -= best.chance


cdef void _halve(Search* search, int running, double effort, Dice dice) noexcept nogil:
    """Uses so much of the budget on the first candidates, and leaves the best of them first."""
    cdef Meter* meter = &search.meter
    cdef int steps = highest_bit(max(running - 1, 1)) + 1, step = 1, index
    cdef double started = now(), used
    while _try_deal(search, running, &dice):
        used = max(meter.nodes / <double>meter.most_nodes, (now() - started) / (meter.deadline - started))
        if used >= effort:
            break
        if running > 2 and used * steps >= effort * step:
            _rank(search, running)
            _drop(search, (running + 1) // 2, running)
            running, step = (running + 1) // 2, step + 1
    _rank(search, running)
    for index in range(running, search.count):
        search.candidates[index].score += search.candidates[0].score
        search.candidates[index].chance += search.candidates[0].chance


cdef bint _list_candidates(Search* search, Dice* dice) noexcept nogil:
    """In the order of habit. Returns False if out of memory."""
    cdef Game* root = &search.root
    cdef Seat* seat = &root.seats[root.turn]
    cdef Candidate* candidate
    cdef int index
    search.count = count_moves(search.box, root)
    cdef Move* moves = <Move*>malloc(search.count * sizeof(Move))
    if moves:
        search.candidates = <Candidate*>calloc(search.count, sizeof(Candidate))
    if search.candidates:
        richest_placement(search.box, root, seat, 0)
        for index in range(list_moves(search.box, root, moves)):
            candidate = &search.candidates[index]
            candidate.move = moves[index]
            candidate.wins = moves[index].source != PASS and (
                _gifts_of(root, moves[index]) + (root.phase == PLACE) == seat.left
            )
            candidate.rank = index
            if root.phase == PLACE:
                candidate.rank += search.count * below(dice, 256)
            elif moves[index].source == RESERVE:
                candidate.rank += search.count * (WORTH_KEEPING - 1)
            elif moves[index].source != PASS:
                candidate.rank += search.count * seat.promise[moves[index].source]
        _rank(search, search.count)
    free(moves)
    return search.candidates != NULL


cdef void run_search(
    Search* search, Box* box, const Game* game, int tiles, Dice dice, bint every_move
) noexcept nogil:
    """Leaves the best candidate first. There are none if memory runs out."""
    cdef bint endgame = fewest_left(game) <= search.style.endgame
    cdef int running
    search.box, search.root = box, game[0]
    search.prize = search.style.prize if endgame else 0
    search.races = search.style.races if endgame or every_move else 0
    hide(&search.hidden, game, tiles)
    if not _list_candidates(search, &dice):
        return
    if every_move:
        running = search.count
    elif search.candidates[0].wins or not search.style.rounds:
        return
    elif game.phase == PLACE or endgame:
        running = min(search.count, search.style.width)
    else:
        running = 1
        while running < search.count and search.candidates[running].score == search.candidates[0].score:
            running += 1
    if (running > 1 or every_move) and not spend(&search.meter, 0):
        _halve(search, running, 1 if game.phase == PLACE or every_move else 0.5 if endgame else 0.125, dice)
