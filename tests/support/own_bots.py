"""A user's file of bots, good and bad."""

import os
import random
import sys
import time

import omino


def first(view):
    assert not {"position", "hands"} & {*dir(view)}
    return str(view.legal_moves()[0])


def with_dice(view, rng):
    return rng.choice(view.legal_moves())


def with_global_dice(view):
    return random.choice(view.legal_moves())


class Seeded:
    def __init__(self, seed):
        self.choose = omino.bot("random", seed).choose


class Remembers:
    def __init__(self):
        self.seen = []

    def choose(self, view):
        self.seen.append((view.seat, len(view.hand)))
        assert self.seen == [(view.seat, 3 - n) for n in range(len(self.seen))]
        return view.legal_moves()[0]


remembers = Remembers()
level = omino.bot("easy")
number = 3


def raises(view):
    return 1 / 0


def exits(view):
    sys.exit("\x1b[2J")


def cheats(view):
    return "KKKK@0,0"


def forgets(view):
    pass


class Needy:
    def __init__(self, weights): ...


class Specialist:
    only_game = "kuixomino"

    def choose(self, view):
        return view.legal_moves()[-1]


def blabs(view):
    raise KeyError(view.hand)


def gives_too_soon(view):
    return f"{view.hand[0]}:0"


def dies(view):
    os._exit(1)


def hangs(view):
    time.sleep(1000)
