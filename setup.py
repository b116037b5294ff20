"""The two build steps that pyproject.toml cannot describe: the kernels and the client bundle."""

import os
import shutil
import subprocess
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

WEB = Path("web")


def bundle_client() -> None:
    if not WEB.exists():  # A source package carries the bundle instead of its sources.
        return
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Omino from git needs Node.js 20 or later, with npm.")
    if not (WEB / "node_modules").exists():
        subprocess.run([npm, "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=WEB, check=True)
    subprocess.run([npm, "run", "--silent", "build"], cwd=WEB, check=True)


class BuildWithClient(build_py):
    def run(self) -> None:
        bundle_client()
        super().run()


class PackWithClient(sdist):
    def run(self) -> None:
        bundle_client()
        super().run()


def kernels() -> list[Extension]:
    return [
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            include_dirs=[source.parent.as_posix()],
            extra_compile_args=[] if os.name == "nt" else ["-O2", "-g0"],
        )
        for source in sorted(Path("src").rglob("*.pyx"))
    ]


setup(
    ext_modules=cythonize(kernels(), build_dir="build/cython", include_path=["src"]),
    cmdclass={"build_py": BuildWithClient, "sdist": PackWithClient},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
