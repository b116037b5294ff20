# Flat Monte Carlo with successive halving. Every move still in the running meets the same deals
# and the same luck, and the worse half drops out at even steps of the budget.
#
# A move's score counts gifts: those of this turn, plus the seat's next turn's, less the mean of the
# opponents' in between. In the endgame the chance of winning is added, at a price.

cdef enum:
    ENDGAME = 7  # It begins when a seat has no more tiles than this.
    PRIZE = 40  # What a win is worth in the endgame, in gifts.
    SHOWN_PRIZE = 8
    RACES = 4  # After each rollout.
    FIRST_RACES = 64  # For a chance that needs no rollout at all.
    SHORTLIST = 16  # Placements.
    DOUBT = 200  # Before the endgame, a gap in chance is half believed after so many deals.


cdef struct Style:
    int turns  # Played after the seat's own. With none, it moves by habit.
    bint weighs_gifts


cdef struct Candidate:
    Move move
    int rank  # By habit. It also breaks ties, since sorting is not stable.
    bint wins  # In this turn, whatever is hidden.
    uint8_t promise[HAND_SIZE]  # Of the hand once the move is played, if there has been a deal.
    int64_t deals, gain, shares  # Gain is in gifts, times the number of opponents.
    int last_gain, last_shares
    double score, chance


cdef struct Search:
    Box* box
    Game root
    Style style
    Meter meter
    Hidden hidden
    double started
    bint endgame
    int races
    int first_shares  # They count as one more deal, so that a few deals never mean certainty.
    Candidate* candidates
    int count


cdef inline bint draws_before_giving(const Game* game) noexcept nogil:
    """Whether the hand that the seat gives from depends on the deal."""
    return game.refills_after_placing and game.phase == PLACE and has_reserve(&game.seats[game.turn])


cdef inline void start_turn(Game* game, const Candidate* candidate) noexcept nogil:
    """Plays a candidate without laying its tile, so that the seat's gifts can follow."""
    if game.phase != PLACE or candidate.move.source == PASS:
        give_or_pass(game, candidate.move)
        return
    leave_hand(game, candidate.move)
    if candidate.deals and game.phase == GIFT:
        memcpy(game.seats[game.turn].promise, candidate.promise, HAND_SIZE)


cdef int _gifts_of(const Game* game, Move move) noexcept nogil:
    """How many tiles the seat gives, if it starts with this move and then gives all it can."""
    if move.source == PASS:
        return 0
    if game.phase == PLACE:
        return min(move.earned, game.seats[game.turn].left - 1)
    return 1 if game.phase == OPENING_GIFT else min(game.gifts, game.seats[game.turn].left)


cdef int _roll_out(Search* search, Game* game, Candidate* candidate, Dice dice) noexcept nogil:
    """Notes what the move gains in one deal, and returns the number of turns played."""
    cdef Box* box = search.box
    cdef int me = game.turn, laid = box.table.laid, turns = 0, given, index
    cdef int* slots = past_frontier(game)
    cdef bint mine
    cdef bint lays = game.phase == PLACE and candidate.move.source != PASS
    if lays:
        lay(&box.table, &game.frontier, candidate.move.target, candidate.move.way, slots)
    start_turn(game, candidate)
    if game.phase == GIFT:
        if lays and (not candidate.deals or draws_before_giving(&search.root)):
            richest_placement(box, game, 0)
            memcpy(candidate.promise, game.seats[me].promise, HAND_SIZE)
        finish_turn(box, game, True, 0, slots)
    candidate.last_gain = candidate.last_shares = 0
    while game.phase != OVER and turns < search.style.turns:
        mine = game.turn == me
        given = finish_turn(box, game, mine, roll(&dice), slots)
        candidate.last_gain += given * (game.players - 1) if mine else -given
        turns += 1
    lift_down_to(&box.table, laid)
    for index in range(search.races):
        candidate.last_shares += race(game, me, seeded(dice.state + index))
    return turns + 1


cdef bint _try_deal(Search* search, int running, Dice* dice) noexcept nogil:
    """Tries the moves in the running on one more deal. It counts only if they all had time."""
    cdef Game dealt = search.root, game
    cdef Candidate* candidate
    cdef int index
    deal_hidden(&dealt, &search.hidden, dice)
    cdef Dice luck = seeded(roll(dice))
    for index in range(running):
        game = dealt
        if spend(&search.meter, _roll_out(search, &game, &search.candidates[index], luck)):
            return False
    for index in range(running):
        candidate = &search.candidates[index]
        candidate.deals += 1
        candidate.gain += candidate.last_gain
        candidate.shares += candidate.last_shares
    return True


cdef void _score(const Search* search, Candidate* candidate) noexcept nogil:
    """Products are of whole numbers, so that every machine rounds alike."""
    cdef const Game* root = &search.root
    cdef Move move = candidate.move
    cdef int64_t whole = (candidate.deals + 1) * RACES * WHOLE_WIN
    cdef int64_t shares = whole if candidate.wins else candidate.shares + search.first_shares
    candidate.chance = shares / <double>whole
    candidate.score = _gifts_of(root, move) + PRIZE * shares * search.endgame / <double>whole
    if candidate.wins:
        return
    candidate.score += candidate.gain / <double>(max(candidate.deals, 1) * (root.players - 1))
    if root.phase != PLACE and move.source != PASS:
        # Who receives a gift matters far beyond the rollouts, so habit has a say.
        if root.seats[move.target].left > root.seats[leader(root, 0)].left:
            candidate.score -= 0.25
        elif move.target != leader(root, 0):
            candidate.score -= 0.0625


cdef int _better_first(const void* one, const void* other) noexcept nogil:
    cdef const Candidate* first = <const Candidate*>one
    cdef const Candidate* second = <const Candidate*>other
    if first.wins != second.wins:
        return second.wins - first.wins
    if first.score != second.score:
        return -1 if first.score > second.score else 1
    return first.rank - second.rank


cdef void _keep_best(Search* search, int kept, int running) noexcept nogil:
    """Sorts the moves in the running. One that drops out keeps only how far it is behind the best.

    That is measured on deals that both have met, and so is free of their luck.
    """
    cdef Candidate* candidates = search.candidates
    cdef Candidate* dropped
    cdef int index
    for index in range(running):
        _score(search, &candidates[index])
    qsort(candidates, running, sizeof(Candidate), _better_first)
    for index in range(kept, running):
        dropped = &candidates[index]
        dropped.score = min(dropped.score - candidates[0].score, 0)
        dropped.chance -= candidates[0].chance
        if not search.endgame:
            dropped.chance *= dropped.deals / <double>(dropped.deals + DOUBT)


cdef double _used(const Search* search) noexcept nogil:
    """The part of the budget that is gone."""
    cdef const Meter* meter = &search.meter
    cdef double seconds = (now() - search.started) / (meter.deadline - search.started)
    return max(meter.nodes / <double>meter.most_nodes, seconds)


cdef void _halve(Search* search, int running, double effort, Dice* dice) noexcept nogil:
    """Tries the first candidates until that part of the budget is gone."""
    cdef int steps = highest_bit(max(running - 1, 1)) + 1, step = 1
    cdef double used = 0
    while used < effort and not spend(&search.meter, 0) and _try_deal(search, running, dice):
        used = _used(search)
        if running > 2 and used * steps >= effort * step:
            _keep_best(search, (running + 1) // 2, running)
            running, step = (running + 1) // 2, step + 1
    _keep_best(search, 1, running)


cdef void _enter(Search* search, int index, Move move, Dice* dice) noexcept nogil:
    cdef const Game* root = &search.root
    cdef const Seat* seat = &root.seats[root.turn]
    cdef Candidate* candidate = &search.candidates[index]
    candidate.move, candidate.rank = move, index
    if move.source == PASS:
        return
    candidate.wins = _gifts_of(root, move) + (root.phase == PLACE) == seat.left
    search.endgame |= candidate.wins
    if root.phase == PLACE:
        candidate.rank += search.count * below(dice, 256)
    else:
        candidate.rank += search.count * reluctance(seat, move.source)


cdef bint _list_candidates(Search* search, Dice* dice) noexcept nogil:
    """In the order of habit. Returns False if out of memory."""
    cdef int index
    search.count = count_moves(search.box, &search.root)
    cdef Move* moves = <Move*>malloc(search.count * sizeof(Move))
    if moves:
        search.candidates = <Candidate*>calloc(search.count, sizeof(Candidate))
    if search.candidates:
        richest_placement(search.box, &search.root, 0)
        for index in range(list_moves(search.box, &search.root, moves)):
            _enter(search, index, moves[index], dice)
        _keep_best(search, search.count, search.count)
    free(moves)
    return search.candidates != NULL


cdef bint _begin(Search* search, Dice* dice) noexcept nogil:
    search.endgame = fewest_left(&search.root) <= ENDGAME
    search.started, search.first_shares = now(), 0
    return _list_candidates(search, dice)


cdef void find_best(Search* search, Dice dice) noexcept nogil:
    """Leaves the best candidate first. There are none if memory runs out."""
    cdef int running = 1
    cdef double effort = 1
    if not _begin(search, &dice) or search.candidates[0].wins or not search.style.turns:
        return
    search.races = RACES * search.endgame
    # A turn has several gifts, and each matters less than its placement.
    if search.root.phase == PLACE:
        running = min(search.count, <int>SHORTLIST)
    elif search.style.weighs_gifts and search.endgame:
        running, effort = search.count, 0.5
    elif search.style.weighs_gifts:  # Only the tile is in doubt, not its receiver.
        effort = 0.125
        while running < search.count and (
            search.candidates[running].score == search.candidates[0].score
        ):
            running += 1
    if running > 1:
        _halve(search, running, effort, &dice)


cdef double shown_score(const Search* search, const Candidate* candidate) noexcept:
    """In the endgame it is 0 for an even chance, and shrunk to the size of a lead in tiles."""
    if not search.endgame:
        return candidate.score
    return (candidate.score / <double>PRIZE - 1.0 / search.root.players) * <double>SHOWN_PRIZE


cdef void weigh_all(Search* search, Dice dice) noexcept nogil:
    """Gives every candidate a score and a chance. There are none if memory runs out."""
    cdef Game game = search.root
    cdef Candidate* best
    cdef int index, shares = 0
    if not _begin(search, &dice):
        return
    start_turn(&game, &search.candidates[0])
    if game.phase == GIFT:
        finish_turn(search.box, &game, True, 0, NULL)
    for index in range(FIRST_RACES):
        shares += race(&game, search.root.turn, seeded(roll(&dice)))
    search.races, search.first_shares = RACES, shares * RACES // FIRST_RACES
    if search.count > 1:
        _halve(search, search.count, 0.75, &dice)
    # The best move owes part of its lead to luck, so it is measured again on fresh deals.
    best = &search.candidates[0]
    best.deals = best.gain = best.shares = 0
    _halve(search, 1, 1 if search.count > 1 else 0.125, &dice)
    for index in range(1, search.count):
        search.candidates[index].score += best.score
        search.candidates[index].chance += best.chance
