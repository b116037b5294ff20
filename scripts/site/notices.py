"""The licences of all that the site ships besides the page."""

import json
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

RULE = f"\n{'=' * 80}\n\n"
PYODIDE = """Pyodide {version} ({license})

Its Python is shipped as bytecode, less the modules that Omino has no use for, and the rest is
unchanged. Its source is at {homepage}, with the notices of
what is compiled into it: CPython (below), Emscripten and musl (MIT), libffi (MIT), Expat (MIT),
HACL* (MIT), hiwire (MPL-2.0), mpdecimal (BSD-2-Clause), Zstandard (BSD-3-Clause), zlib (Zlib),
bzip2 (bzip2-1.0.6), XZ Utils and SQLite (both in the public domain).
"""


def write_notices(modules: Path, libraries: Path, python: str, file: Path) -> None:
    described = json.loads(_read(modules / "pyodide/package.json"))
    mozilla = _read(modules / "axe-core/LICENSE")  # Pyodide's package has no copy of this licence.
    cpython = _read(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    wheels = sorted(distributions(path=[str(libraries)]), key=lambda wheel: wheel.name)
    notices = [
        f"{PYODIDE.format(**described)}\n{mozilla}",
        f"CPython {python} (PSF-2.0)\n\n{cpython}",
        *map(_notice, wheels),
    ]
    file.write_text(RULE.join(notices), encoding="utf-8")


def _notice(wheel: Distribution) -> str:
    files = [path for path in map(Path, map(wheel.locate_file, wheel.files)) if path.exists()]
    texts = [_read(path) for path in files if "licen" in path.name.lower()]
    if not texts:
        raise SystemExit(f"{wheel.name} is in the site, but has no licence file.")
    for bill in (path for path in files if path.parent.name == "sboms"):
        crates = [
            f"  {part['name']} {part['version']} ({_licence(part)})"
            for part in json.loads(_read(bill))["components"]
        ]
        texts.append("\n".join(["It is built from these too:", *crates, ""]))
    return "\n\n".join([f"{wheel.name} {wheel.version}", *texts])


def _licence(part: dict) -> str:
    return ", ".join(it.get("expression") or it["license"]["id"] for it in part.get("licenses", ()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
