# Which tiles fit a slot, and the gifts that they earn there.

cdef enum:
    MATCHES_NEEDED = 2
    LONGEST_RUN = 7
    MOST_WAYS = 10  # Of one hand.
    COUNTER = 6  # Bits.

cdef extern from *:
    const uint64_t COUNTER_ONES "0x41041041041041ULL"


cdef struct Matcher:
    # Tries all the ways of a hand at once. Each has a counter in a word, and weights[cell][colour]
    # has a one in the counter of each way with that colour in that cell. So the weights of a slot's
    # neighbours add up to the matches of every way.
    int count
    Way ways[MOST_WAYS]
    uint64_t start, tops
    uint64_t weights[MOST_CELLS][129]


cdef inline void set_ways(
    Matcher* matcher, const Table* table, const Way* ways, int count
) noexcept nogil:
    """The matcher must be all zeros, or as this left it."""
    cdef int way, cell, size = table.size
    cdef Way colours
    for way in range(matcher.count):
        colours = matcher.ways[way]
        for cell in range(size):
            matcher.weights[cell][colours >> 8 * cell & 255] = 0
    for way in range(count):
        colours = matcher.ways[way] = ways[way]
        for cell in range(size):
            matcher.weights[cell][colours >> 8 * cell & 255] += <uint64_t>1 << COUNTER * way
    matcher.count = count
    matcher.tops = COUNTER_ONES >> COUNTER * (MOST_WAYS - count) << COUNTER - 1
    matcher.start = COUNTER_ONES * ((1 << COUNTER - 1) - (MATCHES_NEEDED if table.laid else 0))


cdef inline uint64_t _column(const Matcher* matcher, const uint8_t* at, int cell) noexcept nogil:
    return matcher.weights[cell][at[cell - SIDE]] + matcher.weights[cell][at[cell + SIDE]]


cdef inline uint64_t _block(const Matcher* matcher, const uint8_t* at, int width) noexcept nogil:
    """The weights around a block, but for the two ends of its top row."""
    cdef uint64_t total = matcher.weights[width][at[SIDE - 1]]
    cdef int cell
    for cell in range(width):
        total += matcher.weights[cell][at[cell - SIDE]]
        total += matcher.weights[width + cell][at[cell + 2 * SIDE]]
    return total + matcher.weights[2 * width - 1][at[SIDE + width]]


cdef inline uint64_t fitting(const Matcher* matcher, const Table* table, int slot) noexcept nogil:
    """The top bit of the counter of each way that has enough matches in the slot."""
    cdef const uint8_t* at = table.colours + slot
    cdef int width = table.width, cell
    cdef uint64_t total = matcher.start
    total += matcher.weights[0][at[-1]] + matcher.weights[width - 1][at[width]]
    if table.height == 1:
        total += _column(matcher, at, 0) + _column(matcher, at, 1) + _column(matcher, at, 2)
        if width > 3:
            total += _column(matcher, at, 3)
            for cell in range(4, width):
                total += _column(matcher, at, cell)
    else:
        total += _block(matcher, at, 3) if width == 3 else _block(matcher, at, 4)
    return total & matcher.tops


cdef inline unsigned first_way(uint64_t fit) noexcept nogil:
    """The index in the matcher of the first way that ``fitting`` found."""
    return <unsigned>lowest_bit(fit) // <unsigned>COUNTER


cdef inline int _block_matches(const uint8_t* at, Way way, int width) noexcept nogil:
    cdef int row = 8 * width
    cdef uint64_t ends = at[-1] | <uint64_t>at[width] << row - 8
    cdef uint64_t sides = word_at(at - SIDE) & ~(~<Way>0 << row) | word_at(at + 2 * SIDE) << row
    ends |= (at[SIDE - 1] | <uint64_t>at[SIDE + width] << row - 8) << row
    return popcount(sides & way) + popcount(ends & way)


cdef inline bint fits(const Table* table, int slot, Way way) noexcept nogil:
    """Whether one way has enough matches in a free slot."""
    cdef const uint8_t* at = table.colours + slot
    cdef int width = table.width, matches
    cdef uint64_t ends
    if table.height == 1:
        ends = word_at(at - 1) | word_at(at + 1)  # The slot's own cells are empty.
        matches = popcount(word_at(at - SIDE) & way) + popcount(word_at(at + SIDE) & way)
        matches += popcount(ends & way)
    else:
        matches = _block_matches(at, way, 3) if width == 3 else _block_matches(at, way, 4)
    return matches >= MATCHES_NEEDED


cdef inline int _worth(int length) noexcept nogil:
    """A trio earns one gift, a kinto two and a koka three."""
    return (length >> 1) * (length & (length <= LONGEST_RUN))


cdef inline int _old_run(const uint8_t* cell, int step, uint8_t colour) noexcept nogil:
    """How many cells of a colour follow this one. Seven are already too many for any run."""
    cdef int length = 0
    while length < LONGEST_RUN and cell[(length + 1) * step] == colour:
        length += 1
    return length


cdef inline uint8_t _colour_of(const Table* table, Way way, int x, int y) noexcept nogil:
    if 0 <= x < table.width and 0 <= y < table.height:
        return <uint8_t>(way >> 8 * (y * table.width + x))
    return 0


cdef int _walk_runs(const Table* table, int slot, Way way, int dx, int dy) noexcept nogil:
    """The gifts of the runs in one direction, cell by cell, for any shape."""
    cdef int step = dy * SIDE + dx, gifts = 0, x, y, new, old
    cdef const uint8_t* first
    cdef uint8_t colour
    for y in range(table.height):
        for x in range(table.width):
            colour = _colour_of(table, way, x, y)
            if _colour_of(table, way, x - dx, y - dy) == colour:
                continue  # This run is counted from its first new cell.
            new = 1
            while _colour_of(table, way, x + new * dx, y + new * dy) == colour:
                new += 1
            first = table.colours + slot + y * SIDE + x
            old = _old_run(first, -step, colour) + _old_run(first + (new - 1) * step, step, colour)
            gifts += _worth(old + new) if old or table.inner_runs else 0
    return gifts


cdef int _walk_across(const uint8_t* cell, Way way, int step) noexcept nogil:
    """The gifts of the runs that cross a bar in one direction, however long they are."""
    cdef int gifts = 0
    cdef uint8_t colour
    while way:
        colour = <uint8_t>way
        gifts += _worth(_old_run(cell, -step, colour) + 1 + _old_run(cell, step, colour))
        cell += 1
        way >>= 8
    return gifts


cdef inline int _crossing_runs(const Table* table, int slot, Way way, int dx) noexcept nogil:
    """The gifts of the runs that cross a bar in one direction. All its cells walk out together."""
    cdef const uint8_t* at = table.colours + slot
    cdef int step = SIDE + dx
    cdef uint64_t up1 = way & word_at(at - step), down1 = way & word_at(at + step)
    cdef uint64_t up2 = up1 & word_at(at - 2 * step), down2 = down1 & word_at(at + 2 * step)
    cdef uint64_t up3 = up2 & word_at(at - 3 * step), down3 = down2 & word_at(at + 3 * step)
    if up3 & word_at(at - 4 * step) | down3 & word_at(at + 4 * step):
        return _walk_across(at, way, step)
    # Two, four or six old cells earn half their number.
    cdef uint64_t even = ~(up1 ^ up2 ^ up3 ^ down1 ^ down2 ^ down3)
    return (
        popcount(even & (up1 | down1))
        + popcount(even & (up3 | down3 | up2 & down2))
        + popcount(up3 & down3)
    )


cdef inline int _end_runs(const Table* table, int slot, Way way) noexcept nogil:
    """The gifts of the runs along a bar: only those through its ends can hold an old cell."""
    cdef const uint8_t* at = table.colours + slot
    cdef int width = table.width
    cdef uint64_t head = ONES * (way & 255), tail = ONES * (way >> 8 * (width - 1))
    cdef int before = 7 - (highest_bit(word_at(at - 8) ^ head | 1) >> 3)
    cdef int after = lowest_bit(word_at(at + width) ^ tail | <uint64_t>1 << 63) >> 3
    if way == head & table.full:
        return _worth(before + width + after) if before + after else 0
    cdef int leading = lowest_bit(way ^ head) >> 3
    cdef int trailing = width - 1 - (highest_bit((way ^ tail) & table.full) >> 3)
    return _worth(before + leading) * (before > 0) + _worth(after + trailing) * (after > 0)


cdef inline int gifts_earned(const Table* table, int slot, Way way) noexcept nogil:
    """What a tile would earn in a slot, before it is laid."""
    if table.plain_bars:
        return (
            _end_runs(table, slot, way)
            + _crossing_runs(table, slot, way, -1)
            + _crossing_runs(table, slot, way, 0)
            + _crossing_runs(table, slot, way, 1)
        )
    cdef int gifts = _walk_runs(table, slot, way, 1, 0), dx
    for dx in range(-1, 2):
        if table.height == 1:
            gifts += _walk_across(table.colours + slot, way, SIDE + dx)
        else:
            gifts += _walk_runs(table, slot, way, dx, 1)
    return gifts


cdef inline int gifts_in_rows(const Table* table, int slot, Way way) noexcept nogil:
    """The same without the diagonal runs."""
    return _walk_runs(table, slot, way, 1, 0) + _walk_runs(table, slot, way, 0, 1)
