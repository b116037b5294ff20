/**
 * Starts Python with Omino loaded. The first start keeps a snapshot of its memory on the device,
 * and later ones begin from that, which spares them every import.
 */
import { openDB } from "idb";
import type { PyodideAPI } from "pyodide";
import type { Places } from "./messages";

const PACKAGES = "/packages";
/** Of the progress bar. The rest is for starting Python and importing. */
const DOWNLOAD_SHARE = 0.7;

interface Snapshot {
  memory: ArrayBuffer;
  layout: string;
}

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
  wasmTable: WebAssembly.Table;
  _malloc(size: number): number;
}

type Files = [path: string, data: Uint8Array][];

/** A pack is gzipped: a line of JSON with each file's path and size, and then their contents. */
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
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [`${PACKAGES}/${path}`, bytes.subarray(end - size, end)];
  });
}

/**
 * A snapshot holds no files and no compiled module. So these are put in place before Python starts,
 * in the same order each time, and the layout that comes of it must be the snapshot's own.
 */
function install(module: Emscripten, files: Files, snapshot?: Snapshot): string {
  for (const [path, data] of files) {
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    module.FS.writeFile(path, data, { canOwn: true });
    if (path.endsWith(".so"))
      module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  }
  const top = module._malloc(1);
  // Pyodide does not make room for a snapshot that has outgrown its first memory.
  if (snapshot) module._malloc(snapshot.memory.byteLength - top);
  return `${module.wasmTable.length} ${top}`;
}

async function boot(runtime: string, files: Promise<Files>, snapshot?: Snapshot) {
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  let layout = "";
  const python: PyodideAPI = await loadPyodide({
    indexURL: runtime,
    env: { PYTHONPATH: PACKAGES, LANG: "C.UTF-8" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.memory,
    createPyodideModule(settings: { preRun: unknown[] }) {
      let ready: Files;
      settings.preRun.push(async (module: Record<string, (name: string) => void>) => {
        module.addRunDependency?.("files");
        ready = await files;
        module.removeRunDependency?.("files");
      });
      return createModule(
        Object.assign(settings, {
          onRuntimeInitialized(this: Emscripten) {
            layout = install(this, ready, snapshot);
          },
        }),
      );
    },
  });
  return { python, layout };
}

export async function startPython(places: Places, progress: (share: number) => void) {
  const { runtime, engine } = places;
  const key = runtime + engine;
  const files = Promise.all([
    unpack(`${runtime}libraries.pack`, (share) => progress(share * DOWNLOAD_SHARE)),
    unpack(`${engine}omino.pack`, () => {}),
  ]).then((packs) => packs.flat());
  // A snapshot only saves time, so storage that is full or blocked is no reason to stop.
  const shelf = await (async () =>
    openDB(places.snapshot, 1, {
      upgrade: (made) => void made.createObjectStore("snapshots"),
      blocking: (_, __, { target }) => (target as IDBDatabase).close(),
    }))().catch(() => null);

  const snapshot: Snapshot | undefined = await shelf?.get("snapshots", key).catch(() => undefined);
  if (snapshot) {
    const restored = await boot(runtime, files, snapshot).catch(() => null);
    if (restored?.layout === snapshot.layout)
      return restored.python.pyimport("omino.pocket.bridge");
  }

  const { python, layout } = await boot(runtime, files);
  progress(0.85);
  python.runPython("import omino.pocket.bridge");
  const made: Snapshot = { memory: python.makeMemorySnapshot().buffer as ArrayBuffer, layout };
  await shelf
    ?.clear("snapshots")
    .then(() => shelf.put("snapshots", made, key))
    .catch(() => {});
  return python.pyimport("omino.pocket.bridge");
}
