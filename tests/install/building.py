"""Building and installing Omino as a stranger would, far from this checkout."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.support.server import Server

ROOT = Path(__file__).parents[2]
DESCRIBED = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
EXTRAS = DESCRIBED["project"]["optional-dependencies"]

NODE = r"node|nodejs|npm|npx"
COMPILERS = r"(.*-)?(cc|gcc|clang|c\+\+|g\+\+)(-[\d.]+)?"


def environment(**variables):
    """What a user's shell would hold. The settings of pip and npm pass through."""
    own = ("PYTHON", "PYTEST", "GIT_DIR", "GIT_INDEX", "GIT_WORK", "VIRTUAL_ENV", "LANGUAGE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"LC_ALL": "C"} | {name: str(value) for name, value in variables.items()}


def attempt(*command, folder=None, **variables):
    return subprocess.run(
        [str(word) for word in command],
        cwd=folder,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def run(*command, **settings):
    done = attempt(*command, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_tree(repository):
    """A repository of this working tree, with its uncommitted changes and nothing that is built."""
    run("git", "init", "--bare", repository)
    git = ("git", f"--git-dir={repository}", f"--work-tree={ROOT}")
    run(*git, "add", "--all", folder=ROOT)
    author = ("-c", "user.name=Omino", "-c", "user.email=", "-c", "commit.gpgsign=false")
    run(*git, *author, "commit", "--no-verify", "--message=The working tree", folder=ROOT)
    return repository


def path_without(pattern, folder):
    """A folder of links to every other program on the PATH."""
    folder.mkdir()
    for place in filter(Path.is_dir, map(Path, os.get_exec_path())):
        for program in place.iterdir():
            link = folder / program.name
            if not re.fullmatch(pattern, program.name) and not link.is_symlink():
                link.symlink_to(program.absolute())
    return folder


def held_to(constraints):
    """Old versions of pip apply the first to the build too, and new ones the second."""
    return {"PIP_CONSTRAINT": constraints.as_uri(), "PIP_BUILD_CONSTRAINT": constraints.as_uri()}


def lower_bounds():
    """The oldest version that Omino claims to work with, for each library that it names."""
    lists = (DESCRIBED["build-system"]["requires"], DESCRIBED["project"]["dependencies"])
    lines = [line for listed in (*lists, *EXTRAS.values()) for line in listed]
    bound = re.compile(r"([\w-]+)(?:\[.*\])?>=([\d.]+)(?:;.*)?")
    return dict(bound.fullmatch(line).groups() for line in lines)


class Installation:
    """A new virtual environment. What runs in it finds no program on its PATH."""

    def __init__(self, folder, constraints):
        self.folder = folder / "mes jeux d’été"
        run(sys.executable, "-m", "venv", self.folder)
        self.python, self.omino = (self.folder / "bin" / name for name in ("python", "omino"))
        self.variables = {"PATH": self.folder / "nothing", **held_to(constraints)}

    def install(self, what, **variables):
        run(self.python, "-m", "pip", "install", what, **self.variables | variables)

    def attempt(self, *command):
        return attempt(*command, **self.variables)

    def run(self, *command):
        return run(*command, **self.variables)

    def server(self, **settings):
        server = Server(command=[str(self.omino)], **settings)
        own = {name: server.environment[name] for name in ("XDG_DATA_HOME", "OMINO_DATABASE")}
        server.environment = environment(**self.variables, **own, PYTHONWARNDEFAULTENCODING=1)
        return server
