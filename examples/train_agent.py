"""Learn Kuixomino by self-play on ``omino.batch``: an actor-critic, with NumPy alone.

python examples/train_agent.py [UPDATES]
omino ladder kuixomino --bots examples.train_agent:Agent --games 400
omino serve --bot Mine=examples.train_agent:Agent

One small network scores each line of the board, with the same weights for all six: the actions
that begin on that line, and its share of the position's value. docs/encoding.md has the numbers.
"""

import os
import sys
from itertools import pairwise

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to share.

import numpy as np

import omino

WEIGHTS = "agent.npz"
GAMES, STEPS, UPDATES = 128, 8, 5000
HIDDEN = (96, 96)
RATE, DISCOUNT, TRACE, ENTROPY = 2e-3, 0.95, 0.7, 0.003
#: Random play almost never wins, so each line of progress is rewarded too.
A_LINE = 0.2

#: The actions of the plain game, by line: 6 squares to stand on, 24 steps and 4 shifts.
BY_LINE = np.hstack([part.reshape(6, -1) for part in np.split(np.arange(204), [36, 180])])
#: Seat 1 sees the board upside down, so that both seats learn the same weights.
UP_FOR_DOWN = np.r_[0:6, 6 + np.arange(24).reshape(6, 4)[:, [1, 0, 2, 3]].ravel(), 30:34]
ACTIONS = np.stack([BY_LINE.ravel(), BY_LINE[::-1, UP_FOR_DOWN].ravel()])


def features(observations, seats):
    """A row for each line of each board, which also tells of the two lines beside it."""
    planes = observations[:, : 11 * 36].reshape(-1, 11, 6, 6)  # Values, pawns, lock, retreat.
    planes = np.where(seats[:, None, None, None], planes[:, :, ::-1], planes)
    pips, own, other = planes[:, :7].argmax(1).astype(np.int8), planes[:, 7], planes[:, 8]

    def fits(lines):
        """Whether the values allow a step from each square to each one so many lines ahead."""
        here, there = pips[..., None], np.roll(pips, -lines, 1)[:, :, None]
        return (abs(here - there) <= 1) | (here * there == 0)

    ahead, beside = fits(1), fits(0)
    ways = [own[..., None] * ahead, other[..., None] * fits(-1)]
    line = [way.reshape(-1, 6, 36) for way in ways] + [own, other, pips / 6, planes[:, 0]]
    line += [ahead.diagonal(0, 2, 3), beside.diagonal(1, 2, 3), planes[:, 9, :, :1]]
    padded = np.pad(np.concatenate(line, 2, dtype=np.float32), [(0, 0), (1, 1), (0, 0)])
    which = np.broadcast_to(np.eye(6, dtype=np.float32), own.shape)
    turn = observations[:, None, 447:455].repeat(6, 1)  # Its turn, phase and exits needed.
    return np.concatenate([padded[:, :6], padded[:, 1:7], padded[:, 2:], which, turn], 2)


def think(weights, observations, seats, masks):
    """The chances of the seat's ``ACTIONS``, the value of its position, and each layer's input."""
    layers = [features(observations, seats).reshape(6 * len(seats), -1)]
    for matrix in weights[:-1]:
        layers.append(np.maximum(layers[-1] @ matrix, 0))
    out = (layers[-1] @ weights[-1]).reshape(len(seats), 6, -1)
    legal = np.take_along_axis(masks, ACTIONS[seats], 1)
    logits = np.where(legal, out[..., 1:].reshape(legal.shape), -1e9)
    chances = np.exp(logits - logits.max(1, keepdims=True))
    return chances / chances.sum(1, keepdims=True), out[..., 0].sum(1), layers


def play(weights, games, rng):
    """Plays a few steps of every game, and gives each choice with its advantage (GAE)."""
    steps = []
    for step in range(STEPS + 1):
        seats, side = games.to_move, 1 - 2 * games.to_move
        chances, values, layers = think(weights, games.observations, seats, games.masks())
        if step < STEPS:
            picks = (chances / rng.exponential(size=chances.shape)).argmax(1)
            rewards, done = games.step(ACTIONS[seats, picks])
            reward = rewards[:, 0] + A_LINE * (games.gains[:, 0] - games.gains[:, 1])
            steps.append((layers, chances, picks, side, side * values, reward, ~done))
    later, surprise = side * values, 0  # Both for seat 0, whose gain is seat 1's loss.
    for layers, chances, picks, side, value, reward, goes_on in reversed(steps):
        surprise = reward + DISCOUNT * goes_on * (later + TRACE * surprise) - value
        later = value
        yield layers, chances, picks, (side * surprise).astype(np.float32)[:, None]


def gradients(weights, layers, chances, picks, advantage):
    """Toward the moves that went better than expected, truer values, and some variety."""
    logs = np.log(chances + 1e-12)
    variety = chances * ((chances * logs).sum(1, keepdims=True) - logs)
    policy = advantage * ((np.arange(204) == picks[:, None]) - chances) + ENTROPY * variety
    push = np.hstack([advantage.repeat(6, 0) / 4, policy.reshape(len(layers[0]), -1)])
    found = []
    for layer, matrix in zip(layers[::-1], weights[::-1], strict=True):
        found.insert(0, layer.T @ push)
        if matrix is not weights[0]:
            push = push @ matrix.T * (layer > 0)
    return found


def train(updates=UPDATES, seed=1):
    rng, games = np.random.default_rng(seed), omino.batch("kuixomino", GAMES, seed=seed)
    sizes = (features(games.observations, games.to_move).shape[2], *HIDDEN, 1 + 34)
    weights = [
        rng.standard_normal(shape, np.float32) * shape[0] ** -0.5 for shape in pairwise(sizes)
    ]
    moments = [np.zeros((2, *matrix.shape), np.float32) for matrix in weights]
    for update in range(1, updates + 1):
        found = [gradients(weights, *step) for step in play(weights, games, rng)]
        rate = RATE * min(update / 50, 1 - update / updates)
        for matrix, (mean, square), *parts in zip(weights, moments, *found, strict=True):  # Adam.
            gradient = sum(parts)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            matrix += rate * mean / (np.sqrt(square) + 1e-6)
        if update % 1000 == 0:
            np.savez(WEIGHTS, *weights)
            test = omino.simulate("kuixomino", [Agent, "easy"], 100, seed=update, workers=1)
            print(f"{update} of {updates} updates: {test.bots[0].win_rate:.0%} against easy")
    np.savez(WEIGHTS, *weights)


class Agent:
    """It plays the move that the network likes best, with no search."""

    only_game = "kuixomino"

    def __init__(self):
        with np.load(WEIGHTS) as saved:
            self.weights = [*saved.values()]

    def choose(self, view):
        seen, seats = omino.encode(view), np.array([view.seat])
        if not seen.mask[ACTIONS].any():
            return "pass"  # It has never met the exit bonus.
        chances, _, _ = think(self.weights, seen.observation[None], seats, seen.mask[None])
        return seen.move_of(ACTIONS[view.seat, chances.argmax()])


if __name__ == "__main__":
    train(*map(int, sys.argv[1:]))
