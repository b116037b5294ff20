"""Stages the Python of the static site in build/wasm/, and begins build/site/. See `make site`."""

import asyncio
import json
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from omino import games
from omino.app.application import App
from omino.app.settings import Settings
from omino.pocket.requests import respond
from omino.text.messages import languages
from scripts.site.kernels import compile_kernels
from scripts.site.notices import write_notices

STAGED, OUT, MODULES = Path("build/wasm"), Path("build/site"), Path("web/node_modules")
NOT_SHIPPED = shutil.ignore_patterns(
    *("cli", "server", "lab", "adapters", "__pycache__"),
    *("*.so", "*.pyd", "*.pyx", "*.pxd", "*.pxi", "*.pyi", "*.h"),
)
UNUSED = (
    *("bin", "share"),
    "pydantic/v1",
    *(f"reportlab/graphics/{part}" for part in ("barcode", "charts", "samples", "widgets")),
)


def install_libraries(pyodide: dict[str, str], into: Path) -> None:
    names = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["dependency-groups"]["pocket"]
    platform = f"pyemscripten_{pyodide['abi_version']}_{pyodide['arch']}"
    command = [
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--constraint", "constraints.txt", "--no-deps", "--no-compile", "--only-binary", ":all:"),
        *("--platform", platform, "--python-version", pyodide["python"], "--target", into),
    ]
    subprocess.run([*command, *names], check=True)
    for folder in UNUSED:
        shutil.rmtree(into / folder)
    for font in (into / "reportlab/fonts").iterdir():
        if "vera" not in font.name.lower():  # Kits use no other, and one is under the GPL.
            font.unlink()


def fixed_paths() -> Iterator[str]:
    """What the page may ask before the engine has loaded."""
    yield "/api/meta"
    yield from (f"/api/messages/{language}" for language in languages())
    for game in games.all_games():
        yield from (f"/api/lessons/{game.name}", f"/api/kits/{game.name}")
        for option in (it for it in game.options if it.takes_file):
            yield from (f"/api/tile-sets/{game.name}/{name}" for name in option.choices)


async def write_answers(into: Path) -> None:
    app = App(None, None, Settings("build"))  # These answers need no store and no worker.
    for path in fixed_paths():
        status, data, _ = await respond(app, "GET", path, None, b"")
        if status != 200:
            raise SystemExit(f"{path} is refused: {data.decode()}")
        file = into / f"{path[1:]}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


def main() -> None:
    libraries, omino = STAGED / "libraries", STAGED / "omino"
    for folder in (OUT, libraries, omino):
        shutil.rmtree(folder, ignore_errors=True)
    pyodide = json.loads((MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    install_libraries(pyodide, libraries)
    shutil.copytree("src/omino", omino / "omino", ignore=NOT_SHIPPED)
    compile_kernels(STAGED, omino)
    asyncio.run(write_answers(OUT / "answers"))
    write_notices(MODULES, libraries, pyodide["python"], OUT / "notices.txt")
    for described in libraries.glob("*.dist-info"):
        shutil.rmtree(described)


main()
