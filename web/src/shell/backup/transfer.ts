import { archive } from "../../screens/archive/archive";
import { today } from "../../screens/puzzles/notebook";
import { isObject } from "../../screens/study/shapes";
import type { OwnTable } from "../../transport/contract";
import { atTable, Failure, persist, reasonOf, request, transport } from "../../transport/request";
import { saveFile } from "../../ui/download";
import { type Message, message } from "../i18n/format";
import { keysOf } from "../keyring";
import { lasting } from "../storage";
import { read, written } from "./file";
import { merged } from "./merge";

const PATIENCE_MS = 60_000;
const KEYS = "omino.tables.1";
/** These are kept by the id of a table. */
const BY_TABLE = [KEYS, "omino.games.1", "omino.even.1"];

export async function exportEverything(): Promise<void> {
  const isRemoved = ({ id }: OwnTable) => keysOf(id).archived && !Object.hasOwn(archive.get(), id);
  const tables = (await transport.ownTables()).filter((table) => !isRemoved(table));
  const storage = Object.fromEntries([...lasting].map(([name, it]) => [name, { ...it.get() }]));
  saveFile(`omino-${today()}.json`, written({ storage, tables }));
}

/** Takes in all that it can, and returns what it could not. A second time adds nothing twice. */
export async function importEverything(
  file: File,
  onProgress: (share: number) => void,
): Promise<Message[]> {
  const { storage, tables } = await read(file);
  const keys = storage[KEYS] ?? {};
  const refusals: Message[] = [];

  for (const [done, table] of tables.entries()) {
    onProgress(done / tables.length);
    try {
      const { id } = await persist(() =>
        request<{ id: string }>("POST", "/api/tables/import", {
          body: table,
          patienceMs: PATIENCE_MS,
        }),
      );
      if (id === table.id) continue;
      for (const kept of BY_TABLE.map((name) => storage[name] ?? {})) {
        if (table.id in kept) kept[id] = kept[table.id];
        delete kept[table.id];
      }
    } catch (error) {
      if (error instanceof Failure && error.status === 0) throw error;
      refusals.push(reasonOf(error));
      delete keys[table.id];
    }
  }

  // A served page exports only its seats, since its games are on the server.
  let elsewhere = 0;
  for (const [id, held] of Object.entries(keys)) {
    if (tables.some((table) => table.id === id) || !isObject(held) || held.archived) continue;
    try {
      await atTable("GET", id);
    } catch (error) {
      if (!(error instanceof Failure && error.status === 404)) throw error;
      elsewhere += Number(held.offered === true);
      delete keys[id];
    }
  }

  const stored = [...lasting].map(([name, store]) => {
    const brought = storage[name];
    return !brought || store.update((here) => store.mended(merged(name, here, brought)));
  });
  const [cause] = refusals;
  return [
    cause && { ...message("page.backup.refused", { count: refusals.length }), cause },
    elsewhere > 0 && message("page.backup.elsewhere", { count: elsewhere }),
    stored.includes(false) && message("page.backup.full"),
  ].filter((problem): problem is Message => Boolean(problem));
}
