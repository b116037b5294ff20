"""What the kernels of all games share: bit counts, seeded dice, and a meter of the budget.

Everything here is inline, so there is no module to import at run time.
"""

from libc.math cimport INFINITY
from libc.stdint cimport INT64_MAX, int64_t, uint32_t, uint64_t


cdef extern from "intrinsics.h" nogil:
    int popcount "omino_popcount"(uint64_t bits)
    int lowest_bit "omino_lowest_bit"(uint64_t bits)  # Undefined for 0, as is highest_bit.
    int highest_bit "omino_highest_bit"(uint64_t bits)
    void prefetch "omino_prefetch"(const void* address)
    double now "omino_now"()  # Seconds on a monotonic clock.


cdef extern from "Python.h":
    # Declared without `except`, so that the exception stays pending while a search unwinds.
    int check_signals "PyErr_CheckSignals"()


cdef inline uint64_t scramble(uint64_t bits) noexcept nogil:
    """SplitMix64's finaliser: each bit of the result depends on every bit given."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef struct Dice:
    uint64_t state


cdef inline Dice seeded(uint64_t seed) noexcept nogil:
    cdef Dice dice
    dice.state = scramble(seed + 0x9E3779B97F4A7C15ULL)
    return dice


cdef inline uint32_t roll(Dice* dice) noexcept nogil:
    """32 random bits: the top half of a 64-bit congruential generator."""
    dice.state = dice.state * 0xD1342543DE82EF95ULL + 1
    return <uint32_t>(dice.state >> 32)


cdef inline int below(Dice* dice, uint32_t count) noexcept nogil:
    """From 0 to ``count - 1``. No result is favoured by more than ``count`` in 2**32."""
    return <int>(<uint64_t>roll(dice) * count >> 32)


cdef struct Meter:
    int64_t nodes  # Spent so far.
    int64_t most_nodes
    int64_t next_look  # The count at which the limits are looked at again.
    int64_t stride
    double deadline
    double next_poll
    bint stopped
    bint interrupted


cdef inline int start_meter(Meter* meter, object nodes, object seconds, int64_t stride) except -1:
    """Starts the clock. Either limit may be None.

    The clock is read every ``stride`` nodes, which should take about a tenth of a millisecond.
    """
    cdef double started = now()
    meter.nodes = meter.next_look = 0
    meter.most_nodes = INT64_MAX if nodes is None else <int64_t>nodes
    meter.stride = stride
    meter.deadline = INFINITY if seconds is None else started + <double>seconds
    meter.next_poll = started + 0.03
    meter.stopped = meter.interrupted = False
    return 0


cdef inline bint spend(Meter* meter, int64_t nodes) noexcept nogil:
    """Counts these nodes, and says whether to stop. Once it says so, it always does."""
    meter.nodes += nodes
    return meter.nodes >= meter.next_look and _look(meter)


cdef inline bint _look(Meter* meter) noexcept nogil:
    cdef double moment
    if meter.stopped:
        return True
    moment = now()
    meter.stopped = meter.nodes >= meter.most_nodes or moment >= meter.deadline
    # Waiting for the GIL can take milliseconds, which a search near its deadline cannot spare.
    if not meter.stopped and meter.next_poll <= moment < meter.deadline - 0.03:
        meter.next_poll = moment + 0.03
        with gil:
            meter.stopped = meter.interrupted = check_signals() != 0
    if not meter.stopped:
        meter.next_look = min(meter.nodes + meter.stride, meter.most_nodes)
    return meter.stopped


cdef inline int raise_if_interrupted(const Meter* meter) except -1:
    """Call it first on taking the GIL back: it raises what a signal handler did, as on Ctrl-C."""
    return -1 if meter.interrupted else 0
