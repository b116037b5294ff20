/**
 * Starts Python with Omino loaded. The first start keeps a snapshot of its memory on the device,
 * and later ones begin from that, which spares them every import.
 */
import type { PyodideAPI } from "pyodide";
import type { Places } from "./messages";
import { cut, free, restore, type Snapshot, shelf, sizeOf } from "./snapshot";

const PACKAGES = "/packages";
/** Of the progress bar. The rest is for starting Python and importing. */
const DOWNLOAD_SHARE = 0.7;

/** The parts of Emscripten's module that are used here. */
interface Emscripten {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  loadDynamicLibrary(
    path: string,
    flags: { global: boolean; nodelete: boolean },
    scope: object,
  ): void;
  HEAPU8: Uint8Array;
  wasmTable: WebAssembly.Table;
  _malloc(size: number): number;
}

type Files = [path: string, data: Uint8Array][];

/** So many bytes at a time, and so a pack is never in memory twice. */
function taking(reader: ReadableStreamDefaultReader<Uint8Array>) {
  let rest: Uint8Array = new Uint8Array();
  return async (size: number) => {
    const taken = new Uint8Array(size);
    for (let done = 0; done < size; ) {
      const chunk = rest.length > 0 ? rest : (await reader.read()).value;
      if (!chunk) throw new Error("A pack ends too soon.");
      taken.set(chunk.subarray(0, size - done), done);
      rest = chunk.subarray(size - done);
      done += chunk.length;
    }
    return taken;
  };
}

/** A pack is gzipped: an index's length, that index of paths and sizes, and then the files. */
async function unpack(url: string, progress: (share: number) => void): Promise<Files> {
  const { ok, body, headers } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} is missing.`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      progress(Math.min(1, received / Number(headers.get("content-length") ?? Infinity)));
      stream.enqueue(chunk);
    },
  });
  const plain = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const take = taking(plain.getReader());
  const length = new DataView((await take(4)).buffer).getUint32(0);
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(await take(length)));
  const files: Files = [];
  for (const [path, size] of index) files.push([`${PACKAGES}/${path}`, await take(size)]);
  return files;
}

/**
 * A snapshot holds no files and no compiled module. So these are put in place before Python starts,
 * in the same order each time, and the layout that comes of it must be the snapshot's own.
 */
function install(module: Emscripten, files: Files, snapshot?: Snapshot): string {
  for (const [path, data] of files) {
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    module.FS.writeFile(path, data, { canOwn: true });
    if (!path.endsWith(".so")) continue;
    module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    // An import finds it loaded, but would copy the whole file into Python's memory for good.
    module.FS.writeFile(path, new Uint8Array(), { canOwn: true });
    free(data);
  }
  const top = module._malloc(1);
  // Pyodide does not make room for a snapshot that has outgrown its first memory.
  if (snapshot) module._malloc(sizeOf(snapshot) - top);
  return `${module.wasmTable.length} ${top}`;
}

async function boot(places: Places, progress: (share: number) => void, snapshot?: Snapshot) {
  const { runtime, engine } = places;
  const packs = Promise.all([
    unpack(`${runtime}libraries.pack`, (share) => progress(share * DOWNLOAD_SHARE)),
    unpack(`${engine}omino.pack`, () => {}),
  ]);
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  let module!: Emscripten;
  let layout = "";
  const python: PyodideAPI = await loadPyodide({
    indexURL: runtime,
    env: { PYTHONPATH: PACKAGES, LANG: "C.UTF-8" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.header,
    async createPyodideModule(settings: { preRun: unknown[] }) {
      let files: Files;
      settings.preRun.push(async (module: Record<string, (name: string) => void>) => {
        module.addRunDependency?.("files");
        files = (await packs).flat();
        module.removeRunDependency?.("files");
      });
      module = await createModule(
        Object.assign(settings, {
          onRuntimeInitialized(this: Emscripten) {
            layout = install(this, files, snapshot);
          },
        }),
      );
      if (snapshot) restore(snapshot, module.HEAPU8);
      return module;
    },
  });
  return { python, module, layout };
}

export async function startPython(places: Places, progress: (share: number) => void) {
  const kept = shelf(places.snapshot, places.runtime + places.engine);
  const snapshot = await kept.get();
  if (snapshot) {
    const restored = await boot(places, progress, snapshot).catch(() => null);
    if (restored?.layout === snapshot.layout)
      return restored.python.pyimport("omino.pocket.bridge");
  }

  const { python, module, layout } = await boot(places, progress);
  progress(0.85);
  python.runPython("import omino.pocket.bridge");
  await kept.put(cut(python.makeMemorySnapshot(), module.HEAPU8, layout));
  return python.pyimport("omino.pocket.bridge");
}
