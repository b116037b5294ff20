# cython: language_level=3, cdivision=True, boundscheck=False, auto_pickle=False, binding=False
"""Kokagne's stepper: the kernel's table and hands, with the numbers of docs/research.md."""

cimport cython
from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

from omino.core.kernel cimport Dice, below, highest_bit, lowest_bit, popcount
from omino.core.stepper cimport Stepper

from functools import lru_cache
from itertools import accumulate
from math import prod

from omino.core.parts.encoding import Piece
from omino.games.kokagne.rules import moves as notation
from omino.games.kokagne.rules.state import State
from omino.games.kokagne.rules.table import Table as Placements
from omino.games.kokagne.rules.tile import COLOURS, rotations, shape_of
from omino.games.kokagne.rules.turn import PHASES

include "../engine/table.pxi"
include "../engine/placement.pxi"
include "../engine/game.pxi"
include "../engine/notation.pxi"
include "numbering.pxi"
include "sheets.pxi"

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
    cdef Sheets* sheets  # Made again from the tiles when it is NULL.
    cdef tuple placements
    cdef int placed  # How many of those are of this game.

    def __init__(self, state, Numbering numbering not None):
        cdef Game* game = &self.game
        cdef int seat, number
        piles = [hand + reserve for hand, reserve in zip(state.hands, state.reserves)]
        self.placements = state.table.placements
        self.placed = len(self.placements)
        total = self.placed + sum(map(len, piles)) + len(state.aside)
        if len(piles) != numbering.players or total > numbering.capacity:
            raise ValueError("the state is not of this numbering")
        self.begin(numbering.players, numbering.actions, numbering.at.end)
        self.numbering, self.options = numbering, state.options
        self.inner_runs, self.opening_gift = self.options.inner_runs, self.options.opening_gift
        for laid in self.placements:
            number = numbering.numbers[laid.tile]
            self.tiles.lying[self.tiles.laid] = Lying(laid.x, laid.y, number >> 2, number & 3)
            self.tiles.laid += 1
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
        close_sheets(self.sheets)

    def __reduce__(self):
        return KokagneStepper, (self.state, self.numbering)

    @property
    def opens_turn(self):
        return self.game.phase == PLACE

    @property
    def state(self):
        cdef const Game* game = &self.game
        cdef const Seat* seat
        cdef int index, tile
        cdef list hands = [], reserves = [], reserve
        if self.placed != self.tiles.laid or self.placed != len(self.placements):
            self.placements = self.placements[: self.placed] + tuple([
                self._placement(self.tiles.lying[index])
                for index in range(self.placed, self.tiles.laid)
            ])
            self.placed = self.tiles.laid
        for index in range(self.players):
            seat, reserve = &game.seats[index], []
            hands.append(tuple([self._name(seat.hand[tile]) for tile in range(seat.held)]))
            tile = seat.top
            for _ in range(seat.left - seat.held):
                reserve.append(self._name(tile))
                tile = game.under[tile]
            reserves.append(tuple(reserve))
        aside = [self._name(tile) for tile in range(self.tiles.dealt, self.tiles.count)]
        return State(
            table=Placements(self.placements),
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
        """It comes with its placements, which the readable rules would take 50 times as long on."""
        view = self.state.view(self.to_move)
        if self.game.phase == PLACE and self.mover >= 0:
            actions = [] if self.legal[0] == PASS_ACTION else self.listed()
            placements = tuple([self.move(action) for action in actions])
            view.remember(placements, tuple([self.worth(action) for action in actions]))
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
        close_sheets(self.sheets)
        self.sheets, self.placed = NULL, 0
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
        cdef Sheets* sheets
        cdef Move move = self._move(action)
        cdef int turn = game.turn
        if action >= self.numbering.first_placement:
            self.tiles.lying[self.tiles.laid] = self._lying(action)
            self.tiles.unlaid[self.tiles.lying[self.tiles.laid].name] -= 1
            self.tiles.laid += 1
            sheets = self.sheets
            lay(&sheets.table, &sheets.frontier, move.target, move.way, sheets.frontier.slots)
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
        """It takes the sheets, so that a long line of copies holds them only once."""
        cdef KokagneStepper twin = KokagneStepper.__new__(KokagneStepper)
        twin.numbering, twin.options = self.numbering, self.options
        twin.inner_runs, twin.opening_gift = self.inner_runs, self.opening_gift
        twin.game, twin.tiles = self.game, self.tiles
        twin.placements, twin.placed = self.placements, self.placed
        twin.sheets, self.sheets = self.sheets, NULL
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

    cdef int worth(self, int action) except? -1:
        cdef Move move = self._move(action)
        if action == PASS_ACTION or action >= self.numbering.first_placement:
            return move.earned
        return MOST_TILES * (1 + (move.source == RESERVE)) + self.score(move.target)

    cdef int count_events(self, int action) except -1:
        cdef Move move = self._move(action)
        cdef int[4] runs = [0, 0, 0, 0]
        cdef int worth
        if action < self.numbering.first_placement:
            if action != PASS_ACTION:
                return self.note("gifts")
            return self.note("passes") if self.game.phase == PLACE else 0
        self.note("placements")
        if move.earned:
            count_runs(&self.sheets.table, move.target, move.way, runs)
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

    cdef Sheets* _spread(self) except NULL nogil:
        cdef const Lying* lying = self.tiles.lying
        cdef Sheets* sheets = self.sheets
        cdef int index, slot
        cdef Way way
        if sheets:
            return sheets
        sheets = self.sheets = open_sheets(
            self.numbering.width, self.numbering.height, self.inner_runs, lying[0].x, lying[0].y
        )
        for index in range(self.tiles.laid):
            slot = slot_for(sheets, lying[index])
            way = self.numbering.ways[lying[index].name][lying[index].rotation]
            lay(&sheets.table, &sheets.frontier, slot, way, sheets.frontier.slots)
        if not self.tiles.laid:
            slot_for(sheets, lying[0])
            open_origin(&sheets.table, &sheets.frontier)
        return sheets

    cdef Lying _lying(self, int action) noexcept nogil:
        """The tile of a placement, as it would lie."""
        cdef int number = action - self.numbering.first_placement
        cdef int tile = self.game.seats[self.game.turn].hand[number % PER_PLACE >> 1]
        cdef Spot spot = self.numbering.corner_of(
            self.tiles.lying, self.tiles.laid, number // PER_PLACE
        )
        return Lying(spot.x, spot.y, self.tiles.name[tile], 2 * spot.upright + (number & 1))

    cdef Move _move(self, int action) except * nogil:
        cdef int number = action - self.numbering.first_placement, slot
        if action == PASS_ACTION:
            return no_move()
        if number < 0:
            number = action - FIRST_GIFT
            return Move(number // self.players, number % self.players, 0, 0)
        cdef Lying tile = self._lying(action)
        cdef Way way = self.numbering.ways[tile.name][tile.rotation]
        slot = slot_for(self._spread(), tile)
        return Move(number % PER_PLACE >> 1, slot, way, gifts_earned(&self.sheets.table, slot, way))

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
        cdef const Sheets* sheets = self._spread()
        cdef const Seat* seat = &self.game.seats[self.game.turn]
        cdef const Way* rotated
        cdef Matcher matcher
        cdef Way ways[MOST_WAYS]
        cdef int ends[2][MOST_WAYS]  # Each way's 2 × source + direction, flat and upright.
        cdef int count = 0, source, turned, index, slot, first
        cdef uint64_t fit
        cdef Spot spot
        for source in range(seat.held):
            rotated = self.numbering.ways[self.tiles.name[seat.hand[source]]]
            for turned in range(self._is_offered(source) * (1 + (rotated[0] != rotated[1]))):
                ways[count], ends[0][count] = rotated[turned], 2 * source + turned
                ends[1][count] = 2 * source + (rotated[2] != rotated[turned])
                count += 1
        memset(&matcher, 0, sizeof(Matcher))
        set_ways(&matcher, &sheets.table, ways, count)
        for index in range(sheets.frontier.count):
            slot = sheets.frontier.slots[index]
            fit = fitting(&matcher, &sheets.table, slot)
            if not fit:
                continue
            spot = corner_of(&sheets.table, slot)
            first = self.numbering.place_of(self.tiles.lying, self.tiles.laid, spot) * PER_PLACE
            first += self.numbering.first_placement
            self.make_room(self.count + MOST_WAYS)
            while fit:
                self.legal[self.count] = first + ends[spot.upright][first_way(fit)]
                self.count += 1
                fit &= fit - 1
        self.sort_legal()
        return self.count

    cdef object _name(self, int tile):
        return self.numbering.texts[4 * self.tiles.name[tile]]

    cdef object _placement(self, Lying tile):
        text = self.numbering.texts[4 * tile.name + tile.rotation]
        return notation.Placement(text, tile.x, tile.y)


cdef object _gift = lru_cache(maxsize=4096)(notation.Gift)
