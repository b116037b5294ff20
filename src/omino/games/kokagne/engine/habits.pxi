# Quick rules of play. They play the rollouts, and they move when there is no time to search.

cdef enum:
    BATCH = 64
    WORTH_KEEPING = 3  # The gifts that a tile must promise, or an unknown one is as good.
    IN_SIGHT_OF_THE_END = 5  # With so few tiles, one good placement may win.


cdef inline uint64_t _merit(Move move, uint64_t way_index, uint32_t luck) noexcept nogil:
    """Packs a placement so that the highest number is one of those that earn most.

    Ties go by a hash, not by the dice, so that the same luck makes the same choice on two tables
    that differ elsewhere. Rival moves are then compared with less noise.
    """
    cdef uint64_t mixed = (move.way + move.target * 0x9E3779B1ULL + luck) * 0xD1342543DE82EF95ULL
    return <uint64_t>(move.earned + 1) << 56 | mixed >> 44 << 36 | <uint64_t>move.target << 4 | way_index


cdef Move richest_placement(Box* box, Game* game, Seat* seat, uint32_t luck) noexcept nogil:
    """A placement that earns most, or a pass. It notes the promise of each tile of the hand."""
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
                seat.promise[move.source] = max(seat.promise[move.source], move.earned)
                best = max(best, _merit(move, first_way(fit), luck))
                slots[remaining], ways[remaining] = slot, fit & fit - 1
                remaining += ways[remaining] != 0
            found = remaining
    if not best:
        return no_move()
    index = best & 15
    return Move(box.source_of[index], <uint32_t>(best >> 4), box.matcher.ways[index], (best >> 56) - 1)


cdef inline int leader(const Game* game, uint32_t luck) noexcept nogil:
    """The opponent with fewest tiles. With no luck, a tie goes to the one who plays soonest."""
    cdef int seat = game.turn, best = MOST_TILES << 12, wait
    for wait in range(game.players - 1):
        seat = next_seat(game, seat)
        best = min(best, game.seats[seat].left << 11 | (luck >> 5 * wait & 31) << 6 | wait << 3 | seat)
    return best & 7


cdef inline int careful_receiver(const Game* game, bint schemes) noexcept nogil:
    """The leader, or for a schemer the seat that has just played, until the leader is a threat.

    Gifts to the leader keep everyone level, so that an early edge is lost. Gifts heaped on one seat
    take it out of the race, and the others still spend theirs on each other.
    """
    cdef int first = leader(game, 0)
    if schemes and game.seats[first].left > IN_SIGHT_OF_THE_END:
        return (game.turn or game.players) - 1
    return first


cdef inline Move careful_gift(const Game* game, bint schemes) noexcept nogil:
    """Gives the tile of least promise, or from the reserve if the whole hand is worth keeping."""
    cdef const Seat* seat = &game.seats[game.turn]
    cdef int least = MOST_TILES << 3, source
    if has_reserve(seat):
        least = WORTH_KEEPING - 1 << 3 | RESERVE
    elif game.phase == OPENING_GIFT:
        return no_move()
    for source in range(seat.held if game.phase == GIFT else 0):
        least = min(least, seat.promise[source] << 3 | source)
    return Move(least & 7, careful_receiver(game, schemes), 0, 0)


cdef inline Move greedy_gift(const Game* game, uint32_t luck) noexcept nogil:
    """As the baseline gives, in the phase of gifts."""
    cdef const Seat* seat = &game.seats[game.turn]
    cdef int source = RESERVE if has_reserve(seat) else (luck >> 24) * seat.held >> 8
    return Move(source, leader(game, luck), 0, 0)


cdef inline uint32_t more_luck(uint32_t luck) noexcept nogil:
    return (luck ^ luck >> 15) * 0x2C1B3C6DU + 1
