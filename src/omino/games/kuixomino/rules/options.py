"""The variants, the other reading and the house rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from omino.core.options import Option, RuleOptions, Setting, option


@dataclass(frozen=True, slots=True)
class Options(RuleOptions):
    mobile_column: bool = option("variant", False, always_written=True)
    exit_bonus: bool = option("variant", False, always_written=True)
    pawns_to_win: int = option("variant", 3, (1, 2, 3), always_written=True)
    stall_turns: int = option("house_rule", 60, range(1001), always_written=True)
    stall_result: Literal["draw", "leader"] = option("house_rule", "draw", always_written=True)
    single_shifts: bool = option("house_rule", False, cures="stall")
    retreat_to_blank: bool = option("reading", False)


#: It affects only the deal, so no state carries it.
BLANKS_REMOVED = Option("blanks_removed", 0, (0, 2, 3, 4), "deal")

#: The book's three variants come first.
OPTIONS = (*Options.declared()[:2], BLANKS_REMOVED, *Options.declared()[2:])

PRESETS: Mapping[str, Mapping[str, Setting]] = {
    "race": {"stall_turns": 40, "stall_result": "leader"}
}
