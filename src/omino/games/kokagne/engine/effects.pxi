# The contacts and runs of a placement, as the readable rules tell them and in the same order.

cdef extern from "Python.h":
    object blank "PyType_GenericAlloc"(PyTypeObject* kind, Py_ssize_t items)
    int set_frozen "PyObject_GenericSetAttr"(object owner, object name, object value) except -1


cdef inline object made(object kind, dict fields):
    """A frozen dataclass, whose own constructor would cost more than the rest of a move."""
    instance = blank(<PyTypeObject*>kind, 0)
    set_frozen(instance, "__dict__", fields)
    return instance


cdef struct Patch:
    # A tile that has just been laid, in the unturned copy of its sheet.
    const uint8_t* corner
    int x, y, across, down
    bint inner_runs


cdef object _named_tuple = tuple.__new__
cdef int[4][2] _sides = SIDES
cdef int[4][2] _directions = DIRECTIONS


cdef inline bint _is_new(const Patch* patch, int x, int y) noexcept:
    return 0 <= x < patch.across and 0 <= y < patch.down


cdef inline uint8_t _colour_at(const Patch* patch, int x, int y) noexcept:
    return patch.corner[y * SIDE + x]


cdef inline tuple _cell(const Patch* patch, int x, int y):
    return patch.x + x, patch.y + y


cdef int tell_placement(const Table* table, Move move, int seat, str tile, list done) except -1:
    cdef Spot spot = corner_of(table, move.target)
    cdef int flat = _slot_in(table, move.target // SHEET, Spot(spot.x, spot.y, False))
    cdef Patch patch = Patch(
        table.colours + flat, spot.x, spot.y, table.width, table.height, table.inner_runs
    )
    cdef int way, x, y
    if spot.upright:
        patch.across, patch.down = table.height, table.width
    laid = {"seat": seat, "tile": tile, "x": spot.x, "y": spot.y, "contacts": _contacts(&patch)}
    done.append(made(effects.Laid, laid))
    for way in range(4 if move.earned else 0):
        for y in range(patch.down):
            for x in range(patch.across):
                _tell_run(&patch, x, y, _directions[way][0], _directions[way][1], seat, done)
    return 0


cdef tuple _contacts(const Patch* patch):
    cdef list found = []
    cdef int x, y, side, old_x, old_y
    for y in range(patch.down):
        for x in range(patch.across):
            for side in range(4):
                old_x, old_y = x + _sides[side][0], y + _sides[side][1]
                if _colour_at(patch, old_x, old_y) and not _is_new(patch, old_x, old_y):
                    matches = _colour_at(patch, old_x, old_y) == _colour_at(patch, x, y)
                    contact = _cell(patch, x, y), _cell(patch, old_x, old_y), matches
                    found.append(_named_tuple(Contact, contact))
    return tuple(found)


cdef int _tell_run(const Patch* patch, int x, int y, int dx, int dy, int seat, list done) except -1:
    """The run whose first new cell is this one, if it scores."""
    cdef const uint8_t* cell = patch.corner + y * SIDE + x
    cdef int before = _old_run(cell, -dy * SIDE - dx, cell[0]), step
    cdef int after = _old_run(cell, dy * SIDE + dx, cell[0]), length = before + 1 + after
    if before and _is_new(patch, x - dx, y - dy):
        return 0
    cdef bint inner = not before and _is_new(patch, x + after * dx, y + after * dy)
    if _worth(length) and (patch.inner_runs or not inner):
        run = [_cell(patch, x + step * dx, y + step * dy) for step in range(-before, after + 1)]
        scored = {
            "seat": seat,
            "name": RUN_NAMES[length],
            "colour": COLOURS[lowest_bit(cell[0])],
            "cells": tuple(run),
            "gifts": _worth(length),
        }
        done.append(made(effects.RunScored, scored))
    return 0
