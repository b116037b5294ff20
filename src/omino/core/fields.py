"""Checked reading of the fields of a position. Each refusal names the field."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from omino.core.errors import InvalidInput, wrong_value
from omino.text.messages import quote, say

Word = TypeVar("Word", bound=str)

LONGEST_TEXT = 200


def folded(given: Mapping[Any, Any], only: Collection[str] | None = None) -> dict[Any, Any]:
    """With its keys in lower case, or ``only`` those."""
    found = {}
    for key, value in given.items():
        lower = key.strip().lower() if isinstance(key, str) else key
        name = lower if only is None or lower in only else key
        if name in found:
            raise InvalidInput(say("bad_file.key_twice", field=quote(name)))
        found[name] = value
    return found


def check_keys(
    position: Mapping[str, Any], required: Collection[str], optional: Collection[str]
) -> None:
    """An unknown key is refused, since a misspelt one would silently take its default."""
    for key in position:
        if key not in (*required, *optional, "game"):
            raise InvalidInput(say("bad_position.unknown_key", field=quote(key)))
    for key in required:
        if key not in position:
            raise InvalidInput(say("bad_position.missing", field=key))


def whole(given: object, field: str, low: int, high: int) -> int:
    if isinstance(given, bool) or not isinstance(given, int) or not low <= given <= high:
        refusal = say("bad_position.number", field=field, low=low, high=high, given=quote(given))
        raise wrong_value(refusal, given)
    return given


def items(given: object, field: str, fewest: int, most: int) -> Sequence[object]:
    if not isinstance(given, list | tuple) or not fewest <= len(given) <= most:
        case = "exact_list" if fewest == most else "list"
        raise InvalidInput(say(f"bad_position.{case}", field=field, fewest=fewest, most=most))
    return given


def text(given: object, field: str) -> str:
    if not isinstance(given, str) or len(given) > LONGEST_TEXT:
        raise unreadable(given, field)
    return given


def word(given: object, field: str, choices: Sequence[Word]) -> Word:
    for choice in choices:
        if isinstance(given, str) and given.strip().lower() == choice:
            return choice
    listed = ", ".join(choices)
    raise InvalidInput(say("bad_position.choice", field=field, choices=listed, given=quote(given)))


def unreadable(given: object, field: str) -> InvalidInput:
    return InvalidInput(say("bad_position.unreadable", field=field, given=quote(given)))
