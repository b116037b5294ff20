# A whole game on the kernel, for bots that see it only through the readable rules' own views.

cdef enum:
    COORDINATE = 24  # Bits.
    MIDDLE = 1 << COORDINATE - 1

cdef object Placement = notation.Placement, Gift = notation.Gift


cdef struct Listed:
    uint64_t key  # Sorts as the rules list placements: by name, rotation, x and y.
    Move move


cdef void _sort(Listed* listed, int count) noexcept:
    """Shell's sort, which on a few dozen is much quicker than the C library's."""
    cdef int gap = count // 5 + 1, index, place
    cdef Listed moved
    while gap:
        for index in range(gap, count):
            moved, place = listed[index], index
            while place >= gap and listed[place - gap].key > moved.key:
                listed[place] = listed[place - gap]
                place -= gap
            listed[place] = moved
        gap = gap // 5 + (gap > 1 and gap < 5)


cdef class Stepper(Kernel):
    """The ``Stepper`` of core/parts/referee.py.

    A view is made of plain values that its seat may know, and holds nothing of the match.
    """

    cdef readonly list played
    cdef object table, options
    cdef list names  # Of the tiles, by number.
    cdef list lying  # For each tile, its rotations.
    cdef uint8_t by_name[MOST_TILES]
    cdef uint8_t rank[MOST_TILES]  # The reverse of by_name.
    cdef uint8_t rotation[MOST_TILES][4]  # Its index in lying, by 2 × turned round + upright.
    cdef uint8_t laid[MOST_TILES]
    cdef Listed* listed
    cdef tuple placements, earnings  # None until this turn's are listed.

    def __cinit__(self, state):
        cdef int tile, place
        cdef bytes indexes
        self.played, self.table, self.names, self.lying = [], state.table, [], []
        self.options = state.options
        for hand, reserve in zip(state.hands, state.reserves):
            self.names.extend(hand + reserve)
        self.names.extend(state.aside)
        for tile, name in enumerate(self.names):
            lying, indexes = _ways_to_lie(name)
            self.lying.append(lying)
            memcpy(self.rotation[tile], <const char*>indexes, 4)
        for place, tile in enumerate(sorted(range(self.tiles), key=self.names.__getitem__)):
            self.by_name[place], self.rank[tile] = tile, place

    def __dealloc__(self):
        free(self.listed)

    @property
    def to_move(self):
        return None if self.game.phase == OVER else self.game.turn

    @property
    def scores(self):
        return tuple([-self.game.seats[seat].left for seat in range(self.game.players)])

    @property
    def outcome(self):
        return outcome_of(self._left(), self.game.passes)

    def view(self):
        cdef Game* game = &self.game
        cdef const Seat* seats = game.seats
        cdef const Seat* mover = &seats[game.turn]
        cdef int seat, place, tile
        cdef list hand = [], unseen = []
        cdef bint over = game.phase == OVER
        for place in range(self.tiles):
            tile = self.by_name[place]
            if not over and memchr(mover.hand, tile, mover.held):
                hand.append(self.names[tile])
            elif not self.laid[tile]:
                unseen.append(self.names[tile])
        cdef dict facts = {
            "table": self.table,
            "turn": game.turn,
            "phase": PHASES[PLACE if over else game.phase],
            "gifts": game.gifts if game.phase == GIFT else 0,
            "passes": game.passes,
            "options": self.options,
            "seat": None if over else game.turn,
            "hand": None if over else tuple(hand),
            "hand_sizes": tuple([seats[seat].held for seat in range(game.players)]),
            "reserve_sizes": tuple(
                [seats[seat].left - seats[seat].held for seat in range(game.players)]
            ),
            "unseen": tuple(unseen),
            # From here on, what the view would otherwise work out and cache.
            "tiles_left": self._left(),
        }
        if game.phase == PLACE:
            self._list()
            facts["placements"], facts["earnings"] = self.placements, self.earnings
        return made(View, facts)

    def play(self, move):
        cdef list done = []
        if not self._try(move, done):
            # The readable rules read a text, and word every refusal.
            if not self._try(self._listed(self.view().check(move)), done):
                raise RuntimeError(f"the kernel refuses the legal move {move}")
        if self.game.phase == OVER:
            done.extend(ending(self.outcome))
        return tuple(done)

    cdef object _listed(self, move):
        moves = self.view().legal_moves()
        if move not in moves:  # Made by hand, with a coordinate or a seat that is no integer.
            raise IllegalMove(say("unreadable", given=quote(move)))
        return moves[moves.index(move)]

    cdef tuple _left(self):
        return tuple([self.game.seats[seat].left for seat in range(self.game.players)])

    cdef int _list(self) except -1:
        if self.placements is not None:
            return 0
        cdef Game* game = &self.game
        cdef int count = count_placements(&self.box, game), index, found = 0, tile, slot
        cdef uint64_t fit, key
        cdef Move move
        cdef Spot spot
        free(self.listed)
        self.listed = <Listed*>malloc((count + 1) * sizeof(Listed))
        if not self.listed:
            raise MemoryError
        for index in range(game.frontier.count):
            slot = game.frontier.slots[index]
            fit = fitting(&self.box.matcher, &self.box.table, slot)
            while fit:
                move, spot = placement(&self.box, slot, fit), corner_of(&self.box.table, slot)
                tile = game.seats[game.turn].hand[move.source]
                key = self.rotation[tile][2 * (move.way != self.box.ways[tile][0]) + spot.upright]
                key |= self.rank[tile] << 2
                key = (key << COORDINATE | spot.x + MIDDLE) << COORDINATE | spot.y + MIDDLE
                self.listed[found].key, self.listed[found].move = key, move
                found += 1
                fit &= fit - 1
        _sort(self.listed, count)
        self.placements = tuple([self._written(self.listed[index].key) for index in range(count)])
        self.earnings = tuple([self.listed[index].move.earned for index in range(count)])
        return 0

    cdef object _written(self, uint64_t key):
        cdef int way = key >> 2 * COORDINATE, mask = 2 * MIDDLE - 1
        move = blank(<PyTypeObject*>Placement, 0)
        set_frozen(move, "tile", self.lying[self.by_name[way >> 2]][way & 3])
        set_frozen(move, "x", <int>(key >> COORDINATE & mask) - MIDDLE)
        set_frozen(move, "y", <int>(key & mask) - MIDDLE)
        return move

    cdef bint _try(self, move, list done) except -1:
        """Plays a move that is plainly legal, and appends its effects."""
        cdef int index
        if self.game.phase == OVER:
            return False
        if self.game.phase == PLACE:
            self._list()
            for index in range(len(self.placements)):
                if self.placements[index] is move:
                    return self._place(move, self.listed[index].move, done)
            if self.placements:
                return False
        if move is notation.PASS:
            return self._pass(done)
        return self.game.phase != PLACE and type(move) is Gift and self._give(move, done)

    cdef bint _place(self, written, Move move, list done) except -1:
        cdef int turn = self.game.turn
        cdef const Seat* seat = &self.game.seats[turn]
        cdef int kept = seat.held - 1
        self.laid[seat.hand[move.source]] = True
        place(&self.box, &self.game, move, self.game.frontier.slots)
        self.table = made(Placements, {"placements": self.table.placements + (written,)})
        tell_placement(&self.box.table, move, turn, written.tile, done)
        self._tell_refill(turn, kept, done)
        return self._note(written)

    cdef bint _give(self, gift, list done) except -1:
        cdef Game* game = &self.game
        cdef int turn = game.turn, source = RESERVE
        cdef const Seat* seat = &game.seats[turn]
        tile, receiver = gift.tile, gift.receiver
        if type(receiver) is not int or not 0 <= receiver < game.players or receiver == turn:
            return False
        if tile is not None:
            for source in range(seat.held):
                if self.names[seat.hand[source]] == tile:
                    break
            else:
                return False
        if not can_give(&self.box, game, source):
            return False
        cdef int kept = seat.held - (source != RESERVE), held = game.seats[<int>receiver].held
        give(game, source, receiver)
        done.append(_gave(turn, receiver, "reserve" if source == RESERVE else "hand"))
        self._tell_refill(receiver, held, done)
        self._tell_refill(turn, kept, done)
        return self._note(gift)

    cdef bint _pass(self, list done) except -1:
        cdef int turn = self.game.turn, held = self.game.seats[turn].held
        if self.game.phase == PLACE:
            done.append(effects.Passed(turn))
        else:
            done.append(effects.Declined(turn, self.game.gifts or 1))
        decline(&self.game)
        self._tell_refill(turn, held, done)
        return self._note(notation.PASS)

    cdef int _tell_refill(self, int seat, int held, list done) except -1:
        if self.game.seats[seat].held > held:
            done.append(_drew(seat, self.game.seats[seat].held - held))
        return 0

    cdef bint _note(self, move) except -1:
        self.played.append(move)
        self.placements = self.earnings = None
        return True


# These effects are immutable and have few values, so each is made once.
cdef object _gave = cache(effects.Gave), _drew = cache(effects.Drew)


@lru_cache(maxsize=4096)
def _ways_to_lie(str name):
    cdef Way way = read_way(name, False)
    cdef Table table
    table.width, table.height = shape_of(name)
    table.size = table.width * table.height
    return rotations(name), bytes([
        rotations(name).index(write_way(&table, turned, upright))
        for turned in (way, turned_round(way, table.size))
        for upright in (False, True)
    ])
