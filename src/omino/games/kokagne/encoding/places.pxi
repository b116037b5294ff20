# Where a tile may go, kept without the kernel's sheets: those of a thousand games fit in no cache.
#
# A game holds only its tiles and its free places. To lay a tile, those near it are painted in a
# window, which is one sheet of the kernel's table, on the stack.

cdef enum:
    WIDEST_WINDOW = 30  # Its radius. With a margin and a tile's length, it is within the sheet.


cdef struct Window:
    Table table
    int x, y, radius  # It serves the tiles whose top-left cell is so near.
    uint8_t colours[SHEET]


cdef struct Place:
    # A free one with enough contacts. Like a way, the first two have a byte for each cell.
    uint64_t once, twice  # The colours that it touches, and those that it touches on two sides.
    int number  # anchor × places + place.
    int16_t x, y
    bint upright


cdef struct Places:
    Place* each  # By rising number.
    int count, room


cdef inline int slot_in(const Window* window, int x, int y, bint upright) noexcept nogil:
    return _slot_in(&window.table, 0, Spot(x + upright * (window.table.height - 1), y, upright))


cdef inline bint serves(const Window* window, int x, int y) noexcept nogil:
    return max(abs(x - window.x), abs(y - window.y)) <= window.radius


cdef void open_window(
    Window* window, Numbering numbering, const Lying* laid, int count, int x, int y, int radius
) noexcept nogil:
    """Its table must have been shaped."""
    cdef int reach = radius + numbering.width + LONGEST_RUN, top = SIDE // 2 - reach - 2, index
    cdef Lying tile
    window.x, window.y, window.radius, window.table.colours = x, y, radius, window.colours
    window.table.left[0], window.table.top[0] = x - CORE // 2, y - CORE // 2
    for index in range(2):
        memset(&window.colours[index * COPY + top * SIDE], 0, (SIDE - 2 * top) * SIDE)
    for index in range(count):
        tile = laid[index]
        if max(abs(tile.x - x), abs(tile.y - y)) <= reach:
            _paint(
                &window.table,
                slot_in(window, tile.x, tile.y, tile.rotation >> 1),
                numbering.ways[tile.name][tile.rotation],
            )


cdef inline bint _read_place(const Table* table, int slot, Place* place) noexcept nogil:
    """Notes what a slot touches, and says whether it is free and has enough contacts."""
    cdef const uint8_t* at = table.colours + slot
    cdef int width = table.width, row = 8 * width
    cdef uint64_t first_row = ~<Way>0 >> 64 - row, covered = word_at(at)
    cdef uint64_t above = word_at(at - SIDE) & first_row
    cdef uint64_t below = word_at(at + table.height * SIDE) & first_row
    cdef uint64_t ends = at[-1] | <uint64_t>at[width] << row - 8
    if table.height == 2:
        covered |= word_at(at + SIDE)
        ends |= (at[SIDE - 1] | <uint64_t>at[SIDE + width] << row - 8) << row
        below <<= row
    place.once, place.twice = above | below | ends, above & below | (above | below) & ends
    return (not covered & first_row) & (
        popcount(above) + popcount(below) + popcount(ends) >= CONTACTS_NEEDED
    )


cdef inline bint suits(const Place* place, Way way) noexcept nogil:
    """Whether it makes two matches, at one cell or at two."""
    cdef uint64_t matched = place.once & way
    return (place.twice & way | matched & matched - 1) != 0


cdef int reserve_places(Places* places, int count) except -1 nogil:
    if count > places.room:
        places.each = <Place*>grown(places.each, (count + 16) * sizeof(Place))
        places.room = count + 16
    return 0


cdef int open_places(Places* places) except -1 nogil:
    """The first tile goes at 0,0, flat or upright, whatever its colours."""
    cdef int upright
    reserve_places(places, 2)
    places.count = 2
    for upright in range(2):
        places.each[upright] = Place(~<Way>0, ~<Way>0, upright, 0, 0, upright)
    return 0


cdef int lay_last(
    Places* places, Window* window, Numbering numbering, const Lying* laid, int count
) except -1 nogil:
    """Those that the last tile covers or touches go, and those beside it are read again."""
    cdef Lying tile = laid[count - 1]
    cdef bint upright = tile.rotation >> 1
    cdef Place found[SLOTS_PER_TILE]
    cdef Place place
    cdef Spot spot
    cdef int fresh = 0, kept = 0, index, at
    reserve_places(places, places.count + numbering.places)
    _paint(
        &window.table,
        slot_in(window, tile.x, tile.y, upright),
        numbering.ways[tile.name][tile.rotation],
    )
    for index in range(places.count if count > 1 else 0):
        place = places.each[kept] = places.each[index]
        kept += not numbering.meets(tile, Spot(place.x, place.y, place.upright))
    for index in range(numbering.places):
        spot = numbering.beside[upright][index]
        spot.x, spot.y = spot.x + tile.x, spot.y + tile.y
        if _read_place(&window.table, slot_in(window, spot.x, spot.y, spot.upright), &place):
            place.x, place.y, place.upright = spot.x, spot.y, spot.upright
            place.number, at = numbering.place_of(laid, spot), fresh
            while at and found[at - 1].number > place.number:
                found[at] = found[at - 1]
                at -= 1
            found[at] = place
            fresh += 1
    places.count = kept + fresh
    while fresh:  # Merged from the end.
        if kept and places.each[kept - 1].number > found[fresh - 1].number:
            kept -= 1
            places.each[kept + fresh] = places.each[kept]
        else:
            fresh -= 1
            places.each[kept + fresh] = found[fresh]
    return 0


cdef void count_runs(const Table* table, int slot, Way way, int* by_worth) noexcept:
    """Adds the runs that a tile would make: the trios at 1, the kintos at 2, the kokas at 3."""
    cdef int direction, dx, dy, step, x, y, new, old
    cdef const uint8_t* first
    cdef uint8_t colour
    for direction in range(4):
        dx, dy = min(direction - 1, 1), direction < 3
        step = dy * SIDE + dx
        for y in range(table.height):
            for x in range(table.width):
                colour, new = _colour_of(table, way, x, y), 1
                if _colour_of(table, way, x - dx, y - dy) != colour:
                    while _colour_of(table, way, x + new * dx, y + new * dy) == colour:
                        new += 1
                    first = table.colours + slot + y * SIDE + x
                    old = _old_run(first, -step, colour)
                    old += _old_run(first + (new - 1) * step, step, colour)
                    by_worth[_worth(old + new)] += old > 0 or table.inner_runs
