/**
 * Python's memory, kept on the device. A third of it is zeros, which cost nothing as long as they
 * are not written, and so only the other pages are kept.
 */
import { openDB } from "idb";

const PAGE = 1 << 16;

export interface Snapshot {
  /** Pyodide's own snapshot, less the memory that follows it. */
  header: Uint8Array;
  pages: (Uint8Array<ArrayBuffer> | null)[];
  layout: string;
}

function pagesOf(memory: Uint8Array): Uint8Array[] {
  const count = memory.length / PAGE;
  return Array.from({ length: count }, (_, n) => memory.subarray(n * PAGE, (n + 1) * PAGE));
}

function isBlank({ buffer, byteOffset }: Uint8Array): boolean {
  return new Int32Array(buffer, byteOffset, PAGE / 4).every((word) => word === 0);
}

/** At once, since an idle worker collects no garbage. An older browser does so when it likes. */
export function free({ buffer }: Uint8Array): void {
  (buffer as { transfer?(size: number): unknown }).transfer?.(0);
}

export function sizeOf(snapshot: Snapshot): number {
  return snapshot.pages.length * PAGE;
}

export function cut(whole: Uint8Array, memory: Uint8Array, layout: string): Snapshot {
  const header = whole.slice(0, -memory.length);
  free(whole);
  const pages = pagesOf(memory).map((page) => (isBlank(page) ? null : page.slice()));
  return { header, pages, layout };
}

export function restore(snapshot: Snapshot, memory: Uint8Array): void {
  for (const [number, page] of pagesOf(memory).entries()) {
    const kept = snapshot.pages[number];
    if (kept) page.set(kept);
    else if (!isBlank(page)) page.fill(0);
  }
  discard(snapshot);
}

function discard({ pages }: Snapshot): void {
  for (const page of pages) if (page) free(page);
}

/** A snapshot only saves time, so storage that is full or blocked is no reason to stop. */
export function shelf(name: string, key: string) {
  const opened = (async () =>
    openDB(name, 1, {
      upgrade: (made) => void made.createObjectStore("snapshots"),
      blocking: (_, __, { target }) => (target as IDBDatabase).close(),
    }))();
  return {
    get: (): Promise<Snapshot | undefined> =>
      opened.then((database) => database.get("snapshots", key)).catch(() => undefined),
    put: (snapshot: Snapshot) =>
      opened
        .then(async (database) => {
          await database.clear("snapshots");
          await database.put("snapshots", snapshot, key);
        })
        .catch(() => {})
        .then(() => discard(snapshot)),
  };
}
