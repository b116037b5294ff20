from libc.stdint cimport int64_t
from libc.stdlib cimport realloc

from omino.core.kernel cimport Dice


cdef inline void* grown(void* memory, size_t size) except NULL nogil:
    cdef void* larger = realloc(memory, size)
    if not larger:
        with gil:
            raise MemoryError
    return larger


cdef class Stepper:
    cdef int players
    cdef int mover  # -1 once the game is over.
    cdef int numbered, observed  # How many actions there are, and numbers in an observation.
    cdef int* legal  # In rising order.
    cdef int count, room  # Of those.
    cdef dict written  # The moves of this position that have been asked for, by action.
    cdef dict counted

    # Each game writes these. The first two end by listing the legal actions, and set ``mover``.
    cdef int deal(self, Dice* dice) except -1 nogil
    cdef int apply(self, int action) except -1 nogil
    cdef void observe(self, int seat, float* zeros) noexcept nogil
    cdef int score(self, int seat) noexcept nogil
    cdef bint is_first(self, int seat) noexcept nogil
    cdef Stepper twin(self)
    cdef object write(self, int action)
    cdef int64_t order(self, int action) noexcept
    cdef list worths(self, list actions)
    cdef int count_events(self, int action) except -1

    cdef int begin(self, int players, int numbered, int observed) except -1
    cdef int make_room(self, int actions) except -1 nogil
    cdef int checked(self, object action) except -1
    cdef object move_of(self, int action)
    cdef list listed(self)
    cdef int find(self, object move) except -2
    cdef int note(self, str event) except -1
