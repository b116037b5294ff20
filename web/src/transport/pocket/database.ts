/** The tables of this device, in IndexedDB. Each function of `transactions` stores all or nothing. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { OwnTable } from "../contract";

const VERSION = 1;
const DURABLE = { durability: "strict" } as const;

interface Head {
  version: number;
  bot_to_move: boolean;
  deadline: number | null;
  has_people: boolean;
}

interface TableRow extends Head {
  id: string;
  format: number;
  setup: string;
  uptime: number;
  /** Only while a clock runs or a bot is to move, so that a survey reads no other table. */
  astir?: 1;
}

interface EventRow {
  id: string;
  version: number;
  kind: string;
  facts: string;
  uptime: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: TableRow; indexes: { astir: number } };
  events: { key: [string, number]; value: EventRow };
  time: { key: "uptime"; value: number };
}

type Database = IDBPDatabase<Schema>;

export function open(name: string): Promise<Database> {
  return openDB<Schema>(name, VERSION, {
    upgrade(database) {
      database.createObjectStore("tables", { keyPath: "id" }).createIndex("astir", "astir");
      database.createObjectStore("events", { keyPath: ["id", "version"] });
      database.createObjectStore("time");
    },
    // Another tab is upgrading or deleting it, and would wait for this one.
    blocking: (_, __, { target }) => (target as IDBDatabase).close(),
  });
}

const later = (id: string, after: number) => IDBKeyRange.bound([id, after + 1], [id, Infinity]);

function indexed({ astir, ...row }: TableRow): TableRow {
  return row.bot_to_move || row.deadline !== null ? { ...row, astir: 1 } : row;
}

async function changeAt(
  database: Database,
  id: string,
  version: number,
  change: (stores: ReturnType<typeof writing>, row: TableRow) => unknown[],
): Promise<boolean> {
  const stores = writing(database);
  const row = await stores.tables.get(id);
  const current = row?.version === version;
  await Promise.all([stores.done, ...(current ? change(stores, row) : [])]);
  return current;
}

function writing(database: Database) {
  const transaction = database.transaction(["tables", "events"], "readwrite", DURABLE);
  const [tables, events] = [transaction.objectStore("tables"), transaction.objectStore("events")];
  return { tables, events, done: transaction.done };
}

export const WRITES = ["create", "append", "delete"];

export const transactions = {
  async create(database: Database, row: TableRow) {
    const { tables, done } = writing(database);
    await Promise.all([done, tables.add(indexed(row))]);
  },

  append: (database: Database, head: Head, event: EventRow, sequel: TableRow | null) =>
    changeAt(database, event.id, head.version - 1, ({ tables, events }, row) => [
      events.add(event),
      tables.put(indexed({ ...row, ...head })),
      sequel && tables.add(indexed(sequel)),
    ]),

  delete: (database: Database, id: string, version: number) =>
    changeAt(database, id, version, ({ tables, events }) => [
      events.delete(later(id, 0)),
      tables.delete(id),
    ]),

  table: (database: Database, id: string) => database.get("tables", id),

  async events(database: Database, id: string, after: number) {
    const transaction = database.transaction(["tables", "events"]);
    const [known, rows] = await Promise.all([
      transaction.objectStore("tables").count(id),
      transaction.objectStore("events").getAll(later(id, after)),
    ]);
    return known ? rows : null;
  },

  survey: async (database: Database) => [
    (await database.get("time", "uptime")) ?? 0,
    await database.getAllFromIndex("tables", "astir"),
  ],

  async advanceUptime(database: Database, now: number) {
    const { store, done } = database.transaction("time", "readwrite");
    const stored = (await store.get("uptime")) ?? 0;
    await Promise.all([done, store.put(Math.max(stored, now), "uptime")]);
  },
};

/** It needs no engine, so that games can be saved even if that will not start. */
export async function allTables(database: Database): Promise<OwnTable[]> {
  const own: OwnTable[] = [];
  for (const { id, setup, uptime } of await database.getAll("tables")) {
    const rows = await database.getAll("events", later(id, 0));
    const events = rows.map((row): OwnTable["events"][number] => [
      { ...JSON.parse(row.facts), kind: row.kind },
      Math.max(0, row.uptime - uptime),
    ]);
    own.push({ id, setup: JSON.parse(setup), events });
  }
  return own;
}

/** The key of the sentence that explains a failure of the storage. */
export function troubleOf(error: unknown): string {
  const { name } = error as DOMException;
  if (name === "QuotaExceededError") return "page.pocket.storage_full";
  return name === "VersionError" ? "page.pocket.storage_newer" : "page.pocket.storage_blocked";
}
