"""Standard streams that may be closed, full, or a pipe that nobody reads any more."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from omino.cli import output
from omino.text.scopes import cli as say

OUTPUT_LOST = 1


@contextmanager
def guarded() -> Iterator[None]:
    """A command ends when its output is lost, and goes on when only its messages are."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It takes the closed one's number, which workers inherit.
            os.set_inheritable(nothing := os.open(os.devnull, os.O_RDWR), True)
            setattr(sys, name, os.fdopen(nothing, mode, closefd=False))
    output.suit_any_encoding()
    results: Any = _Guarded(sys.stdout, is_needed=True)
    messages: Any = _Guarded(sys.stderr, is_needed=False)
    with redirect_stdout(results), redirect_stderr(messages):
        try:
            yield
        finally:
            results.flush()


class _Guarded:
    def __init__(self, stream: TextIO, is_needed: bool) -> None:
        self._stream, self._is_needed, self._is_lost = stream, is_needed, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[..., object], *given: str) -> None:
        try:
            action(*given)
        except OSError as error:
            # Python flushes once more as it exits, and would report the same fault.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            self._is_lost = True
            if self._is_needed and not isinstance(error, BrokenPipeError):
                fault = say("output_lost", reason=str(error.strerror))
                print(f"omino: {fault.text(output.language())}", file=sys.stderr)
        if self._is_lost and self._is_needed:
            sys.exit(OUTPUT_LOST)
