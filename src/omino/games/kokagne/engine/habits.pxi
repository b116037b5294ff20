# Quick rules of play. They play the rollouts, and they move when there is no time to search.

cdef enum:
    BATCH = 64
    WORTH_KEEPING = 4  # The promise of three gifts. Below it, an unknown tile is as good.


cdef inline uint64_t _merit(Move move, uint64_t way_index, uint32_t luck) noexcept nogil:
    """Packs a placement so that the highest number is one of those that earn most.

    Ties go by a hash, not by the dice, so that the same luck makes the same choice on two tables
    that differ elsewhere. Rival moves are then compared with less noise.
    """
    cdef uint64_t mixed = (move.way + move.target * 0x9E3779B1ULL + luck) * 0xD1342543DE82EF95ULL
    cdef uint64_t earned = move.earned + 1, slot = move.target
    return earned << 56 | mixed >> 44 << 36 | slot << 4 | way_index


cdef Move richest_placement(Box* box, Game* game, uint32_t luck) noexcept nogil:
    """A placement that earns most, or a pass. It notes the promise of each tile of the hand."""
    cdef Seat* seat = &game.seats[game.turn]
    cdef int slots[BATCH]
    cdef uint64_t ways[BATCH]
    cdef int done = 0, count = game.frontier.count, found, remaining, index, slot
    cdef uint64_t fit, best = 0
    cdef Move move
    memset(seat.promise, 0, HAND_SIZE)
    match_hand(box, seat)
    # Whether a slot fits is hard to predict, so those that do are gathered without a branch.
    while done < count:
        found = 0
        while done < count and found < BATCH:
            slot = slots[found] = game.frontier.slots[done]
            fit = ways[found] = fitting(&box.matcher, &box.table, slot)
            found += fit != 0
            done += 1
        while found:
            remaining = 0
            for index in range(found):
                slot, fit = slots[index], ways[index]
                move = placement(box, slot, fit)
                seat.promise[move.source] = max(seat.promise[move.source], move.earned + 1)
                best = max(best, _merit(move, first_way(fit), luck))
                slots[remaining], ways[remaining] = slot, fit & fit - 1
                remaining += ways[remaining] != 0
            found = remaining
    if not best:
        return no_move()
    index = best & 15
    slot = <uint32_t>(best >> 4)
    return Move(box.source_of[index], slot, box.matcher.ways[index], <int>(best >> 56) - 1)


cdef inline int leader(const Game* game, uint32_t luck) noexcept nogil:
    """The opponent with fewest tiles. With no luck, a tie goes to the one who plays soonest."""
    cdef int seat = game.turn, best = INT_MAX, wait, tie
    for wait in range(game.players - 1):
        seat = next_seat(game, seat)
        tie = (luck >> 5 * wait & 31) << 3 | wait
        best = min(best, game.seats[seat].left << 11 | tie << 3 | seat)
    return best & 7


cdef inline int reluctance(const Seat* seat, int source) noexcept nogil:
    """The tile of least promise goes first, and the reserve before a tile worth keeping."""
    return 2 * WORTH_KEEPING - 1 if source == RESERVE else 2 * seat.promise[source]


cdef inline Move careful_gift(const Game* game) noexcept nogil:
    """As a careful player gives, in the phase of gifts."""
    cdef const Seat* seat = &game.seats[game.turn]
    cdef int least = reluctance(seat, RESERVE) << 3 | RESERVE if has_reserve(seat) else INT_MAX
    cdef int source
    for source in range(seat.held):
        least = min(least, reluctance(seat, source) << 3 | source)
    return Move(least & 7, leader(game, 0), 0, 0)


cdef inline Move greedy_gift(const Game* game, uint32_t luck) noexcept nogil:
    """As the baseline gives, in the phase of gifts."""
    cdef const Seat* seat = &game.seats[game.turn]
    cdef int source = RESERVE if has_reserve(seat) else (luck >> 24) * seat.held >> 8
    return Move(source, leader(game, luck), 0, 0)


cdef inline uint32_t more_luck(uint32_t luck) noexcept nogil:
    return (luck ^ luck >> 15) * 0x2C1B3C6DU + 1
