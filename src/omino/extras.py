"""The libraries that only some features need."""

from __future__ import annotations

import shlex
import sys
from importlib.util import find_spec

from omino.core.errors import OminoError
from omino.text.messages import say


class MissingExtra(OminoError, ImportError):
    """A feature's libraries are not installed."""


def require(extra: str, *modules: str) -> None:
    """Raises ``MissingExtra``, which names the install command, unless every module is there."""
    for module in modules:
        if find_spec(module) is None:
            command = install_command(extra)
            raise MissingExtra(say("missing_extra", module=module, extra=extra, command=command))


def install_command(extra: str) -> str:
    """Adds the extra's libraries to this very Python, from any folder.

    It does not name Omino: PyPI would give a stranger's package, and a path needs a compiler.
    """
    from importlib import metadata  # Slow to import, and needed only to refuse.

    omino = metadata.distribution("omino")
    marked = (line.partition(";") for line in omino.requires or ())
    libraries = [name.strip() for name, _, marker in marked if f'extra == "{extra}"' in marker]
    python = _quoted(sys.executable)
    if find_spec("pip"):
        installer = f"{python} -m pip install"
    elif (omino.read_text("INSTALLER") or "").strip() == "uv":
        installer = f"uv pip install --python {python}"
    else:
        installer = f"pip --python {python} install"
    # Double quotes are the only ones that every shell reads, those of Windows included.
    return " ".join([installer, *(f'"{library}"' for library in libraries)])


def _quoted(path: str) -> str:
    if sys.platform == "win32":
        return f'"{path}"' if " " in path else path
    return shlex.quote(path)
