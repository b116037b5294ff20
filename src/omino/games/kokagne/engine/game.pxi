# Hands, reserves and turns. A Game is small and is copied; the table under it is laid and lifted.

cdef enum:
    HAND_SIZE = 5
    MOST_SEATS = 6
    RESERVE = HAND_SIZE  # As the source of a gift, after the places of the hand.
    PASS = -1

cdef enum Phase:
    OPENING_GIFT, PLACE, GIFT, OVER


cdef struct Seat:
    uint8_t hand[HAND_SIZE]
    # For the search, as last seen: 0 if a tile fits nowhere, else 1 and the most that it earns.
    uint8_t promise[HAND_SIZE]
    uint8_t held, left  # In the hand, and in all.
    uint8_t top, bottom  # Of the reserve, if there is one.


cdef struct Game:
    Seat seats[MOST_SEATS]
    int players, turn, gifts, passes
    Phase phase
    bint refills_after_placing
    Frontier frontier
    uint8_t under[MOST_TILES]  # For each tile of a reserve, the next one.


cdef struct Box:
    # What the games of one kernel share. Tiles that are not on the table are known by number.
    Table table
    Way ways[MOST_TILES][2]  # As its name reads, and turned round.
    Matcher matcher
    uint8_t source_of[MOST_WAYS]  # For each way of the matcher, its place in the hand.


cdef struct Move:
    int source  # A place in the hand, RESERVE or PASS.
    int target  # A slot for a placement, a seat for a gift.
    Way way  # Of a placement.
    int earned


cdef inline Move no_move() noexcept nogil:
    return Move(PASS, 0, 0, 0)


cdef inline bint has_reserve(const Seat* seat) noexcept nogil:
    return seat.left > seat.held


cdef inline bint repeats(const Box* box, const Seat* seat, int source) noexcept nogil:
    """Whether the same tile comes earlier in the hand, and so offers the same moves."""
    cdef Way name = box.ways[seat.hand[source]][0]
    cdef int same = (
        (box.ways[seat.hand[0]][0] == name)
        | (box.ways[seat.hand[1]][0] == name) << 1
        | (box.ways[seat.hand[2]][0] == name) << 2
        | (box.ways[seat.hand[3]][0] == name) << 3
    )
    return (same & (1 << source) - 1) != 0


cdef inline void match_hand(Box* box, const Seat* seat) noexcept nogil:
    """Sets the matcher to the different ways of a hand."""
    cdef Way ways[MOST_WAYS]
    cdef const Way* both
    cdef int count = 0, source
    for source in range(seat.held):
        if not repeats(box, seat, source):
            both = box.ways[seat.hand[source]]
            ways[count], ways[count + 1] = both[0], both[1]
            box.source_of[count] = box.source_of[count + 1] = source
            count += 1 + (both[0] != both[1])
    set_ways(&box.matcher, &box.table, ways, count)


cdef inline Move placement(const Box* box, int slot, uint64_t fit) noexcept nogil:
    """The move for the first of the ways that ``fitting`` found."""
    cdef unsigned index = first_way(fit)
    cdef Way way = box.matcher.ways[index]
    return Move(box.source_of[index], slot, way, gifts_earned(&box.table, slot, way))


cdef int count_placements(Box* box, const Game* game) noexcept nogil:
    cdef int count = 0, index
    match_hand(box, &game.seats[game.turn])
    for index in range(game.frontier.count):
        count += popcount(fitting(&box.matcher, &box.table, game.frontier.slots[index]))
    return count


cdef inline bint can_give(const Box* box, const Game* game, int source) noexcept nogil:
    cdef const Seat* seat = &game.seats[game.turn]
    if source == RESERVE:
        return has_reserve(seat)
    return game.phase == GIFT and source < seat.held and not repeats(box, seat, source)


cdef int count_moves(Box* box, const Game* game) noexcept nogil:
    cdef int sources = 0, source
    if game.phase == OVER:
        return 0
    if game.phase == PLACE:
        return max(count_placements(box, game), 1)
    for source in range(RESERVE + 1):
        sources += can_give(box, game, source)
    return sources * (game.players - 1) + 1


cdef int list_moves(Box* box, const Game* game, Move* moves) noexcept nogil:
    """Writes as many moves as ``count_moves`` says, and returns that number."""
    cdef int count = 0, index, source, receiver
    cdef uint64_t fit
    if game.phase == OVER:
        return 0
    if game.phase == PLACE:
        match_hand(box, &game.seats[game.turn])
        for index in range(game.frontier.count):
            fit = fitting(&box.matcher, &box.table, game.frontier.slots[index])
            while fit:
                moves[count] = placement(box, game.frontier.slots[index], fit)
                count += 1
                fit &= fit - 1
        if count:
            return count
    else:
        for source in range(RESERVE + 1):
            for receiver in range(game.players):
                if receiver != game.turn and can_give(box, game, source):
                    moves[count] = Move(source, receiver, 0, 0)
                    count += 1
    moves[count] = no_move()
    return count + 1


cdef inline void add_to_reserve(Game* game, Seat* seat, uint8_t tile) noexcept nogil:
    if has_reserve(seat):
        game.under[seat.bottom] = tile
    else:
        seat.top = tile
    seat.bottom = tile
    seat.left += 1


cdef inline uint8_t _take(Game* game, Seat* seat, int source) noexcept nogil:
    cdef uint8_t tile
    seat.left -= 1
    if source == RESERVE:
        tile = seat.top
        seat.top = game.under[tile]
    else:
        tile = seat.hand[source]
        seat.held -= 1
        seat.hand[source] = seat.hand[seat.held]
        seat.promise[source] = seat.promise[seat.held]
    return tile


cdef inline void _refill(Game* game, Seat* seat) noexcept nogil:
    cdef int wanted = min(seat.left, <int>HAND_SIZE)
    while seat.held < wanted:
        seat.hand[seat.held] = seat.top
        seat.top = game.under[seat.top]
        seat.held += 1


cdef inline int next_seat(const Game* game, int seat) noexcept nogil:
    return (seat + 1) * (seat + 1 < game.players)


cdef inline void _end_turn(Game* game) noexcept nogil:
    _refill(game, &game.seats[game.turn])
    game.turn = next_seat(game, game.turn)
    game.phase = OVER if game.passes == game.players else PLACE


cdef inline void _owe(Game* game, int gifts) noexcept nogil:
    game.phase, game.gifts = GIFT, gifts
    if not game.seats[game.turn].left:
        game.phase = OVER
    elif not gifts:
        _end_turn(game)


cdef inline void leave_hand(Game* game, Move move) noexcept nogil:
    """All that a placement does, except to the table."""
    _take(game, &game.seats[game.turn], move.source)
    game.passes = 0
    if move.earned and game.refills_after_placing:  # With no gifts, the turn's end refills.
        _refill(game, &game.seats[game.turn])
    _owe(game, move.earned)


cdef inline void place(Box* box, Game* game, Move move, int* slots) noexcept nogil:
    """The frontier moves to ``slots``, as in ``lay``."""
    lay(&box.table, &game.frontier, move.target, move.way, slots)
    leave_hand(game, move)


cdef inline void give(Game* game, int source, int receiver) noexcept nogil:
    add_to_reserve(game, &game.seats[receiver], _take(game, &game.seats[game.turn], source))
    _refill(game, &game.seats[receiver])
    if game.phase == OPENING_GIFT:
        game.phase = PLACE
    else:
        _owe(game, game.gifts - 1)


cdef inline void decline(Game* game) noexcept nogil:
    if game.phase == OPENING_GIFT:
        game.phase = PLACE
    else:
        game.passes += game.phase == PLACE
        _end_turn(game)


cdef inline void give_or_pass(Game* game, Move move) noexcept nogil:
    if move.source == PASS:
        decline(game)
    else:
        give(game, move.source, move.target)


cdef void play(Box* box, Game* game, Move move, int* slots) noexcept nogil:
    if game.phase == PLACE and move.source != PASS:
        place(box, game, move, slots)
    else:
        give_or_pass(game, move)


cdef inline int* past_frontier(const Game* game) noexcept nogil:
    """Where the frontier of a copy can go, leaving this game's as it is."""
    return game.frontier.slots + game.frontier.count


cdef inline int fewest_left(const Game* game) noexcept nogil:
    cdef int fewest = MOST_TILES, seat
    for seat in range(game.players):
        fewest = min(fewest, game.seats[seat].left)
    return fewest
