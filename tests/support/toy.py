"""A tiny third game, built on the protocols alone, to show that shared code knows no game.

Two or three players each hold a few secret cards out of 1 to 9. In turn each shows one (``5``),
which scores its value if it beats the last card shown, or drops one face down (``drop 5``, which
the others see as ``drop``). When the hands are empty, most points wins.
"""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import ClassVar

from omino import games
from omino.core import fields
from omino.core.effects import Effect, ending
from omino.core.engine import LEVELS, Analysis, Budget, Candidate, Choice, Ladder, Playouts
from omino.core.errors import IllegalMove, InvalidInput
from omino.core.options import Option
from omino.core.outcome import by_score
from omino.core.turns import check_seat, move_text, mover
from omino.text.messages import Catalogue, quote
from tests.support import reference

say = Catalogue("toy", Path(__file__).with_name("locales"))

CARDS = range(1, 10)


@dataclass(frozen=True)
class Move:
    card: int
    hidden: bool

    def __str__(self):
        return f"{'drop ' * self.hidden}{self.card}"


@dataclass(frozen=True)
class Shown(Effect):
    kind = "shown"
    reveals = True
    seat: int
    card: int
    points: int

    def message(self):
        return say("shown", seat=self.seat, card=self.card, points=self.points)


@dataclass(frozen=True)
class Dropped(Effect):
    kind = "dropped"
    seat: int

    def message(self):
        return say("dropped", seat=self.seat)


@dataclass(frozen=True)
class Public:
    game: ClassVar[str] = "toy"
    shown: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int

    @property
    def players(self):
        return len(self.scores)

    @property
    def outcome(self):
        return None if self.sizes[self.turn] else by_score(self.scores, "out")

    @property
    def to_move(self):
        return None if self.outcome else self.turn

    def points_for(self, move):
        beats = not move.hidden and (not self.shown or move.card > self.shown[-1])
        return move.card * beats

    def scores_after(self, move):
        gain = self.points_for(move)
        return tuple(score + gain * (seat == self.turn) for seat, score in enumerate(self.scores))

    def describe(self):
        shown, scores = list(self.shown), list(self.scores)
        return {"game": self.game, "shown": shown, "scores": scores, "turn": self.turn}


@dataclass(frozen=True)
class View(Public):
    seat: int | None
    hand: tuple[int, ...] | None
    sizes: tuple[int, ...]

    def legal_moves(self):
        if self.seat is None or self.seat != self.to_move:
            return []
        return [Move(card, hidden) for card in self.hand for hidden in (False, True)]

    def check(self, move):
        if not isinstance(move, Move):
            found = re.fullmatch("(DROP)?([1-9])", move_text(move).replace(" ", ""))
            if not found:
                raise IllegalMove(say("unreadable", given=quote(move)))
            move = Move(int(found[2]), bool(found[1]))
        mover(self)
        if move.card not in self.hand:
            raise IllegalMove(say("not_in_hand", card=move.card))
        return move

    def effects(self, move):
        move = self.check(move)
        did = (
            Dropped(self.turn)
            if move.hidden
            else Shown(self.turn, move.card, self.points_for(move))
        )
        goes_on = self.sizes[(self.turn + 1) % self.players]
        return (did, *ending(None if goes_on else by_score(self.scores_after(move), "out")))

    def to_dict(self):
        hand = None if self.hand is None else list(self.hand)
        return {**self.describe(), "seat": self.seat, "hand": hand, "sizes": list(self.sizes)}


@dataclass(frozen=True)
class State(Public):
    hands: tuple[tuple[int, ...], ...] = field(repr=False)

    @property
    def sizes(self):
        return tuple(map(len, self.hands))

    def view(self, seat):
        seat = check_seat(seat, self.players)
        hand = None if seat is None else self.hands[seat]
        return View(self.shown, self.scores, self.turn, seat, hand, self.sizes)

    def legal_moves(self):
        return self.view(self.turn).legal_moves()

    def play(self, move):
        move = self.view(self.turn).check(move)
        return replace(
            self,
            shown=self.shown if move.hidden else (*self.shown, move.card),
            scores=self.scores_after(move),
            turn=(self.turn + 1) % self.players,
            hands=tuple(tuple(card for card in hand if card != move.card) for hand in self.hands),
        )

    def position(self):
        return {**self.describe(), "hands": [list(hand) for hand in self.hands]}


class Engine:
    """Every level takes the most points at once."""

    ladder = Ladder((1, 2, 3, 4, 20), tuple(range(100, 2100, 100)))

    def perft(self, state, depth):
        return reference.perft(state, depth)

    def playouts(self, state, games, seed):
        played = [list(reference.random_game(state, seed + game)) for game in range(games)]
        winners = [seat for states in played for seat in states[-1].outcome.winners]
        moves = sum(len(states) - 1 for states in played)
        return Playouts(moves, tuple(map(winners.count, range(state.players))))

    def budget(self, level):
        return Budget(nodes=10 * (1 + self.ladder.index(level)), seconds=1.0)

    def choose(self, view, level, budget, seed):
        analysis = self.analyse(view, budget, seed)
        return Choice(analysis.candidates[0].move, analysis.nodes)

    def analyse(self, view, budget, seed):
        moves = view.legal_moves()
        Random(seed).shuffle(moves)
        moves.sort(key=view.points_for, reverse=True)
        judged = [
            Candidate(move, view.scores_after(move)[view.seat], 1 / view.players, (move,))
            for move in moves
        ]
        return Analysis(tuple(judged), len(moves))


class Toy:
    name = "toy"
    seats = range(2, 4)
    options = (Option("cards", 3, range(1, 4)),)
    presets: ClassVar = {"quick": {"cards": 1}}
    package = __name__
    has_secrets = True
    engine = Engine()

    def deal(self, players, options, rng):
        hands = _hands(CARDS, [options["cards"]] * players, rng)
        return State((), (0,) * players, 0, hands)

    def from_position(self, position):
        fields.check_keys(position, ("shown", "scores", "hands"), ("turn",))
        given = fields.items(position["hands"], "hands", self.seats[0], self.seats[-1])
        hands = tuple(tuple(sorted(_cards(hand, "hands"))) for hand in given)
        shown = _cards(position["shown"], "shown")
        cards = [*shown, *(card for hand in hands for card in hand)]
        if len(set(cards)) < len(cards):
            raise InvalidInput(say("bad_position.twice"))
        scores = fields.items(position["scores"], "scores", len(hands), len(hands))
        return State(
            shown,
            tuple(fields.whole(score, "scores", 0, 999) for score in scores),
            fields.whole(position.get("turn", 0), "turn", 0, len(hands) - 1),
            hands,
        )

    def sample(self, view, rng):
        unseen = [card for card in CARDS if card not in (*view.shown, *(view.hand or ()))]
        sizes = [size * (seat != view.seat) for seat, size in enumerate(view.sizes)]
        dealt = _hands(unseen, sizes, rng)
        hands = tuple(view.hand if seat == view.seat else hand for seat, hand in enumerate(dealt))
        return State(view.shown, view.scores, view.turn, hands)

    def conceal(self, move):
        return "drop" if move.hidden else str(move)

    def check_unattended(self, state):
        """Every move spends a card, so every game ends."""

    def greedy(self, view, rng):
        return self.engine.choose(view, LEVELS[0], Budget(), rng.getrandbits(64)).move

    def draw(self, view, language, names):
        cards = {"shown": str(list(view.shown)), "hand": str(list(view.hand or ()))}
        return say("table", **cards).text(language)


def _cards(given, name):
    cards = fields.items(given, name, 0, len(CARDS))
    return tuple(fields.whole(card, name, CARDS[0], CARDS[-1]) for card in cards)


def _hands(cards, sizes, rng):
    shuffled = iter(rng.sample(cards, len(cards)))
    return tuple(tuple(sorted(islice(shuffled, size))) for size in sizes)


@contextmanager
def registered():
    """Makes ``toy`` a game of this process for a while. The fixture ``toy`` does the same."""
    if present := [game for game in games.all_games() if game.name == Toy.name]:
        yield present[0]
        return
    game = Toy()
    games.register(game)
    try:
        yield game
    finally:
        games.unregister(game.name)
