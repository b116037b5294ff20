# Between the kernel's numbers and the tiles and moves of the readable rules.

cdef Way read_way(str tile, bint upright) except 0:
    """The way of a tile as it lies. An upright tile is a flat one turned a quarter clockwise."""
    cdef str letters = tile.replace("/", "")
    cdef int size = len(letters), across = size // (tile.count("/") + 1), cell
    cdef Way way = 0
    if upright:
        letters = "".join([letters[cell::across] for cell in range(across - 1, -1, -1)])
    for cell in range(size):
        way |= <Way>1 << 8 * cell + <int>COLOURS.index(letters[cell])
    return way


@lru_cache(maxsize=4096)
def _way_of(str tile, bint upright):
    return read_way(tile, upright)


cdef Way turned_round(Way way, int size) noexcept:
    cdef Way turned = 0
    cdef int cell
    for cell in range(size):
        turned = turned << 8 | way >> 8 * cell & 255
    return turned


cdef str write_way(const Table* table, Way way, bint upright):
    cdef int width = table.width, size = table.size, cell
    cdef str letters = "".join([COLOURS[lowest_bit(way >> 8 * cell)] for cell in range(size)])
    if upright:
        return "/".join([letters[cell::width][::-1] for cell in range(width)])
    return "/".join([letters[cell : cell + width] for cell in range(0, size, width)])


cdef int lay_placement(Table* table, Frontier* frontier, object laid) except -1:
    cdef Spot spot = Spot(laid.x, laid.y, laid.tile.count("/") >= table.height)
    cdef Way way = _way_of(laid.tile, spot.upright)
    spot.x += spot.upright * (table.height - 1)
    lay(table, frontier, slot_at(table, spot), way, frontier.slots)
    return 0


cdef int open_origin(Table* table, Frontier* frontier) except -1:
    """The first tile has its top-left cell at 0,0, flat or upright."""
    frontier.slots[0] = slot_at(table, Spot(0, 0, False))
    frontier.slots[1] = slot_at(table, Spot(table.height - 1, 0, True))
    frontier.count = 2
    return 0


cdef inline Spot corner_of(const Table* table, int slot) noexcept:
    """The top-left cell of a slot, by which the rules place a tile."""
    cdef Spot spot = spot_of(table, slot)
    spot.x -= spot.upright * (table.height - 1)
    return spot


cdef object write_move(const Box* box, const Game* game, Move move):
    cdef const Table* table = &box.table
    cdef Spot spot
    if move.source == PASS:
        return notation.PASS
    if move.source == RESERVE:
        return notation.Gift(None, move.target)
    if game.phase != PLACE:
        name = write_way(table, box.ways[game.seats[game.turn].hand[move.source]][0], False)
        return notation.Gift(name, move.target)
    spot = corner_of(table, move.target)
    return notation.Placement(write_way(table, move.way, spot.upright), spot.x, spot.y)
