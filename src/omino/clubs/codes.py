"""The short code that brings a member back. It begins as his club's id does, and so finds it."""

from __future__ import annotations

import re

from omino.tables import tokens

LENGTH = 10
OF_THE_CLUB = 2


def new_code(club_id: str) -> str:
    code = (club_id[:OF_THE_CLUB] + tokens.new_table_id())[:LENGTH].upper()
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """In any case, with any separators. A code has no 1 and no L, so either is a misread I."""
    return re.sub("[l1]", "i", re.sub("[^a-z0-9]", "", typed.lower()))


def digest(code: str) -> str:
    return tokens.digest(read_code(code))
