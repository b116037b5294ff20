"""What a host chooses for one server process."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from omino.app.limits import Limits
from omino.app.own_bots import OwnBot


@dataclass(frozen=True)
class Settings:
    #: Tells this process from the others that share its database, and outlasts a restart.
    process: str
    #: The base URL that other devices can open.
    address: str | None = None
    behind_proxy: bool = False
    #: Tables that have not changed for so long are deleted.
    expire_days: int | None = None
    limits: Limits = field(default_factory=Limits)
    #: What clocks, rates and idleness are measured by.
    time: Callable[[], float] = time.monotonic
    beat_seconds: float = 1
    own_bots: Mapping[str, OwnBot] = field(default_factory=dict)
