# cython: language_level=3, cdivision=True, boundscheck=False, auto_pickle=False, binding=False
"""Kokagne's stepper: the kernel's table and hands, with the numbers of docs/encoding.md."""

cimport cython
from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport abs, free, malloc
from libc.string cimport memcpy, memset

from omino.core.kernel cimport Dice, below, highest_bit, lowest_bit, popcount, prefetch
from omino.core.stepper cimport Stepper, grown

from functools import lru_cache
from itertools import accumulate
from math import prod

from omino.core.parts.encoding import Piece
from omino.games.kokagne.rules import moves as notation
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import Table as Placements
from omino.games.kokagne.rules.tile import COLOURS, rotations, shape_of
from omino.games.kokagne.rules.turn import PHASES
from omino.games.kokagne.rules.view import View

cdef extern from *:
    """
    #ifdef __GNUC__ /* It uses only some of what it includes. */
    #pragma GCC diagnostic ignored "-Wunused-function"
    #endif
    """

include "../engine/table.pxi"
include "../engine/placement.pxi"
include "../engine/game.pxi"
include "../engine/notation.pxi"
include "numbering.pxi"
include "places.pxi"

RUN_EVENTS = (None, "trios", "kintos", "kokas")


cdef struct Tiles:
    # Those that were dealt have the numbers of a Game, and those left aside the last ones.
    int count, dealt, laid
    uint8_t name[MOST_TILES]
    uint8_t unlaid[MOST_TILES]  # How many of each name.
    Lying lying[MOST_TILES]


@cython.final
cdef class KokagneStepper(Stepper):
    """Its hands are sorted, and its phase is never OVER, but the one that the rules would give."""

    cdef Numbering numbering
    cdef object options
    cdef bint inner_runs, opening_gift
    cdef Game game
    cdef Tiles tiles
    cdef Places places
    cdef object table  # That of the readable rules, as it was when last asked for.
    cdef int placed  # How many of its tiles are of this game.

    def __init__(self, state, Numbering numbering not None):
        cdef Game* game = &self.game
        cdef Window window
        cdef int seat, number
        piles = [hand + reserve for hand, reserve in zip(state.hands, state.reserves)]
        self.table, self.placed = state.table, len(state.table.placements)
        total = self.placed + sum(map(len, piles)) + len(state.aside)
        if len(piles) != numbering.players or total > numbering.capacity:
            raise ValueError("the state is not of this numbering")
        self.begin(numbering.players, numbering.actions, numbering.at.end)
        self.numbering, self.options = numbering, state.options
        self.inner_runs, self.opening_gift = self.options.inner_runs, self.options.opening_gift
        open_places(&self.places)
        for laid in state.table.placements:
            number = numbering.numbers[laid.tile]
            self._look(&window, laid.x, laid.y, 0)
            self._lay(&window, Lying(laid.x, laid.y, number >> 2, number & 3))
        for seat, pile in enumerate(piles):
            held = min(len(state.hands[seat]), HAND_SIZE)
            for number, name in enumerate(pile):
                self._take_in(numbering.numbers[name] >> 2, &game.seats[seat], number < held)
        for name in state.aside:
            self._take_in(numbering.numbers[name] >> 2, NULL, False)
        game.players, game.turn = self.players, state.turn
        game.gifts, game.passes = state.gifts, state.passes
        game.phase = <Phase><int>PHASES.index(state.phase)
        game.refills_after_placing = self.options.refill == "after_placing"
        self._list()

    def __dealloc__(self):
        free(self.places.each)

    def __reduce__(self):
        return KokagneStepper, (self.state, self.numbering)

    @property
    def opens_turn(self):
        return self.game.phase == PLACE

    @property
    def state(self):
        cdef Game* game = &self.game
        cdef const Seat* seat
        cdef int index, tile
        cdef list hands = [], reserves = [], reserve
        for index in range(self.players):
            seat, reserve = &game.seats[index], []
            hands.append(self._hand(index))
            tile = seat.top
            for _ in range(seat.left - seat.held):
                reserve.append(self._name(tile))
                tile = game.under[tile]
            reserves.append(tuple(reserve))
        aside = [self._name(tile) for tile in range(self.tiles.dealt, self.tiles.count)]
        return State(
            table=self._table(),
            hands=tuple(hands),
            reserves=tuple(reserves),
            aside=tuple(sorted(aside)),
            turn=game.turn,
            phase=PHASES[<int>game.phase],
            gifts=game.gifts,
            passes=game.passes,
            options=self.options,
        )

    def view(self):
        """It comes with its placements, which the readable rules are slow to find."""
        if self.mover < 0:
            return self.state.view(None)
        cdef Game* game = &self.game
        cdef const Seat* seats = game.seats
        cdef int index
        cdef list unseen = []
        for index in range(self.numbering.names):
            for _ in range(self.tiles.unlaid[index]):
                unseen.append(self.numbering.texts[4 * index])
        hand = self._hand(self.mover)
        for name in hand:
            unseen.remove(name)
        view = View(
            table=self._table(),
            turn=game.turn,
            phase=PHASES[<int>game.phase],
            gifts=game.gifts,
            passes=game.passes,
            options=self.options,
            seat=game.turn,
            hand=hand,
            hand_sizes=tuple([seats[index].held for index in range(self.players)]),
            reserve_sizes=tuple(
                [seats[index].left - seats[index].held for index in range(self.players)]
            ),
            unseen=tuple(unseen),
        )
        if game.phase == PLACE:
            actions = [] if self.legal[0] == PASS_ACTION else self.listed()
            placements = tuple([self.move_of(action) for action in actions])
            view.remember(placements, tuple(self.worths(actions)))
        return view

    def baseline(self, str name, rng):
        if name == "greedy" and self.count == 1 and self.legal[0] == PASS_ACTION:
            return self.move(PASS_ACTION)  # As it does on a view, without a draw.
        return Stepper.baseline(self, name, rng)

    cdef int deal(self, Dice* dice) except -1 nogil:
        cdef Game* game = &self.game
        cdef uint8_t names[MOST_TILES]
        cdef int count = self.numbering.capacity, share = count // self.players, index, drawn
        cdef Seat* seat
        open_places(&self.places)
        self.placed = 0
        memset(&self.tiles, 0, sizeof(Tiles))
        memset(game.seats, 0, sizeof(game.seats))
        memcpy(names, self.numbering.in_order, count)
        for index in range(count):
            drawn = index + below(dice, count - index)
            seat = &game.seats[index // share] if index < share * self.players else NULL
            self._take_in(names[drawn], seat, index % share < HAND_SIZE)
            names[drawn] = names[index]
        for index in range(self.players):
            self._sort_hand(index)
        game.turn = game.gifts = game.passes = 0
        game.phase = OPENING_GIFT if self.opening_gift else PLACE
        return self._list()

    cdef int apply(self, int action) except -1 nogil:
        cdef Game* game = &self.game
        cdef Window window
        cdef Lying tile
        cdef Move move = self._move(action)
        cdef int turn = game.turn, index
        for index in range(0, self.places.count, 2):
            prefetch(&self.places.each[index])
        if action >= self.numbering.first_placement:
            tile = self._lying(action)
            self._look(&window, tile.x, tile.y, 0)
            move.earned = self._earned(&window, tile)
            self._lay(&window, tile)
            self.tiles.unlaid[tile.name] -= 1
            leave_hand(game, move)
        else:
            give_or_pass(game, move)
            self._sort_hand(move.target)
        self._sort_hand(turn)
        if game.phase == OVER:
            game.phase, game.turn = PLACE, next_seat(game, turn)
        if game.phase != GIFT:
            game.gifts = 0
        return self._list()

    cdef void observe(self, int seat, float* zeros) noexcept nogil:
        cdef const Game* game = &self.game
        cdef const Layout* at = &self.numbering.at
        cdef int face = self.numbering.face, index, name
        cdef Lying tile
        for index in range(self.tiles.laid):
            tile = self.tiles.lying[index]
            self.numbering.mark(zeros + at.table + index * face, tile.name, tile.rotation)
            zeros[at.corners + 2 * index], zeros[at.corners + 2 * index + 1] = tile.x, tile.y
            zeros[at.upright + index] = tile.rotation >> 1
        for name in range(self.numbering.names):
            zeros[at.unseen + name] = self.tiles.unlaid[name]
        for index in range(game.seats[seat].held):
            name = self.tiles.name[game.seats[seat].hand[index]]
            self.numbering.mark(zeros + at.hand + index * face, name, 0)
            zeros[at.unseen + name] -= 1
        for index in range(self.players):
            zeros[at.hand_sizes + index] = game.seats[index].held
            zeros[at.reserve_sizes + index] = game.seats[index].left - game.seats[index].held
        zeros[at.seat + seat] = zeros[at.turn + game.turn] = zeros[at.phase + <int>game.phase] = 1
        zeros[at.gifts], zeros[at.passes] = game.gifts, game.passes

    cdef int score(self, int seat) noexcept nogil:
        return -self.game.seats[seat].left

    cdef bint is_first(self, int seat) noexcept nogil:
        return self.game.seats[seat].left == fewest_left(&self.game)

    cdef Stepper twin(self):
        cdef KokagneStepper twin = KokagneStepper.__new__(KokagneStepper)
        twin.numbering, twin.options = self.numbering, self.options
        twin.inner_runs, twin.opening_gift = self.inner_runs, self.opening_gift
        twin.game, twin.tiles = self.game, self.tiles
        twin.table, twin.placed = self.table, self.placed
        reserve_places(&twin.places, self.places.count + 1)
        memcpy(twin.places.each, self.places.each, self.places.count * sizeof(Place))
        twin.places.count = self.places.count
        return twin

    cdef object write(self, int action):
        if action >= self.numbering.first_placement:
            return self._placement(self._lying(action))
        cdef Move move = self._move(action)
        if move.source == PASS:
            return notation.PASS
        if move.source == RESERVE:
            return _gift(None, move.target)
        return _gift(self._name(self.game.seats[self.game.turn].hand[move.source]), move.target)

    cdef int64_t order(self, int action) noexcept:
        if action < self.numbering.first_placement:
            return action or self.numbering.first_placement
        cdef Lying tile = self._lying(action)
        return (<int64_t>(4 * tile.name + tile.rotation) << 16 | tile.x + 2**15) << 16 | (
            tile.y + 2**15
        )

    cdef list worths(self, list actions):
        cdef list worths = []
        cdef Window window
        cdef Lying tile
        cdef Move move
        cdef int action
        window.x, window.y, window.radius = 0, 0, -1
        for action in actions:
            move = self._move(action)
            if action >= self.numbering.first_placement:
                tile = self._lying(action)
                if not serves(&window, tile.x, tile.y):
                    self._look(&window, tile.x, tile.y, WIDEST_WINDOW)
                worths.append(self._earned(&window, tile))
            elif action == PASS_ACTION:
                worths.append(0)
            else:
                worths.append(MOST_TILES * (1 + (move.source == RESERVE)) + self.score(move.target))
        return worths

    cdef int count_events(self, int action) except -1:
        cdef int[4] runs = [0, 0, 0, 0]
        cdef Window window
        cdef int worth, slot
        if action < self.numbering.first_placement:
            if action != PASS_ACTION:
                return self.note("gifts")
            return self.note("passes") if self.game.phase == PLACE else 0
        self.note("placements")
        cdef Lying tile = self._lying(action)
        self._look(&window, tile.x, tile.y, 0)
        slot = slot_in(&window, tile.x, tile.y, tile.rotation >> 1)
        count_runs(&window.table, slot, self.numbering.ways[tile.name][tile.rotation], runs)
        for worth in range(1, 4):
            for _ in range(runs[worth]):
                self.note(RUN_EVENTS[worth])
        return 0

    cdef void _take_in(self, int name, Seat* seat, bint in_hand) noexcept nogil:
        """One more tile, for a hand and then its reserve, or with no seat to be left aside."""
        cdef int tile = self.tiles.count
        self.tiles.name[tile] = name
        self.tiles.unlaid[name] += 1
        self.tiles.count += 1
        self.tiles.dealt += seat != NULL
        if seat and in_hand:
            seat.hand[seat.held] = tile
            seat.held = seat.left = seat.held + 1
        elif seat:
            add_to_reserve(&self.game, seat, tile)

    cdef void _sort_hand(self, int seat) noexcept nogil:
        cdef uint8_t* hand = self.game.seats[seat].hand
        cdef int index, at
        for index in range(1, self.game.seats[seat].held):
            at = index
            while at and self.tiles.name[hand[at - 1]] > self.tiles.name[hand[at]]:
                hand[at - 1], hand[at] = hand[at], hand[at - 1]
                at -= 1

    cdef void _look(self, Window* window, int x, int y, int radius) noexcept nogil:
        shape_table(&window.table, self.numbering.width, self.numbering.height, self.inner_runs)
        open_window(window, self.numbering, self.tiles.lying, self.tiles.laid, x, y, radius)

    cdef int _earned(self, const Window* window, Lying tile) noexcept nogil:
        cdef int slot = slot_in(window, tile.x, tile.y, tile.rotation >> 1)
        return gifts_earned(&window.table, slot, self.numbering.ways[tile.name][tile.rotation])

    cdef int _lay(self, Window* window, Lying tile) except -1 nogil:
        self.tiles.lying[self.tiles.laid] = tile
        self.tiles.laid += 1
        return lay_last(&self.places, window, self.numbering, self.tiles.lying, self.tiles.laid)

    cdef Lying _lying(self, int action) noexcept nogil:
        """The tile of a placement, as it would lie."""
        cdef int number = action - self.numbering.first_placement
        cdef int tile = self.game.seats[self.game.turn].hand[number % PER_PLACE >> 1]
        cdef Spot spot = self.numbering.corner_of(
            self.tiles.lying, self.tiles.laid, number // PER_PLACE
        )
        return Lying(spot.x, spot.y, self.tiles.name[tile], 2 * spot.upright + (number & 1))

    cdef Move _move(self, int action) noexcept nogil:
        """Of a placement, only its source."""
        if action == PASS_ACTION:
            return no_move()
        if action >= self.numbering.first_placement:
            return Move((action - self.numbering.first_placement) % PER_PLACE >> 1, 0, 0, 0)
        action -= FIRST_GIFT
        return Move(action // self.players, action % self.players, 0, 0)

    cdef bint _is_offered(self, int source) noexcept nogil:
        """Of two equal tiles in the hand, only the first has actions."""
        cdef const Seat* seat = &self.game.seats[self.game.turn]
        if source == RESERVE:
            return has_reserve(seat)
        if source >= seat.held or self.game.phase == OPENING_GIFT:
            return False
        cdef const uint8_t* name = self.tiles.name
        return not source or name[seat.hand[source - 1]] != name[seat.hand[source]]

    cdef int _list(self) except -1 nogil:
        cdef const Game* game = &self.game
        cdef int source, receiver
        self.count, self.mover = 0, game.turn
        if not fewest_left(game) or game.passes == self.players:
            self.mover = -1
            return 0
        self.make_room(self.numbering.first_placement)
        if game.phase == PLACE and self._list_placements():
            return 0
        self.legal[0], self.count = PASS_ACTION, 1
        for source in range(0 if game.phase == PLACE else RESERVE + 1):
            for receiver in range(self.players if self._is_offered(source) else 0):
                self.legal[self.count] = FIRST_GIFT + source * self.players + receiver
                self.count += receiver != game.turn
        return 0

    cdef int _list_placements(self) except -1 nogil:
        cdef const Seat* seat = &self.game.seats[self.game.turn]
        cdef const Way* rotated
        cdef const Place* place
        cdef Way ways[2][PER_PLACE]  # Flat and upright, by 2 × source + direction; else 0.
        cdef int source, rotation, index, way, action, count = 0
        cdef int* legal
        memset(ways, 0, sizeof(ways))
        for source in range(seat.held):
            rotated = self.numbering.ways[self.tiles.name[seat.hand[source]]]
            for rotation in range(4 * self._is_offered(source)):
                if rotated[0] != rotated[1] or not rotation & 1:
                    ways[rotation >> 1][2 * source + (rotation & 1)] = rotated[rotation]
        for index in range(self.places.count):
            if count + PER_PLACE > self.room:
                self.make_room(count + PER_PLACE)
            place, legal = &self.places.each[index], self.legal
            action = self.numbering.first_placement + place.number * PER_PLACE
            for way in range(PER_PLACE):
                legal[count] = action + way
                count += suits(place, ways[place.upright][way])
        self.count = count
        return count

    cdef object _name(self, int tile):
        return self.numbering.texts[4 * self.tiles.name[tile]]

    cdef tuple _hand(self, int seat):
        cdef const Seat* own = &self.game.seats[seat]
        return tuple([self._name(own.hand[index]) for index in range(own.held)])

    cdef object _table(self):
        cdef int index
        if self.placed != self.tiles.laid or self.placed != len(self.table.placements):
            later = [
                self._placement(self.tiles.lying[index])
                for index in range(self.placed, self.tiles.laid)
            ]
            self.table = Placements((*self.table.placements[: self.placed], *later))
            self.placed = self.tiles.laid
        return self.table

    cdef object _placement(self, Lying tile):
        text = self.numbering.texts[4 * tile.name + tile.rotation]
        return _placed(text, tile.x, tile.y)


# Most moves are legal for several turns, and finding one costs less than making it.
cdef object _placed = lru_cache(maxsize=4096)(notation.Placement)
cdef object _gift = lru_cache(maxsize=4096)(notation.Gift)
