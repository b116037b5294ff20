"""Tokens and table ids. Only a token's digest is ever stored."""

from __future__ import annotations

import hashlib
import re
import secrets

ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # None that looks like another.
ID_LENGTH = 12
TABLE_ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")


def new_table_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
