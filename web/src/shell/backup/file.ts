/** The file that holds all that a device keeps. Its format is in docs/formats.md. */
import { isObject } from "../../screens/study/shapes";
import { Failure, type OwnTable } from "../../transport/contract";
import { message } from "../i18n/format";

const FORMAT = "omino-backup";
const VERSION = 1;
const LARGEST_MIB = 64;

export interface Backup {
  /** By the name under which a browser stores it. */
  storage: Record<string, Record<string, unknown>>;
  tables: OwnTable[];
}

export function written(backup: Backup): Blob {
  const whole = { format: FORMAT, version: VERSION, date: new Date().toISOString(), ...backup };
  return new Blob([JSON.stringify(whole)], { type: "application/json" });
}

/** Throws a `Failure` that says what is wrong with it. */
export async function read(file: File): Promise<Backup> {
  const refused = (why: string) =>
    new Failure(422, message(`page.backup.${why}`, { most: LARGEST_MIB }));
  if (file.size > LARGEST_MIB * 2 ** 20) throw refused("too_large");
  const text = await file.text().catch(() => {
    throw new Failure(0, message("page.games.open.unreadable"));
  });
  let found: unknown;
  try {
    found = JSON.parse(text);
  } catch {
    throw refused(text.slice(0, 100).includes(`"${FORMAT}"`) ? "damaged" : "foreign");
  }
  if (!isObject(found)) throw refused("foreign");
  if (found.format !== FORMAT)
    throw refused(found.format === "omino-record" ? "record" : "foreign");
  const { version, storage, tables } = found;
  if (typeof version === "number" && version > VERSION) throw refused("newer");
  const whole =
    version === VERSION &&
    isObject(storage) &&
    Object.values(storage).every(isObject) &&
    Array.isArray(tables) &&
    tables.every((table) => isObject(table) && typeof table.id === "string");
  if (!whole) throw refused("damaged");
  return { storage, tables } as Backup;
}
