"""The two build steps that pyproject.toml cannot describe: the kernels and the client bundle."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError, PlatformError

WEB = Path("web")
OLDEST_NODE = 20

NO_NODE = f"""Building Omino from git needs Node.js {OLDEST_NODE} or later, with npm.
  Debian, Ubuntu: sudo apt-get install nodejs npm
  macOS:          brew install node
  Windows:        winget install OpenJS.NodeJS.LTS
Where the system's own is older, get it from nodejs.org. A wheel or a source package needs none."""

NO_COMPILER = """Building Omino needs a C compiler and Python's headers.
  Debian, Ubuntu: sudo apt-get install gcc libc6-dev python3-dev
  Fedora:         sudo dnf install gcc python3-devel
  macOS:          xcode-select --install
  Windows:        Microsoft C++ Build Tools, with "Desktop development with C++"
A wheel needs none."""


def bundle_client() -> None:
    if not WEB.exists():  # A source package carries the bundle instead of its sources.
        return
    npm = shutil.which("npm")
    if npm is None or node_version() < OLDEST_NODE:
        raise SystemExit(NO_NODE)
    if not (WEB / "node_modules").exists():
        subprocess.run([npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=WEB, check=True)
    subprocess.run([npm, "run", "--silent", "build"], cwd=WEB, check=True)


def node_version() -> int:
    node = shutil.which("node")
    told = node and subprocess.run([node, "--version"], capture_output=True, check=False).stdout
    major = re.match(rb"v(\d+)", told or b"")
    return int(major[1]) if major else 0


class BuildWithClient(build_py):
    def run(self) -> None:
        bundle_client()
        super().run()


class PackWithClient(sdist):
    def run(self) -> None:
        bundle_client()
        super().run()


class BuildKernels(build_ext):
    def build_extensions(self) -> None:
        self.check_compiler()
        in_c = cythonize(
            self.extensions, build_dir="build/cython", include_path=["src"], nthreads=self.parallel
        )
        for kernel, translated in zip(self.extensions, in_c, strict=True):
            for found in ("sources", "depends", "include_dirs"):
                setattr(kernel, found, getattr(translated, found))
        super().build_extensions()

    def check_compiler(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_bytes(b"#include <Python.h>\n")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (CCompilerError, ExecError, PlatformError, OSError) as error:
                raise SystemExit(f"{error}\n\n{NO_COMPILER}") from None


def kernels() -> list[Extension]:
    return [
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            extra_compile_args=[] if os.name == "nt" else ["-O3", "-g0"],
        )
        for source in sorted(Path("src").rglob("*.pyx"))
    ]


if __name__ == "__main__":  # Cython's workers import this file where processes are spawned.
    setup(
        ext_modules=kernels(),
        cmdclass={"build_ext": BuildKernels, "build_py": BuildWithClient, "sdist": PackWithClient},
        options={"build_ext": {"parallel": min(os.cpu_count() or 1, 8)}},
    )
