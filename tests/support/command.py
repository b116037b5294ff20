"""Running the command ``omino`` in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from omino.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def omino_command(*arguments, typed=(), terminal=False, **variables):
    """With ``terminal``, it believes that it has one, without colour."""
    out, err, lines = io.StringIO(), io.StringIO(), "".join(f"{line}\n" for line in typed)
    environment = {"LC_ALL": "C", "COLUMNS": "200", "TTY_COMPATIBLE": str(int(terminal))}
    with (
        patch.dict("os.environ", {**environment, **variables}, clear=True),
        patch.object(sys, "stdin", Keyboard(lines) if terminal else io.StringIO(lines)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exited,
    ):
        main([str(argument) for argument in arguments])
    return Ran(exited.value.code, out.getvalue(), err.getvalue())
