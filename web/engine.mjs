// Writes the engine's part of build/site/: Pyodide, the worker, and each folder of Python as a pack.
import { copyFile, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { bundle } from "./bundle.mjs";

const [STAGED, OUT] = ["../build/wasm", "../build/site"];
const PYODIDE = "node_modules/pyodide";

/** `python.ts` reads it. */
async function pack(folder, file) {
  const files = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    if (path.endsWith(".py") || (await stat(`${folder}/${path}`)).isDirectory()) continue;
    files.push([path, await readFile(`${folder}/${path}`)]);
  }
  const index = `${JSON.stringify(files.map(([path, data]) => [path, data.length]))}\n`;
  const whole = Buffer.concat([Buffer.from(index), ...files.map(([, data]) => data)]);
  await writeFile(file, gzipSync(whole, { level: 9 }));
}

// Bytecode belongs to one version of Python, so Pyodide itself compiles it.
const python = await loadPyodide();
python.mountNodeFS("/staged", resolve(STAGED));
python.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode

how = {"quiet": 1, "legacy": True, "invalidation_mode": PycInvalidationMode.UNCHECKED_HASH}
# The libraries lose their docstrings, which are much of their weight.
for folder, level in (("/staged/libraries", 2), ("/staged/omino", 0)):
    assert compile_dir(folder, stripdir=folder, optimize=level, **how)
`);

for (const folder of ["runtime", "engine"]) await mkdir(`${OUT}/${folder}`, { recursive: true });
await pack(`${STAGED}/libraries`, `${OUT}/runtime/libraries.pack`);
await pack(`${STAGED}/omino`, `${OUT}/engine/omino.pack`);
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]) {
  // Some hosts serve .mjs with a type that a browser refuses to run.
  await copyFile(`${PYODIDE}/${name}`, `${OUT}/runtime/${name.replace(".mjs", ".js")}`);
}
const { info } = python.lockfile;
await writeFile(`${OUT}/runtime/pyodide-lock.json`, JSON.stringify({ info, packages: {} }));
await bundle("src/transport/pocket/worker.ts", `${OUT}/engine/worker.js`, {});
