"""How a fault is told, whatever runs the application."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from typing import Any

from omino.app.ports import WorkerFailure
from omino.core.errors import InvalidInput, OminoError
from omino.text.messages import quote
from omino.text.scopes import server as say


def malformed(fault: Mapping[str, Any]) -> InvalidInput:
    """From one of Pydantic's errors, whose place begins with the part of the request."""
    field = quote(".".join(map(str, fault["loc"][1:])))
    if fault["type"] == "json_invalid" or not field:
        return InvalidInput(say("malformed.body"))
    if fault["type"] in ("missing", "extra_forbidden"):
        case = "missing" if fault["type"] == "missing" else "unknown"
        return InvalidInput(say(f"malformed.{case}", field=field))
    detail = fault["msg"][0].lower() + fault["msg"][1:]
    return InvalidInput(say("malformed.value", field=field, detail=detail))


def attempt(work: Callable[[], Any]) -> Any:
    """What a worker sends back: the answer, a refusal or a ``WorkerFailure``."""
    try:
        return work()
    except OminoError as refusal:
        return refusal
    except Exception as error:  # Its own text might name a tile of a hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return WorkerFailure(f"{type(error).__name__} in\n{where}")
