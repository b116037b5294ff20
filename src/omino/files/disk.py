"""Reading a user's file however it was saved, and writing one whole or not at all."""

from __future__ import annotations

import math
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal

from omino.core.errors import InvalidInput, OminoError
from omino.text.messages import Message, quote, say

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

FilePath = str | os.PathLike[str]

LONGEST_PATH_SHOWN = 120

_ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman")
_CAUSES: dict[type[Exception], str] = {
    FileNotFoundError: "missing",
    NotADirectoryError: "missing",
    IsADirectoryError: "folder",
    PermissionError: "forbidden",
}


def read_bytes(path: FilePath, most: int) -> bytes:
    """Reads no more than the limit, so that a huge or endless file is refused at once."""
    with reporting("read", path), expanded(path).open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise too_big(most)
    return data


def too_big(most: int) -> InvalidInput:
    return InvalidInput(say("bad_file.too_big", megabytes=most // 2**20))


def decode(data: bytes) -> str:
    """Text in any encoding that an editor or a spreadsheet saves, with every line end as LF."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=[*_ENCODINGS], threshold=math.inf)
    text = str(min(readings, key=_doubt)).lstrip("\N{BYTE ORDER MARK}").rstrip("\0\x1a")
    if "\0" in text:
        raise InvalidInput(say("bad_file.not_text"))
    if not text.strip():
        raise InvalidInput(say("bad_file.empty"))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _doubt(reading: CharsetMatch) -> tuple[bool, ...]:
    """One accent is too little for the library's own ranking, which would turn Zoé into ZoÈ."""
    text, encoding = str(reading).rstrip("\0"), reading.encoding
    is_noise = "\0" in text or not re.search("[ -~]{3}", text)  # Most bytes pass for UTF-16.
    is_mac = encoding == "cp1252" and "Ž" in text  # That is its é.
    return is_noise or is_mac, encoding != "utf_8", encoding != "cp1252"


def write_whole(path: FilePath, data: bytes) -> None:
    with writing_whole(path) as file:
        file.write(data)


@contextmanager
def writing_whole(path: FilePath) -> Iterator[BinaryIO]:
    """Writes beside the file and then renames, so that a failure leaves what was there."""
    with reporting("write", path):
        given = expanded(path)
        if given.exists() and not given.is_file():  # A rename would replace a pipe or a device.
            with given.open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(given))
        with _draft_beside(target) as draft:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)


def check_writable(path: FilePath) -> None:
    """Refuses now what could not be written after long work, and changes nothing."""
    with reporting("write", path):
        given = expanded(path)
        if given.is_dir():
            raise IsADirectoryError
        if given.is_file() or not given.exists():
            with _draft_beside(Path(os.path.realpath(given))) as draft:
                draft.touch()


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    if target.exists() and not os.access(target, os.W_OK):  # A rename would not mind.
        raise PermissionError
    draft = target.with_name(f".omino-{secrets.token_hex(8)}")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def reporting(action: Literal["read", "write"], path: FilePath) -> Iterator[None]:
    """Turns what the system refuses into a sentence that names the file."""
    try:
        yield
    except OminoError:
        raise
    except (OSError, ValueError) as error:
        raise InvalidInput(_failure(action, path, error)) from None


def exists(path: FilePath) -> bool:
    """Whether writing there would replace a file."""
    return os.path.isfile(expanded(path))  # noqa: PTH113 - Path's own raises for a long name.


def are_same(path: FilePath, other: FilePath) -> bool:
    return os.path.realpath(expanded(path)) == os.path.realpath(expanded(other))


def shown(path: FilePath) -> str:
    return quote(os.fspath(path), LONGEST_PATH_SHOWN)


def expanded(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or not isinstance(os.fspath(path), str):
        raise InvalidInput(say("bad_file.not_a_path", given=quote(path)))
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user.


def _failure(action: str, path: FilePath, error: Exception) -> Message:
    case = _CAUSES.get(type(error), "other")
    reason = quote(getattr(error, "strerror", None) or error)
    cause = say(f"bad_file.{action}.{case}", reason=reason)
    return say(f"bad_file.{action}", path=shown(path)).because(cause)
