"""JSON within stated limits, and with nothing that two readers could take differently."""

from __future__ import annotations

import json
import math
import re
from itertools import islice
from typing import Any

from omino.core.errors import InvalidInput
from omino.text.messages import quote, say

DEEPEST = 32
MOST_VALUES = 500_000
LONGEST_NUMBER = 100

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def parse(text: str) -> Any:
    _check_size(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=lambda digits: int(_finite(digits)),
            parse_float=_decimal,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        unfinished = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        case = "cut_short" if unfinished else "not_json"
        raise InvalidInput(say(f"bad_file.{case}", line=error.lineno, column=error.colno)) from None


def _check_size(text: str) -> None:
    """Before anything is built."""
    frame, depth = _STRING.sub("", text), 0
    for bracket in islice(_BRACKET.finditer(frame), 2 * MOST_VALUES):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            raise InvalidInput(say("bad_file.too_deep", most=DEEPEST))
    if sum(map(frame.count, ",[{")) > MOST_VALUES:
        raise InvalidInput(say("bad_file.values", most=MOST_VALUES))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would keep the last of two equal keys in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InvalidInput(say("bad_file.key_twice", field=quote(key)))
        found[key] = value
    return found


def _decimal(digits: str) -> float:
    """JSON has one kind of number, and some programs write 2 as 2.0."""
    number = float(_finite(digits))
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _finite(digits: str) -> str:
    if len(digits) > LONGEST_NUMBER or not math.isfinite(float(digits)):
        raise InvalidInput(say("bad_file.number", given=quote(digits)))
    return digits
