# Perft, and uniformly random games.

cdef enum:
    DEEPEST_PERFT = 64
    BLIND_TRIES = 64


cdef int64_t perft(Box* box, const Game* game, int depth, Meter* meter) noexcept nogil:
    """Returns -1 if it is interrupted or out of memory."""
    cdef int count = count_moves(box, game), laid = box.table.laid, index
    cdef int64_t total = 0, deeper
    cdef Game after
    if depth <= 1 or not count:
        return count if depth else 1
    if spend(meter, count):
        return -1
    cdef Move* moves = <Move*>malloc(count * sizeof(Move))
    if not moves:
        return -1
    for index in range(list_moves(box, game, moves)):
        after = game[0]
        play(box, &after, moves[index], past_frontier(game))
        deeper = perft(box, &after, depth - 1, meter)
        lift_down_to(&box.table, laid)
        if deeper < 0:
            total = -1
            break
        total += deeper
    free(moves)
    return total


cdef Move _draw_from_all(Box* box, const Game* game, uint64_t rolled) noexcept nogil:
    cdef int count = count_placements(box, game), skipped = rolled * count >> 32, index
    cdef uint64_t fit
    for index in range(game.frontier.count if count else 0):
        fit = fitting(&box.matcher, &box.table, game.frontier.slots[index])
        while fit:
            if not skipped:
                return placement(box, game.frontier.slots[index], fit)
            skipped -= 1
            fit &= fit - 1
    return no_move()


cdef bint _has_twins(const Box* box) noexcept nogil:
    """Whether any way occurs twice. The numbers that no tile has come last, and are all zeros."""
    cdef int tile = 0, other
    while tile < MOST_TILES and box.ways[tile][0]:
        for other in range(tile):
            if box.ways[other][0] == box.ways[tile][0]:
                return True
        if box.ways[tile][0] == box.ways[tile][1]:
            return True
        tile += 1
    return False


cdef inline Move _draw_placement(Box* box, const Game* game, Dice* dice, bint twins) noexcept nogil:
    """Drawing a slot and a way until they fit is as uniform as listing them all, and quicker."""
    cdef const Seat* seat = &game.seats[game.turn]
    cdef const Table* table = &box.table
    cdef Way ways[2 * HAND_SIZE]
    cdef uint64_t lot, pick, count = game.frontier.count
    cdef int slot, source, _
    for source in range(<int>HAND_SIZE):
        memcpy(ways + 2 * source, box.ways[seat.hand[source]], 2 * sizeof(Way))
    for source in range(seat.held if twins else 0):  # A way of no colour fits nowhere.
        ways[2 * source] *= not repeats(box, seat, source)
        ways[2 * source + 1] *= 0 != ways[2 * source] != ways[2 * source + 1]
    for _ in range(BLIND_TRIES if table.laid and count else 0):
        # One roll serves for both: its whole part picks the slot, and its fraction the way.
        lot = roll(dice) * count
        slot, pick = game.frontier.slots[lot >> 32], <uint64_t><uint32_t>lot * seat.held >> 31
        if fits(table, slot, ways[pick]):
            return Move(pick >> 1, slot, ways[pick], gifts_earned(table, slot, ways[pick]))
    return _draw_from_all(box, game, roll(dice))


cdef inline void _give_at_random(const Box* box, Game* game, Dice* dice, bint twins) noexcept nogil:
    cdef const Seat* seat = &game.seats[game.turn]
    cdef unsigned others = game.players - 1, held = seat.held if game.phase == GIFT else 0
    cdef unsigned gifts = (held + has_reserve(seat)) * others, pick, source, receiver
    while True:
        pick = below(dice, gifts + 1)
        if pick == gifts:
            decline(game)
            return
        source, receiver = pick // others, pick % others
        if not twins or source == held or not repeats(box, seat, source):
            receiver += <int>receiver >= game.turn
            give(game, RESERVE if source == held else source, receiver)
            return


cdef void playouts(
    Box* box, const Game* start, int64_t games, Dice dice, Meter* meter, int64_t* firsts
) noexcept nogil:
    """The meter counts the moves."""
    cdef int* slots = past_frontier(start)
    cdef bint twins = _has_twins(box)
    cdef int laid = box.table.laid, moves, seat, fewest
    cdef Game game
    cdef Move move
    while games:
        games -= 1
        game, moves = start[0], 0
        while game.phase != OVER:
            moves += 1
            if game.phase != PLACE:
                _give_at_random(box, &game, &dice, twins)
                continue
            move = _draw_placement(box, &game, &dice, twins)
            if move.source == PASS:
                decline(&game)
            else:
                place(box, &game, move, slots)
        lift_down_to(&box.table, laid)
        fewest = fewest_left(&game)
        for seat in range(game.players):
            firsts[seat] += game.seats[seat].left == fewest
        if spend(meter, moves):
            return
