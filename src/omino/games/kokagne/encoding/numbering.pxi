# The action numbers and the layout of an observation, for a set of tiles and a number of players.
#
# The table has no border, so a placement is numbered from its *anchor*, the earliest-laid tile that
# it touches. A *name* here is a place among the set's sorted names, and a *rotation* is
# 2 × upright + direction, where direction 0 is the way round that comes first in the alphabet.

cdef enum:
    PASS_ACTION = 0
    FIRST_GIFT = 1
    LONGEST = 6  # Side of a tile.
    SPAN = 2 * LONGEST + 1
    OVERLAPS = 255
    PER_PLACE = 2 * HAND_SIZE

#: A koka in each of the four directions.
MOST_GIFTS_A_CELL = 12


cdef struct Lying:
    int16_t x, y  # Its top-left cell. No position reaches past 12,000.
    uint8_t name, rotation


cdef struct Layout:
    # Where each piece of an observation begins.
    int table, corners, upright, hand, unseen, hand_sizes, reserve_sizes, seat, turn, phase
    int gifts, passes, end


@cython.final
cdef class Numbering:
    """Immutable, and shared by the steppers of a scheme."""

    cdef readonly int actions
    cdef readonly tuple pieces
    cdef tuple tiles
    cdef list texts  # By 4 × name + rotation.
    cdef dict numbers  # The reverse.
    cdef int players, capacity, names, width, height, first_placement, places, face
    cdef Layout at
    cdef uint8_t in_order[MOST_TILES]  # The name of each tile of the set.
    cdef Way ways[MOST_TILES][4]
    cdef uint8_t marks[MOST_TILES][4][MOST_CELLS]  # The ones in an observation of its face.
    # The places beside a flat anchor and an upright one, and their numbers from 1 by dy and dx.
    cdef Spot beside[2][SLOTS_PER_TILE]
    cdef uint8_t place_at[2][2][SPAN + 1][SPAN + 1]  # With a last row and column of zeros.

    def __init__(self, tiles, int players):
        cdef int index
        self.tiles, self.players, self.capacity = tuple(sorted(tiles)), players, len(tiles)
        if self.capacity > MOST_TILES or players > MOST_SEATS:
            raise ValueError("the game is larger than the rules allow")
        self.width, self.height = shape_of(tiles[0])
        names = sorted(set(tiles))
        colours = [colour for colour in COLOURS if colour in "".join(names)]
        self.names, self.face = len(names), self.width * self.height * len(colours)
        self._number_tiles(names, colours)
        for index in range(self.capacity):
            self.in_order[index] = self.numbers[self.tiles[index]] // 4
        self._number_places(False)
        self._number_places(True)
        self.first_placement = FIRST_GIFT + (HAND_SIZE + 1) * players
        self.actions = self.first_placement + (self.capacity - 1) * self.places * PER_PLACE
        self._lay_out(len(colours))

    def __reduce__(self):
        return Numbering, (self.tiles, self.players)

    cdef int _number_tiles(self, list names, list colours) except -1:
        cdef int number, cell
        self.texts, self.numbers = [], {}
        for name in names:
            ways = rotations(name)
            self.texts += ways if len(ways) == 4 else (ways[0], ways[0], ways[1], ways[1])
        for number, text in enumerate(self.texts):
            self.numbers.setdefault(text, number)
            self.ways[number >> 2][number & 3] = read_way(text, number & 2)
            for cell, colour in enumerate(text.replace("/", "")):
                self.marks[number >> 2][number & 3][cell] = (
                    cell * len(colours) + colours.index(colour)
                )
        return 0

    cdef void _number_places(self, bint anchor_upright) noexcept:
        """Those that share an edge with the anchor: flat, then upright, each by y and then x."""
        cdef int[2] sides = [self.width, self.height]
        cdef int right = sides[anchor_upright], bottom = sides[1 - anchor_upright], upright, x, y
        cdef int left, top
        cdef uint8_t* number
        self.places = 0
        for upright in range(2):
            left, top = -sides[upright], -sides[1 - upright]
            for y in range(top, bottom + 1):
                for x in range(left, right + 1):
                    number = &self.place_at[anchor_upright][upright][y + LONGEST][x + LONGEST]
                    if left < x < right and top < y < bottom:
                        number[0] = OVERLAPS
                    elif left < x < right or top < y < bottom:
                        self.beside[anchor_upright][self.places] = Spot(x, y, upright)
                        self.places += 1
                        number[0] = self.places

    cdef int _lay_out(self, int colours) except -1:
        count, cells, seats = self.capacity, self.width * self.height, (self.players,)
        self.pieces = (
            Piece("table", (count, cells, colours)),
            Piece("corners", (count, 2), -count * self.width, count * self.width),
            Piece("upright", (count,)),
            Piece("hand", (HAND_SIZE, cells, colours)),
            Piece("unseen", (self.names,), 0, count),
            Piece("hand_sizes", seats, 0, HAND_SIZE),
            Piece("reserve_sizes", seats, 0, count),
            Piece("seat", seats),
            Piece("turn", seats),
            Piece("phase", (len(PHASES),)),
            Piece("gifts", (1,), 0, MOST_GIFTS_A_CELL * cells),
            Piece("passes", (1,), 0, self.players),
        )
        starts = accumulate([prod(piece.shape) for piece in self.pieces], initial=0)
        self.at = dict(zip([*[piece.name for piece in self.pieces], "end"], starts))
        return 0

    cdef inline int _place_at(self, Lying tile, Spot spot) noexcept nogil:
        cdef unsigned column = min(<unsigned>(spot.x - tile.x + LONGEST), <unsigned>SPAN)
        cdef unsigned row = min(<unsigned>(spot.y - tile.y + LONGEST), <unsigned>SPAN)
        return self.place_at[tile.rotation >> 1][spot.upright][row][column]

    cdef inline bint meets(self, Lying tile, Spot spot) noexcept nogil:
        """Whether a tile covers or touches the place with this top-left cell."""
        return self._place_at(tile, spot) != 0

    cdef inline int place_of(self, const Lying* laid, Spot spot) noexcept nogil:
        """``anchor × places + place``, for a free place that touches a tile."""
        cdef int anchor = 0
        while not self.meets(laid[anchor], spot):
            anchor += 1
        return anchor * self.places + self._place_at(laid[anchor], spot) - 1

    cdef inline Spot corner_of(self, const Lying* laid, int count, int place) noexcept nogil:
        """The reverse."""
        if not count:
            return Spot(0, 0, place)
        cdef const Lying* anchor = &laid[place // self.places]
        cdef Spot step = self.beside[anchor.rotation >> 1][place % self.places]
        return Spot(anchor.x + step.x, anchor.y + step.y, step.upright)

    cdef inline void mark(self, float* face, int name, int rotation) noexcept nogil:
        cdef int cell
        for cell in range(self.width * self.height):
            face[self.marks[name][rotation][cell]] = 1
