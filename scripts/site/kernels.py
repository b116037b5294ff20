"""The kernels as modules of Pyodide. Under the limited API, any Python's headers serve."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension

import setup

ZIG = [sys.executable, "-m", "ziglang"]
COMPILE = [
    *("cc", "-c", "-O3", "-g0", "-fPIC", "-fvisibility=default", "-target", "wasm32-wasi"),
    "-mcpu=mvp+mutable_globals+sign_ext+bulk_memory+nontrapping_fptoint+simd128",
    *("-DPy_LIMITED_API=0x030B0000", "-DNDEBUG", "-Wno-implicit-const-int-float-conversion"),
]
LINK = [
    *("wasm-ld", "-s", "-shared", "--experimental-pic", "--no-export-dynamic"),
    "--unresolved-symbols=import-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
]


def compile_kernels(scratch: Path, into: Path) -> None:
    """Cython and zig each remember what has not changed."""
    headers = scratch / "headers"
    shutil.copytree(sysconfig.get_path("include"), headers, dirs_exist_ok=True)
    shutil.copy2(Path(__file__).with_name("pyconfig.h"), headers)

    def build(kernel: Extension) -> None:
        *package, name = kernel.name.split(".")
        compiled, module = scratch / f"{kernel.name}.o", into.joinpath(*package, f"{name}.abi3.so")
        includes = [f"-I{folder}" for folder in (headers, *kernel.include_dirs)]
        subprocess.run([*ZIG, *COMPILE, *includes, *kernel.sources, "-o", compiled], check=True)
        subprocess.run([*ZIG, *LINK, f"--export=PyInit_{name}", compiled, "-o", module], check=True)

    # The steppers serve only the lab and the adapters, which the site does not have.
    wanted = [kernel for kernel in setup.kernels() if not kernel.name.endswith(".stepper")]
    in_c = cythonize(wanted, build_dir="build/cython", include_path=["src"], quiet=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(build, in_c))
