"""Checks on the arguments of the public functions."""

from __future__ import annotations

from numbers import Integral, Real
from random import Random, SystemRandom

from omino.core.engine import Budget
from omino.core.errors import InvalidInput, wrong_value
from omino.text.messages import quote, say

MOST_NODES = 2**62
MOST_SECONDS = 86_400


def count(given: object, name: str, low: int, high: int) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or not low <= int(given) <= high:
        key = "bad_option.only" if low == high else "bad_option.range"
        refusal = say(key, name=name, low=low, high=high, given=quote(given))
        raise wrong_value(refusal, given)
    return int(given)


def check_state(given: object) -> None:
    """Asks the type, since a class or a puzzle has a ``position`` too."""
    if not all(hasattr(type(given), method) for method in ("position", "play", "view")):
        raise InvalidInput(say("not_a_state"))


def check_view(given: object) -> None:
    if not all(hasattr(type(given), method) for method in ("check", "effects", "to_dict")):
        raise InvalidInput(say("not_a_view"))


def check_function(given: object, name: str) -> None:
    if given is not None and not callable(given):
        raise InvalidInput(say("bad_option.function", name=name, given=quote(given)))


def generator(seed: object) -> Random:
    """With no seed, the system's own source: a seed that can be guessed shows every hand."""
    if seed is None:
        return SystemRandom()
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise wrong_value(say("bad_option.seed", given=quote(seed)), seed)
    number = int(seed)
    return Random(number if number >= 0 else hex(number))  # It would drop a number's sign.


def budget(nodes: object, seconds: object) -> Budget:
    return Budget(
        None if nodes is None else count(nodes, "nodes", 0, MOST_NODES),
        None if seconds is None else _duration(seconds),
    )


def _duration(given: object) -> float:
    if (
        isinstance(given, bool)
        or not isinstance(given, Real)
        or given < 0
        or not given <= MOST_SECONDS
    ):
        raise InvalidInput(say("bad_option.seconds", high=MOST_SECONDS, given=quote(given)))
    return float(given)
