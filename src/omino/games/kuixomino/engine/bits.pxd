"""Sets of squares as 64-bit words.

A square is ``8 * (line + 1) + file``, both from 0. So each line is a byte, the other half of a
domino is ``square ^ 1``, and an empty byte lies beyond each start line. North is toward line 6.
"""

from libc.stdint cimport uint64_t

ctypedef uint64_t Bits

cdef extern from *:
    # A .pxd has no other way to name a constant of 64 bits.
    const Bits SQUARES "0x003F3F3F3F3F3F00ULL"
    const Bits LEFT_HALVES "0x0015151515151500ULL"
    const Bits END_DOMINOES "0x0033333333333300ULL"
    const Bits COLUMN_AB "0x0003030303030300ULL"
    const Bits RIM "0x003F333333333F00ULL"
    const Bits LINE_1 "0x0000000000003F00ULL"
    const Bits LINE_6 "0x003F000000000000ULL"
    const Bits BEYOND "0x3F0000000000003FULL"


cdef inline Bits bit(int square) noexcept nogil:
    return <Bits>1 << square


cdef inline bint has(Bits squares, int square) noexcept nogil:
    return squares >> square & 1


cdef inline Bits line_of(int square) noexcept nogil:
    return <Bits>63 << (square & 56)


cdef inline Bits start_line(int seat) noexcept nogil:
    return LINE_1 << 40 * seat


cdef inline int lines_from_start(int seat, int square) noexcept nogil:
    return ((square >> 3) ^ 7 * seat) - 1


cdef inline Bits other_halves(Bits squares) noexcept nogil:
    return (squares & LEFT_HALVES) << 1 | squares >> 1 & LEFT_HALVES


cdef inline Bits upside_down(Bits squares) noexcept nogil:
    """Line 1 for line 6, and so on. Compilers know this as a single instruction."""
    squares = squares >> 32 | squares << 32
    squares = squares >> 16 & 0x0000FFFF0000FFFFULL | (squares & 0x0000FFFF0000FFFFULL) << 16
    return squares >> 8 & 0x00FF00FF00FF00FFULL | (squares & 0x00FF00FF00FF00FFULL) << 8


cdef inline int from_rules(int square) noexcept nogil:
    return 8 * (square // 6 + 1) + square % 6


cdef inline int to_rules(int square) noexcept nogil:
    return 6 * ((square >> 3) - 1) + (square & 7)
