# The kernel's table, with room for only the sheets in use, so that many games fit in memory.

cdef struct Sheets:
    Table table
    Frontier frontier
    int sheet_room, slot_room


cdef Sheets* open_sheets(int width, int height, bint inner_runs, int x, int y) except NULL nogil:
    cdef Sheets* sheets = <Sheets*>malloc(sizeof(Sheets))
    if not sheets:
        with gil:
            raise MemoryError
    sheets.frontier, sheets.sheet_room, sheets.slot_room = Frontier(NULL, 0), 1, 0
    open_table(&sheets.table, width, height, inner_runs, 0, x, y)
    return sheets


cdef void close_sheets(Sheets* sheets) noexcept nogil:
    if sheets:
        close_table(&sheets.table)
        free(sheets.frontier.slots)
        free(sheets)


cdef inline int _grow(void** memory, size_t size) except -1 nogil:
    cdef void* larger = realloc(memory[0], size)
    if not larger:
        with gil:
            raise MemoryError
    memory[0] = larger
    return 0


cdef int slot_for(Sheets* sheets, Lying tile) except -1 nogil:
    """The slot of a tile, with room made for all that laying it there needs."""
    cdef Table* table = &sheets.table
    cdef bint upright = tile.rotation >> 1
    cdef Spot spot = Spot(tile.x + upright * (table.height - 1), tile.y, upright)
    cdef unsigned column = spot.x - table.left[0] - REACH, row = spot.y - table.top[0] - REACH
    if max(column, row) >= CORE - 2 * REACH and table.sheets + 4 > sheets.sheet_room:
        _grow(<void**>&table.colours, (table.sheets + 4) * SHEET)
        _grow(<void**>&table.contacts, (table.sheets + 4) * SHEET)
        sheets.sheet_room = table.sheets + 4
    if sheets.frontier.count + SLOTS_PER_TILE > sheets.slot_room:
        _grow(<void**>&sheets.frontier.slots, (sheets.slot_room + 2 * SLOTS_PER_TILE) * sizeof(int))
        sheets.slot_room += 2 * SLOTS_PER_TILE
    return slot_at(table, spot)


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
