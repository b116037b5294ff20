# One possible future: the hidden tiles are dealt, a few turns are played by habit, and the rest of
# the game is guessed from the counts of tiles alone.

cdef enum:
    WHOLE_WIN = 60  # Any number of winners can share it evenly.

cdef extern from *:
    # Sixteen equally likely earnings of a turn, one in each digit: those of the standard set.
    const uint64_t EARNINGS "0x5444333222221111ULL"


cdef struct Hidden:
    # The tiles that the seat to move cannot see.
    int count
    uint8_t tiles[MOST_TILES]


cdef void hide(Hidden* hidden, const Game* game, int tiles) noexcept nogil:
    cdef const Seat* seat = &game.seats[game.turn]
    cdef int tile
    hidden.count = 0
    for tile in range(tiles):
        if not memchr(seat.hand, tile, seat.held):
            hidden.tiles[hidden.count] = tile
            hidden.count += 1


cdef void deal_hidden(Game* game, Hidden* hidden, Dice* dice) noexcept nogil:
    """Fills the other hands and every reserve at random, keeping their sizes."""
    cdef int dealt = 0, number, size, index, pick
    cdef Seat* seat
    for number in range(game.players):
        seat = &game.seats[number]
        size, seat.left = seat.left, seat.held
        for index in range(seat.held if number == game.turn else 0, size):
            pick = dealt + below(dice, hidden.count - dealt)
            hidden.tiles[dealt], hidden.tiles[pick] = hidden.tiles[pick], hidden.tiles[dealt]
            if index < seat.held:
                seat.hand[index] = hidden.tiles[dealt]
            else:
                add_to_reserve(game, seat, hidden.tiles[dealt])
            dealt += 1


cdef int finish_turn(Box* box, Game* game, bint careful, uint32_t luck, int* slots) noexcept nogil:
    """Plays by habit from the placement or the gifts to the end of the turn. Returns the gifts."""
    cdef int given = 0
    cdef Move move
    if game.phase == PLACE:
        play(box, game, richest_placement(box, game, luck), slots)
    while game.phase == GIFT:
        luck = more_luck(luck)
        move = careful_gift(game) if careful else greedy_gift(game, luck)
        give(game, move.source, move.target)
        given += 1
    return given


cdef int share_of_win(const Game* game, int seat) noexcept nogil:
    cdef int fewest = fewest_left(game), winners = 0, other
    for other in range(game.players):
        winners += game.seats[other].left == fewest
    return WHOLE_WIN // winners if game.seats[seat].left == fewest else 0


cdef int race(const Game* start, int me, Dice dice) noexcept nogil:
    """A seat's share of the win when the turns left earn at random, with no table."""
    cdef Game game
    cdef uint32_t luck
    cdef int gifts, _
    if start.phase == OVER:
        return share_of_win(start, me)
    memcpy(game.seats, start.seats, sizeof(game.seats))
    game.players, game.turn = start.players, start.turn
    while True:
        luck = roll(&dice)
        gifts = EARNINGS >> 4 * (luck >> 28) & 15
        if game.seats[game.turn].left <= gifts + 1:
            return WHOLE_WIN if game.turn == me else 0
        game.seats[game.turn].left -= gifts + 1
        for _ in range(gifts):
            game.seats[leader(&game, luck)].left += 1
        game.turn = next_seat(&game, game.turn)
