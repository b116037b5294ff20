// Writes the engine's part of build/site/: Pyodide, the worker, and each folder of Python as a pack.
import { copyFile, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { bundle } from "./bundle.mjs";

const [STAGED, OUT] = ["../build/wasm", "../build/site"];
const PYODIDE = "node_modules/pyodide";
/** Of the standard library: a programmer's tools, and what a browser cannot do. */
const UNUSED = `_pyrepl bdb cProfile doctest modulefinder optparse pdb pickletools profile pstats
  pydoc trace unittest ftplib imaplib mailbox multiprocessing poplib smtplib socketserver sqlite3
  tarfile wsgiref xmlrpc`.split(/\s+/);
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");

/** `python.ts` reads it. */
async function pack(folder, file) {
  const files = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    if (path.endsWith(".py") || (await stat(`${folder}/${path}`)).isDirectory()) continue;
    files.push([path, await readFile(`${folder}/${path}`)]);
  }
  const index = Buffer.from(JSON.stringify(files.map(([path, data]) => [path, data.length])));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(index.length);
  const whole = Buffer.concat([length, index, ...files.map(([, data]) => data)]);
  await writeFile(file, gzipSync(whole, { level: 9 }));
}

// Bytecode belongs to one version of Python, so Pyodide itself compiles it. Without the columns
// that a traceback underlines, it is much smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/staged", resolve(STAGED));
python.runPython(`
import sys
from compileall import compile_dir
from py_compile import PycInvalidationMode
from zipfile import ZipFile

# Pyodide's standard library is source, and compiling that takes half of a first start.
standard = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
unused = ${JSON.stringify(UNUSED)}
for name in standard.namelist():
    if name.endswith(".py") and name.removesuffix(".py").split("/")[0] not in unused:
        standard.extract(name, "/staged/libraries")

how = {"quiet": 1, "legacy": True, "invalidation_mode": PycInvalidationMode.UNCHECKED_HASH}
# The libraries lose their docstrings, which are much of their weight.
for folder, level in (("/staged/libraries", 2), ("/staged/omino", 0)):
    assert compile_dir(folder, stripdir=folder, optimize=level, **how)
`);

for (const folder of ["runtime", "engine"]) await mkdir(`${OUT}/${folder}`, { recursive: true });
await pack(`${STAGED}/libraries`, `${OUT}/runtime/libraries.pack`);
await pack(`${STAGED}/omino`, `${OUT}/engine/omino.pack`);
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
  // Some hosts serve .mjs with a type that a browser refuses to run.
  await copyFile(`${PYODIDE}/${name}`, `${OUT}/runtime/${name.replace(".mjs", ".js")}`);
}
await writeFile(`${OUT}/runtime/python_stdlib.zip`, EMPTY_ZIP);
const { info } = python.lockfile;
await writeFile(`${OUT}/runtime/pyodide-lock.json`, JSON.stringify({ info, packages: {} }));
await bundle("src/transport/pocket/worker.ts", `${OUT}/engine/worker.js`, {});
