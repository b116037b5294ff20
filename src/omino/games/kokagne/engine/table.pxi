# The table: the colour of each cell, and the frontier of places where a tile may go.
#
# It has no border, so it is cut into square sheets that are made as tiles come near. A sheet
# repeats a halo of its neighbours' cells, so that all that matters to a place lies at fixed offsets
# from it. Each sheet is kept twice, the second time turned a quarter, so that in one copy or the
# other every tile lies flat. A *slot* is a place for a flat tile: the index of its first cell.

cdef enum:
    MOST_TILES = 240
    MOST_CELLS = 8
    REACH = 12  # A tile matters to no slot farther than this: a tile's length, and a run of seven.
    HALO = 20  # REACH, and the slots that a tile so far out still touches.
    CORE = 80
    SIDE = CORE + 2 * HALO
    COPY = SIDE * SIDE
    SHEET = 2 * COPY
    SLOTS_PER_TILE = 64  # More than can touch any one tile.
    USUAL_OPENED = 12  # A tile seldom opens more slots.
    CONTACTS_NEEDED = 3
    COVERED = 16  # More than the contacts of any slot.
    MOST_MARKS = 16

cdef enum:  # The standard tile's size and Marks. Given as constants, they let loops be unrolled.
    BAR = 4
    BAR_OWN = 4
    BAR_COUNT = 10

# A way is a flat tile, one way round: a byte for each cell, row by row, holding the one bit of its
# colour. Neighbouring cells are read as one little-endian word, and compared with it by AND.
ctypedef uint64_t Way

cdef extern from *:
    const uint64_t ONES "0x0101010101010101ULL"


cdef struct Marks:
    # What a tile adds to the contacts of the slots around it, eight slots in a row at a time.
    # The first `own` rows are in its own copy, the others in the other.
    int own, count
    int offsets[MOST_MARKS]
    uint64_t amounts[MOST_MARKS]


cdef struct Laid:
    int slot
    int sheets  # How many there were before it.


cdef struct Table:
    int width, height, size  # Of a flat tile.
    Way full  # All the bits of a way.
    bint inner_runs
    bint plain_bars  # Bars without inner runs, whose gifts are quickest to count.
    uint8_t* colours
    uint8_t* contacts  # By slot, plus COVERED for each tile that overlaps it.
    Marks marks[2]  # For a tile in each copy.
    int sheets, clean_sheets
    int left[4 * MOST_TILES + 1]  # The coordinates of each sheet's core.
    int top[4 * MOST_TILES + 1]
    int laid
    Laid history[MOST_TILES]


cdef struct Frontier:
    # The free slots with enough contacts.
    int* slots
    int count


cdef struct Spot:
    # Where a slot's first cell is on the players' table. An upright tile has it at its top right.
    int x, y
    bint upright


cdef inline uint64_t word_at(const uint8_t* cells) noexcept nogil:
    cdef uint64_t word = 0
    memcpy(&word, cells, 8)
    return word


cdef inline void add_word(uint8_t* cells, uint64_t amount) noexcept nogil:
    cdef uint64_t word = word_at(cells) + amount
    memcpy(cells, &word, 8)


cdef inline void shape_table(Table* table, int width, int height, bint inner_runs) noexcept nogil:
    """With its colours, all that a table needs to be painted and to count gifts."""
    table.width, table.height, table.size = width, height, width * height
    table.full = ~<Way>0 >> 8 * (MOST_CELLS - table.size)
    table.inner_runs, table.plain_bars = inner_runs, height == 1 and not inner_runs


cdef int open_table(
    Table* table, int width, int height, bint inner_runs, int tiles, int x, int y
) except -1:
    """An empty table with room for so many tiles. Its first sheet is centred on ``x, y``."""
    # A tile needs four sheets at most. Only those that are used are ever touched.
    cdef size_t cells = <size_t>(4 * tiles + 1) * SHEET
    table.colours = <uint8_t*>malloc(cells)
    table.contacts = <uint8_t*>malloc(cells)
    if not table.colours or not table.contacts:
        raise MemoryError
    shape_table(table, width, height, inner_runs)
    table.sheets = table.clean_sheets = table.laid = 0
    _sheet_at(table, x - CORE // 2, y - CORE // 2)
    _plan_marks(&table.marks[0], width, height, 0, 1 - width)
    _plan_marks(&table.marks[1], width, height, 1 - height, 0)
    return 0


cdef void close_table(Table* table) noexcept:
    free(table.colours)
    free(table.contacts)


cdef void _plan_marks(Marks* marks, int width, int height, int left, int top) noexcept:
    """In the other copy the tile stands upright, with its corner so far from its first cell."""
    marks.count = 0
    _plan_copy(marks, width, height, 0, 0, width, height)
    marks.own = marks.count
    _plan_copy(marks, width, height, left, top, height, width)


cdef void _plan_copy(
    Marks* marks, int width, int height, int left, int top, int across, int down
) noexcept:
    cdef int x, y, columns, rows, filled
    cdef uint64_t amount
    for y in range(top - height, top + down + 1):
        filled = 8
        for x in range(left - width, left + across + 1):
            columns = min(x + width, left + across) - max(x, left)
            rows = min(y + height, top + down) - max(y, top)
            amount = COVERED if columns and rows else columns + rows
            if not amount:
                continue
            if filled == 8:
                marks.offsets[marks.count], marks.amounts[marks.count] = y * SIDE + x, 0
                marks.count += 1
                filled = 0
            marks.amounts[marks.count - 1] |= amount << 8 * filled
            filled += 1


cdef int _sheet_at(Table* table, int left, int top) noexcept nogil:
    cdef int sheet
    for sheet in range(table.sheets):
        if table.left[sheet] == left and table.top[sheet] == top:
            return sheet
    sheet = table.sheets
    table.sheets += 1
    table.left[sheet], table.top[sheet] = left, top
    if sheet == table.clean_sheets:
        memset(table.colours + sheet * SHEET, 0, SHEET)
        memset(table.contacts + sheet * SHEET, 0, SHEET)
        table.clean_sheets += 1
    return sheet


cdef inline int _core_start(int coordinate, int first) noexcept nogil:
    """Where the core that holds a coordinate starts, given where the first sheet's does."""
    return coordinate - ((coordinate - first) % CORE + CORE) % CORE


cdef inline int _slot_in(const Table* table, int sheet, Spot spot) noexcept nogil:
    cdef int column = spot.x - table.left[sheet] + HALO, row = spot.y - table.top[sheet] + HALO
    if spot.upright:
        return sheet * SHEET + COPY + (SIDE - 1 - column) * SIDE + row
    return sheet * SHEET + row * SIDE + column


cdef int slot_at(Table* table, Spot spot) noexcept nogil:
    cdef int left = _core_start(spot.x, table.left[0]), top = _core_start(spot.y, table.top[0])
    return _slot_in(table, _sheet_at(table, left, top), spot)


cdef Spot spot_of(const Table* table, int slot) noexcept nogil:
    cdef int sheet = slot // SHEET, row = slot % COPY // SIDE, column = slot % SIDE
    cdef Spot spot
    spot.upright = slot % SHEET >= COPY
    if spot.upright:
        row, column = column, SIDE - 1 - row
    spot.x, spot.y = table.left[sheet] + column - HALO, table.top[sheet] + row - HALO
    return spot


cdef inline bint _inside(unsigned slot, unsigned margin) noexcept nogil:
    """Whether a slot lies at least so far from every edge of its sheet."""
    cdef unsigned row = slot % <unsigned>COPY // <unsigned>SIDE, column = slot % <unsigned>SIDE
    return max(row - margin, column - margin) < SIDE - 2 * margin


cdef inline int _paint(Table* table, unsigned slot, Way way) noexcept nogil:
    """Colours a tile's cells in both copies. Returns where its first cell is in the other one."""
    cdef unsigned cell = slot % <unsigned>COPY, row = cell // <unsigned>SIDE
    cdef int column = cell - row * SIDE, width = table.width, x, y
    cdef bint turned = slot // <unsigned>COPY & 1
    # The second copy's rows are the first's columns, from the right. The sign turns either way.
    cdef int sign = 2 * turned - 1, corner = SIDE - 1 if turned else COPY - SIDE
    cdef int twin = slot - cell - sign * COPY + corner + sign * (column * SIDE - row)
    cdef uint8_t* own = table.colours + slot
    cdef uint8_t* other = table.colours + twin
    if table.size == BAR:
        for x in range(<int>BAR):
            own[x] = other[sign * x * SIDE] = <uint8_t>(way >> 8 * x)
        return twin
    for y in range(table.height):
        for x in range(width):
            own[y * SIDE + x] = other[sign * (x * SIDE - y)] = <uint8_t>way
            way >>= 8
    return twin


cdef inline uint64_t _add_contacts(uint8_t* slots, uint64_t amounts) noexcept nogil:
    """The top bit of each of the eight slots that has just gained enough, and is still free."""
    cdef uint64_t before = word_at(slots) + ONES * (128 - CONTACTS_NEEDED)
    add_word(slots, amounts)
    return (before + amounts) & ~before & (~amounts & ONES * COVERED) << 3


cdef inline uint64_t _add_rows(
    uint8_t* contacts, const Marks* marks, int first, int end
) noexcept nogil:
    """A bit for each slot opened: its place in its row picks the byte, and the row the bit."""
    cdef uint64_t opened = 0
    cdef int at
    for at in range(first, end):
        opened |= _add_contacts(contacts + marks.offsets[at], marks.amounts[at]) >> 7 - at + first
    return opened


cdef inline int* _list_opened(
    uint64_t rows, int slot, const int* offsets, int* opened
) noexcept nogil:
    while rows:
        opened[0] = slot + offsets[lowest_bit(rows) & 7] + (lowest_bit(rows) >> 3)
        opened += 1
        rows &= rows - 1
    return opened


cdef inline int* _mark(Table* table, unsigned slot, Way way, int* opened) noexcept nogil:
    """Puts a tile on one sheet, and appends the slots that it opens."""
    cdef const Marks* marks = &table.marks[slot // <unsigned>COPY & 1]
    cdef int twin = _paint(table, slot, way), own = marks.own
    cdef uint8_t* contacts = table.contacts
    cdef uint64_t here, there
    if table.size == BAR:
        here = _add_rows(contacts + slot, marks, 0, BAR_OWN)
        there = _add_rows(contacts + twin, marks, BAR_OWN, BAR_COUNT)
    else:
        here = _add_rows(contacts + slot, marks, 0, own)
        there = _add_rows(contacts + twin, marks, own, marks.count)
    opened = _list_opened(here, slot, marks.offsets, opened)
    return _list_opened(there, twin, marks.offsets + own, opened)


cdef inline void _remove_rows(
    uint8_t* here, uint8_t* there, const Marks* marks, int own, int count
) noexcept nogil:
    cdef int row
    for row in range(own):
        add_word(here + marks.offsets[row], 0 - marks.amounts[row])
    for row in range(own, count):
        add_word(there + marks.offsets[row], 0 - marks.amounts[row])


cdef inline void _erase(Table* table, unsigned slot) noexcept nogil:
    cdef const Marks* marks = &table.marks[slot // <unsigned>COPY & 1]
    cdef uint8_t* there = table.contacts + _paint(table, slot, 0)
    if table.size == BAR:
        _remove_rows(table.contacts + slot, there, marks, BAR_OWN, BAR_COUNT)
    else:
        _remove_rows(table.contacts + slot, there, marks, marks.own, marks.count)


cdef int _images(Table* table, int slot, int* images) noexcept nogil:
    """Lists a slot as each sheet within its reach sees it, and returns how many those are."""
    cdef Spot spot = spot_of(table, slot)
    cdef int count = 0, left, top = _core_start(spot.y - REACH, table.top[0])
    while top <= spot.y + REACH:
        left = _core_start(spot.x - REACH, table.left[0])
        while left <= spot.x + REACH:
            images[count] = _slot_in(table, _sheet_at(table, left, top), spot)
            count += 1
            left += CORE
        top += CORE
    return count


cdef int* _mark_sheets(Table* table, int slot, Way way, int* opened) noexcept nogil:
    cdef int images[4]
    cdef int found[SLOTS_PER_TILE]
    cdef int image, index
    for image in range(_images(table, slot, images)):
        for index in range(_mark(table, images[image], way, found) - &found[0]):
            if _inside(found[index], HALO):  # A slot in the halo belongs to another sheet.
                opened[0] = found[index]
                opened += 1
    return opened


cdef inline void lay(
    Table* table, Frontier* frontier, int slot, Way way, int* slots
) noexcept nogil:
    """Lays a tile, and moves the frontier to ``slots``, which may be where it is already.

    There must be room for SLOTS_PER_TILE more.
    """
    cdef int opened[SLOTS_PER_TILE]
    cdef int fresh, index, old
    cdef size_t kept = 0
    cdef const int* before = frontier.slots
    cdef const uint8_t* contacts = table.contacts
    table.history[table.laid] = Laid(slot, table.sheets)
    table.laid += 1
    if _inside(slot, HALO + REACH):
        fresh = _mark(table, slot, way, opened) - &opened[0]
    else:
        fresh = _mark_sheets(table, slot, way, opened) - &opened[0]
    for index in range(frontier.count):
        old = slots[kept] = before[index]
        kept += contacts[old] < COVERED
    memcpy(slots + kept, opened, USUAL_OPENED * sizeof(int))  # A fixed size needs no branch.
    if fresh > USUAL_OPENED:
        memcpy(slots + kept, opened, fresh * sizeof(int))
    frontier.slots, frontier.count = slots, kept + fresh


cdef void lift_down_to(Table* table, int laid) noexcept nogil:
    """Takes the last tiles off again."""
    cdef int images[4]
    cdef int slot, image
    while table.laid > laid:
        table.laid -= 1
        slot = table.history[table.laid].slot
        if _inside(slot, HALO + REACH):
            _erase(table, slot)
        else:
            for image in range(_images(table, slot, images)):
                _erase(table, images[image])
            table.sheets = table.history[table.laid].sheets
