"""A table as every store keeps it: its setup and its events in JSON, and its head."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any

from omino.tables.events import EVENTS, Event
from omino.tables.refusals import Unavailable
from omino.tables.setup import Setup
from omino.tables.table import Table
from omino.text.scopes import server as say

#: The version of the JSON of a setup and of an event's facts.
FORMAT = 3


def head_of(table: Table) -> dict[str, Any]:
    """It follows from the events, and lets a store find a table that needs attention."""
    return {
        "version": table.version,
        "bot_to_move": table.bot_to_move is not None,
        "deadline": table.deadline,
        "has_people": bool(table.contenders),
    }


def write_setup(setup: Setup) -> str:
    return to_json(asdict(setup))


def read_setup(version: int, text: str) -> Setup:
    if version > FORMAT:
        raise Unavailable(say("newer_table"))
    return Setup.from_dict(json.loads(text))


def write_facts(event: Event) -> str:
    return to_json(vars(event))


def read_event(kind: str, facts: str) -> Event:
    if kind not in EVENTS:
        raise Unavailable(say("newer_table"))
    return EVENTS[kind](**json.loads(facts))


def to_json(value: object) -> str:
    """In ASCII, whatever the database's encoding."""
    return json.dumps(value, separators=(",", ":"))
