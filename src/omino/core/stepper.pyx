# cython: auto_pickle=False, cdivision=True
"""A game that changes in place and whose moves are numbers: alone, or as one of many."""

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

from omino.core.kernel cimport prefetch

from omino.core.errors import IllegalMove
from omino.text.messages import quote, say

cdef enum:
    ACTION_BITS = 20


cdef void sort(int64_t* numbers, int count) noexcept nogil:
    """Shell's sort, which on a few dozen is much quicker than the C library's."""
    cdef int gap = count // 8 + 1, index, place
    cdef int64_t moved
    while gap:
        for index in range(gap, count):
            moved, place = numbers[index], index
            while place >= gap and numbers[place - gap] > moved:
                numbers[place] = numbers[place - gap]
                place -= gap
            numbers[place] = moved
        gap = gap // 5 + (1 < gap < 5)


cdef class Stepper:
    """What the steppers of all games share. One is for one thread at a time."""

    def __dealloc__(self):
        free(self.legal)

    cdef int deal(self, Dice* dice) except -1 nogil:
        """A new game with the same options, which depends on the dice alone."""

    cdef int apply(self, int action) except -1 nogil:
        """Here and below, the action is legal."""

    cdef void observe(self, int seat, float* zeros) noexcept nogil:
        pass

    cdef int score(self, int seat) noexcept nogil:
        pass

    cdef bint is_first(self, int seat) noexcept nogil:
        """In a finished game, alone or not."""

    cdef Stepper twin(self):
        """A new stepper with all that the game itself holds."""

    cdef object write(self, int action):
        """The move of the readable rules."""

    cdef int64_t order(self, int action) noexcept:
        """Rises as the readable rules list the moves. It is from 0 to 2**43."""

    cdef list worths(self, list actions):
        """To the baseline ``greedy``, which takes one of those that are worth most."""

    cdef int count_events(self, int action) except -1:
        """Notes what the game's ``Tally`` would count of a move that is about to be played."""

    @property
    def to_move(self):
        return None if self.mover < 0 else self.mover

    @property
    def scores(self):
        cdef int seat
        return tuple([self.score(seat) for seat in range(self.players)])

    @property
    def outcome(self):
        return self.state.outcome if self.mover < 0 else None

    @property
    def choices(self):
        return self.count

    @property
    def events(self):
        return dict(self.counted or {})

    def actions(self):
        cdef int index
        return [self.legal[index] for index in range(self.count)]

    def mask(self, int seat):
        cdef bytearray mask = bytearray(self.numbered)
        cdef char* marks = mask
        cdef int index
        for index in range(self.count if seat == self.mover else 0):
            marks[self.legal[index]] = 1
        return mask

    def observation(self, int seat):
        cdef bytearray numbers = bytearray(sizeof(float) * self.observed)
        if not 0 <= seat < self.players:
            raise IndexError(seat)
        self.observe(seat, <float*><char*>numbers)
        return numbers

    def step(self, action):
        self.apply(self.checked(action))
        self.written = None

    def copy(self):
        cdef Stepper twin = self.twin()
        twin.begin(self.players, self.numbered, self.observed)
        twin.make_room(self.count + 1)
        memcpy(twin.legal, self.legal, self.count * sizeof(int))
        twin.mover, twin.count, twin.counted = self.mover, self.count, self.events
        return twin

    def view(self):
        return self.state.view(self.to_move)

    def move(self, action):
        return self.move_of(self.checked(action))

    def action_of(self, move):
        cdef int action = self.find(move)
        if action < 0:  # The readable rules read a text, and word every refusal.
            action = self.find(self.state.view(self.to_move).check(move))
        if action < 0:  # Made by hand, with a coordinate or a seat that is no integer.
            raise IllegalMove(say("unreadable", given=quote(move)))
        return action

    def play(self, move):
        action = self.action_of(move)
        move = self.move_of(action)
        self.count_events(action)
        self.apply(action)
        self.written = None
        return move

    def baseline(self, str name, rng):
        cdef list actions = self.listed(), worths
        if name == "greedy":
            worths = self.worths(actions)
            most = max(worths)
            actions = [action for action, worth in zip(actions, worths) if worth == most]
        return self.move(rng.choice(actions))

    cdef int begin(self, int players, int numbered, int observed) except -1:
        if numbered >> ACTION_BITS:
            raise ValueError("the game has more actions than a stepper allows")
        self.players, self.numbered, self.observed = players, numbered, observed
        return 0

    cdef int make_room(self, int actions) except -1 nogil:
        if actions > self.room:
            self.legal = <int*>grown(self.legal, (actions + 32) * sizeof(int))
            self.room = actions + 32
        return 0

    cdef int checked(self, object action) except -1:
        cdef int index, wanted = action if 0 <= action < self.numbered else -1
        for index in range(self.count):
            if self.legal[index] == wanted:
                return wanted
        raise KeyError(action)

    cdef object move_of(self, int action):
        if self.written is None:
            self.written = {}
        if (move := self.written.get(action)) is None:
            move = self.written[action] = self.write(action)
        return move

    cdef list listed(self):
        """The legal actions, in the order of the readable rules."""
        cdef int64_t* keys = <int64_t*>malloc((self.count + 1) * sizeof(int64_t))
        cdef int index
        if not keys:
            raise MemoryError
        try:
            for index in range(self.count):
                keys[index] = self.order(self.legal[index]) << ACTION_BITS | self.legal[index]
            sort(keys, self.count)
            return [keys[index] & (1 << ACTION_BITS) - 1 for index in range(self.count)]
        finally:
            free(keys)

    cdef int find(self, object move) except -2:
        """The action of a move as the rules list it, else -1."""
        if self.written is not None:
            for action, known in self.written.items():
                if known is move:
                    return action
        if not isinstance(move, str):
            for action in self.actions():
                if type(known := self.move_of(action)) is type(move) and known == move:
                    return action
        return -1

    cdef int note(self, str event) except -1:
        if self.counted is None:
            self.counted = {}
        self.counted[event] = self.counted.get(event, 0) + 1
        return 0


@cython.final
@cython.boundscheck(False)
@cython.wraparound(False)
cdef class Steppers:
    """Steppers of one scheme, moved together without the GIL. Every array has a row for each.

    A game is moved and shown in one visit, so that it is fetched from memory once.
    """

    cdef readonly tuple steppers
    cdef PyObject** each
    cdef Py_ssize_t games, room, size
    cdef int64_t* listed  # The legal actions of all, as last shown.
    cdef int64_t* starts

    def __cinit__(self, steppers):
        cdef Stepper stepper
        self.steppers = tuple(steppers)
        self.size = type(self.steppers[0]).__basicsize__
        self.each = <PyObject**>malloc(len(self.steppers) * sizeof(PyObject*))
        self.starts = <int64_t*>calloc(len(self.steppers) + 1, sizeof(int64_t))
        if not self.each or not self.starts:
            raise MemoryError
        for stepper in self.steppers:
            self.each[self.games] = <PyObject*>stepper
            self.games += 1

    def __dealloc__(self):
        free(self.each)
        free(self.listed)
        free(self.starts)

    def __reduce__(self):
        return Steppers, (self.steppers,)

    def legal(self):
        return bytearray((<char*>self.listed)[: self.starts[self.games] * sizeof(int64_t)])

    def offsets(self):
        return bytearray((<char*>self.starts)[: (self.games + 1) * sizeof(int64_t)])

    def deal(self, uint64_t[::1] dice):
        cdef Py_ssize_t game
        with nogil:
            for game in range(self.games):
                (<Stepper>self.each[game]).deal(<Dice*>&dice[game])

    def show(self, int64_t[::1] to_move, float[:, ::1] observations, int32_t[:, ::1] scores):
        cdef Py_ssize_t game
        with nogil:
            for game in range(self.games):
                to_move[game] = self._show(
                    <Stepper>self.each[game], game, &observations[game, 0], &scores[game, 0]
                )

    def first_refused(self, const int64_t[::1] actions):
        cdef Py_ssize_t game = 0
        with nogil:
            while game < self.games and self._allows(game, actions[game]):
                game += 1
        return game if game < self.games else None

    def step(
        self,
        const int64_t[::1] actions,
        uint64_t[::1] dice,
        float[:, ::1] rewards,
        uint8_t[::1] done,
        int32_t[:, ::1] gains,
        int64_t[::1] to_move,
        float[:, ::1] observations,
        int32_t[:, ::1] scores,
    ):
        cdef Py_ssize_t game
        with nogil:
            for game in range(self.games):
                self._fetch(game + 1)
                done[game] = _step(<Stepper>self.each[game], actions[game], &gains[game, 0])
                if done[game]:
                    _reward(<Stepper>self.each[game], &rewards[game, 0])
                    (<Stepper>self.each[game]).deal(<Dice*>&dice[game])
                to_move[game] = self._show(
                    <Stepper>self.each[game], game, &observations[game, 0], &scores[game, 0]
                )

    def mark_legal(self, uint8_t[:, ::1] masks):
        cdef Py_ssize_t game, index
        with nogil:
            for game in range(self.games):
                for index in range(self.starts[game], self.starts[game + 1]):
                    masks[game, self.listed[index]] = True

    cdef inline void _fetch(self, Py_ssize_t game) noexcept nogil:
        cdef Py_ssize_t byte
        for byte in range(0, self.size if game < self.games else 0, 64):
            prefetch(<const char*>self.each[game] + byte)

    cdef inline bint _allows(self, Py_ssize_t game, int64_t action) noexcept nogil:
        """By halving, with no branch to guess wrong."""
        cdef const int64_t* first = self.listed + self.starts[game]
        cdef int64_t count = self.starts[game + 1] - self.starts[game]
        while count > 1:
            first += (count >> 1) * (first[count >> 1] <= action)
            count -= count >> 1
        return count > 0 and first[0] == action

    cdef inline int _show(
        self, Stepper stepper, Py_ssize_t game, float* observation, int32_t* scores
    ) except -2 nogil:
        """Returns the seat to move."""
        cdef int64_t start = self.starts[game], end = start + stepper.count
        cdef int index
        if end > self.room:
            self.listed = <int64_t*>grown(self.listed, 2 * end * sizeof(int64_t))
            self.room = 2 * end
        for index in range(stepper.count):
            self.listed[start + index] = stepper.legal[index]
        self.starts[game + 1] = end
        memset(observation, 0, stepper.observed * sizeof(float))
        stepper.observe(stepper.mover, observation)
        for index in range(stepper.players):
            scores[index] = stepper.score(index)
        return stepper.mover


cdef inline bint _step(Stepper stepper, int action, int32_t* gains) except -1 nogil:
    """Says whether the game is over."""
    cdef int seat
    for seat in range(stepper.players):
        gains[seat] = -stepper.score(seat)
    stepper.apply(action)
    for seat in range(stepper.players):
        gains[seat] += stepper.score(seat)
    return stepper.mover < 0


cdef inline void _reward(Stepper stepper, float* rewards) noexcept nogil:
    """As ``returns`` of adapters/common.py."""
    cdef int seat, winners = 0, players = stepper.players
    for seat in range(players):
        winners += stepper.is_first(seat)
    for seat in range(players):
        rewards[seat] = (<double>players * stepper.is_first(seat) / winners - 1) / (players - 1)
