# cython: auto_pickle=False, cdivision=True
"""Kuixomino's stepper: the kernel's board, with the numbers of docs/encoding.md."""

cimport cython
from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from omino.core.kernel cimport Dice, below, lowest_bit
from omino.core.stepper cimport Stepper
from omino.games.kuixomino.engine.bits cimport *
from omino.games.kuixomino.engine.board cimport *

from omino.games.kuixomino.rules.board import COLUMNS, DOUBLE_SIX, LINES
from omino.games.kuixomino.rules.state import PHASES, State


cdef enum:  # The first action of each kind.
    FIRST_STEP = 36
    FIRST_LINE_SHIFT = 180
    FIRST_COLUMN_SHIFT = 204
    NO_BONUS = 210
    FIRST_SWAP = 211

cdef enum:  # Where each piece of an observation begins.
    PAWN_PLANES = 7 * 36
    LOCKED_PLANE = PAWN_PLANES + 2 * 36
    RETREATING_PLANE = LOCKED_PLANE + 36
    RESERVE = RETREATING_PLANE + 36
    SEAT = RESERVE + 49
    TURN = SEAT + 2
    PHASE = TURN + 2
    EXITS_NEEDED = PHASE + 4
    BEST = EXITS_NEEDED + 2
    QUIET = BEST + 2
    SHIFTED = QUIET + 1  # Only with single_shifts.

cdef enum:
    ALL_ACTIONS = FIRST_SWAP + 14 * 49
    WORDS = ALL_ACTIONS // 64 + 1
    ALL_MOVES = 64 * (LAY + 64)

ACTIONS = ALL_ACTIONS


cdef int move_of(int action, int seat) noexcept nogil:
    """The kernel's move."""
    cdef int number = action - FIRST_SWAP
    cdef Bits places = RIM & LEFT_HALVES
    if action < FIRST_STEP:
        return 64 * LAND + from_rules(action)
    if action < FIRST_LINE_SHIFT:
        return 64 * (action & 3) + from_rules(action - FIRST_STEP >> 2)
    if action < FIRST_COLUMN_SHIFT:
        number = action - FIRST_LINE_SHIFT
        return 64 * SHIFT + 8 * (1 + (number >> 2)) + 2 * (number & 2) + (number & 1)
    if action < NO_BONUS:
        return 64 * SHIFT + 56 * seat + action - FIRST_COLUMN_SHIFT
    if action == NO_BONUS:
        return PASS
    for _ in range(number // 49):
        places &= places - 1
    return 64 * (LAY + number % 49 + number % 49 // 7) + lowest_bit(places)


cdef int16_t ACTION_OF[ALL_MOVES]


cdef void number_moves() noexcept:
    cdef int action
    for action in range(ALL_ACTIONS):
        ACTION_OF[move_of(action, 0)] = ACTION_OF[move_of(action, 1)] = action


number_moves()


cdef Bits locked_squares(const Board* board) noexcept nogil:
    """The kernel marks a locked column beyond the start lines too."""
    if board.locked & BEYOND:
        return COLUMN_AB * ((board.locked & 63) // 3)
    return board.locked


cdef bint has_shifted(const Board* board, int seat) noexcept nogil:
    if seat != board.turn:
        return board.shifted & OTHER_SHIFTED
    if board.phase == RETREAT or board.phase == SWAP or not board.to_exit[seat]:
        return False  # He has moved a pawn since.
    return board.shifted & OWN_SHIFTED != 0


cdef list squares(Bits bits):
    cdef int square
    return [square for square in range(36) if has(bits, from_rules(square))]


cdef inline void mark(float* plane, Bits marked) noexcept nogil:
    while marked:
        plane[to_rules(lowest_bit(marked))] = 1
        marked &= marked - 1


cdef bint lay_dominoes(Board* board, int* dominoes, int count, Dice* dice) noexcept nogil:
    """Each is ``8 × low + high``. Says whether the board can be crossed."""
    cdef int values[6]  # Those of each line, as bits.
    cdef int index, drawn, square, half, value, plane
    memset(values, 0, sizeof(values))
    board.pips[0] = board.pips[1] = board.pips[2] = board.reserve = 0
    for index in range(18):
        drawn, square = index + below(dice, count - index), from_rules(2 * index) + below(dice, 2)
        dominoes[index], dominoes[drawn] = dominoes[drawn], dominoes[index]
        for half in range(2):
            value = dominoes[index] >> 3 * half & 7
            values[index // 3] |= 1 << value
            for plane in range(3):
                board.pips[plane] |= <Bits>(value >> plane & 1) << (square ^ half)
    for index in range(18, count):
        drawn = dominoes[index]
        board.reserve |= bit(drawn) | bit(8 * (drawn & 7) + (drawn >> 3))
    for index in range(5):
        value = values[index]
        if not (value & 1 or values[index + 1] & (1 | value | value << 1 | value >> 1)):
            return False
    return True


@cython.final
cdef class KuixominoStepper(Stepper):
    cdef Board board
    cdef object options
    cdef int pawns_to_win, blanks_removed

    def __init__(self, state, int blanks_removed):
        self.board = (<Position>Position.of(state)).board
        self.options, self.blanks_removed = state.options, blanks_removed
        self.pawns_to_win = self.options.pawns_to_win
        self.begin(2, ACTIONS, SHIFTED + 2 * self.board.single_shifts)
        self._list()

    def __reduce__(self):
        return KuixominoStepper, (self.state, self.blanks_removed)

    @property
    def opens_turn(self):
        return self.board.phase == MOVE

    @property
    def state(self):
        cdef Board* board = &self.board
        cdef int square, low, high
        locked, lock = squares(locked_squares(board)), None
        if locked:
            lock = COLUMNS[locked[0] // 2] if board.locked & BEYOND else LINES[locked[0] // 6]
        return State(
            self.options,
            tuple([value_at(board, from_rules(square)) for square in range(36)]),
            tuple([(low, high) for low, high in DOUBLE_SIX if has(board.reserve, 8 * low + high)]),
            pawns=(tuple(squares(board.pawns[0])), tuple(squares(board.pawns[1]))),
            exited=(
                self.options.pawns_to_win - board.to_exit[0],
                self.options.pawns_to_win - board.to_exit[1],
            ),
            lock=lock,
            turn=board.turn,
            phase=PHASES[MOVE if board.phase == OVER else board.phase],
            retreating=to_rules(board.beaten) if board.beaten else None,
            best=(board.best[0], board.best[1]),
            quiet=board.full_patience - board.patience,
            shifted=(has_shifted(board, 0), has_shifted(board, 1)),
        )

    cdef int deal(self, Dice* dice) except -1 nogil:
        cdef Board* board = &self.board
        cdef int dominoes[28]
        cdef int count = 0, low, high, seat, removed = self.blanks_removed
        for low in range(7):
            for high in range(low, 7):
                if not low and below(dice, 7 - high) < removed:
                    removed -= 1
                else:
                    dominoes[count] = 8 * low + high
                    count += 1
        while not lay_dominoes(board, dominoes, count, dice):
            pass
        for seat in range(2):
            board.pawns[seat] = board.progress[seat] = board.best[seat] = 0
            board.to_exit[seat] = self.pawns_to_win
        board.locked = board.turn = board.mover = board.beaten = board.shifted = 0
        board.phase, board.patience = PLACE, board.full_patience
        return self._list()

    cdef int apply(self, int action) except -1 nogil:
        play(&self.board, self._move(action))
        return self._list()

    cdef void observe(self, int seat, float* zeros) noexcept nogil:
        cdef const Board* board = &self.board
        cdef Bits reserve = board.reserve
        cdef int line, file, index
        for line in range(6):
            for file in range(6):
                zeros[36 * value_at(board, 8 * line + 8 + file) + 6 * line + file] = 1
        mark(zeros + LOCKED_PLANE, locked_squares(board))
        mark(zeros + RETREATING_PLANE, bit(board.beaten) & SQUARES)
        while reserve:
            index = lowest_bit(reserve)
            zeros[RESERVE + index - (index >> 3)] = 1
            reserve &= reserve - 1
        zeros[SEAT + seat] = zeros[TURN + (board.turn ^ seat)] = 1
        if board.phase != OVER:
            zeros[PHASE + board.phase] = 1
        for index in range(2):
            mark(zeros + PAWN_PLANES + 36 * index, board.pawns[seat ^ index])
            zeros[EXITS_NEEDED + index] = board.to_exit[seat ^ index]
            zeros[BEST + index] = board.best[seat ^ index]
            if board.single_shifts:
                zeros[SHIFTED + index] = has_shifted(board, seat ^ index)
        zeros[QUIET] = 1 - <float>board.patience / board.full_patience

    cdef int score(self, int seat) noexcept nogil:
        return self.board.progress[seat]

    cdef bint is_first(self, int seat) noexcept nogil:
        return result(&self.board, seat) >= 0

    cdef Stepper twin(self):
        cdef KuixominoStepper twin = KuixominoStepper.__new__(KuixominoStepper)
        twin.board, twin.options = self.board, self.options
        twin.pawns_to_win, twin.blanks_removed = self.pawns_to_win, self.blanks_removed
        return twin

    cdef object write(self, int action):
        cdef Position position = Position.__new__(Position)
        position.board = self.board
        return position.written(self._move(action))

    cdef int64_t order(self, int action) noexcept:
        """A pawn's steps go by their squares, and its exit after them. Declining comes last."""
        cdef int move = self._move(action), square = move & 63, target
        if move >> 6 >= SHIFT:
            return 2**12 * (1 + (action == NO_BONUS)) + action
        target = step_target(move >> 6, square)
        return 64 * square + (target if has(SQUARES, target) else 63)

    cdef list worths(self, list actions):
        cdef list worths = []
        cdef Board after
        cdef bint wins
        for action in actions:
            after = self.board
            play(&after, self._move(action))
            wins = after.phase == OVER and result(&after, self.mover) > 0
            worths.append(100 * wins + lead(&after, self.mover))
        return worths

    cdef int count_events(self, int action) except -1:
        cdef Board after = self.board
        cdef int move = self._move(action), kind = move >> 6, arrival = move & 63
        if kind < SHIFT:
            arrival = step_target(kind, arrival)
            self.note("steps" if has(SQUARES, arrival) else "exits")
        elif kind == SHIFT or kind >= LAY:
            self.note("shifts" if kind == SHIFT else "swaps")
        if kind < SHIFT or after.phase == RETREAT:
            faces_a_pawn = has(after.pawns[1 - self.mover], arrival ^ 1)
            if faces_a_pawn and value_at(&after, arrival) != value_at(&after, arrival ^ 1):
                self.note("duels")
        play(&after, move)
        if after.phase == OVER and after.to_exit[0] and after.to_exit[1]:
            self.note("stalls")
        return 0

    cdef inline int _move(self, int action) noexcept nogil:
        return move_of(action, self.board.mover)

    cdef int _list(self) except -1 nogil:
        """They are put in order by way of a set of bits, which is quicker than a sort."""
        cdef int moves[MOST_MOVES]
        cdef Bits marked[WORDS]
        cdef int index, action, count = list_moves(&self.board, moves)
        cdef int* legal
        self.make_room(count)
        memset(marked, 0, sizeof(marked))
        for index in range(count):
            action = ACTION_OF[moves[index]]
            marked[action >> 6] |= bit(action & 63)
        legal, index = self.legal, 0
        for action in range(count):
            while not marked[index]:
                index += 1
            legal[action] = 64 * index + lowest_bit(marked[index])
            marked[index] &= marked[index] - 1
        self.count, self.mover = count, -1 if self.board.phase == OVER else self.board.mover
        return 0
