"""The variants and house rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from omino.core.options import Option, Setting

OPTIONS = (
    Option("mobile_column", False, (False, True)),
    Option("exit_bonus", False, (False, True)),
    Option("blanks_removed", 0, (0, 2, 3, 4)),
    Option("pawns_to_win", 3, (1, 2, 3)),
    Option("stall_turns", 60, range(1001)),
    Option("stall_result", "draw", ("draw", "leader")),
)

PRESETS: Mapping[str, Mapping[str, Setting]] = {
    "race": {"stall_turns": 40, "stall_result": "leader"}
}


@dataclass(frozen=True, slots=True)
class Options:
    """Those that a state carries. ``blanks_removed`` affects only the deal."""

    mobile_column: bool
    exit_bonus: bool
    pawns_to_win: int
    stall_turns: int
    stall_result: str

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Options:
        return cls(*(values[field.name] for field in fields(cls)))

    def to_dict(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}
