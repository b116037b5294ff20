"""The readings of the book among which a table chooses, and its house rule."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from omino.core.options import RuleOptions, option


@dataclass(frozen=True, slots=True)
class Options(RuleOptions):
    inner_runs: bool = option("reading", False)
    refill: Literal["after_gifts", "after_placing"] = option("reading", "after_gifts")
    opening_gift: bool = option("house_rule", True)


DEFAULTS = Options()
