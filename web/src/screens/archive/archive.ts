/** This browser's past games. They are copied here, so that they outlive their tables. */

import { message } from "../../shell/i18n/format";
import { changeKeys, heldSeats, keyring } from "../../shell/keyring";
import { stored } from "../../shell/storage";
import { atTable, Failure, reasonOf } from "../../transport/request";
import type { Schemas, Table } from "../../transport/types";

/** Past this, the oldest game leaves the list. */
export const MOST_GAMES = 2000;
/** In characters, for all the records. The oldest give way, and are then asked of the server. */
const MOST_RECORD_CHARACTERS = 1_000_000;

export type GameRecord = Schemas["GameRecord"];

export interface PastGame {
  game: string;
  /** When the table was joined, in milliseconds since 1970. */
  joined: number;
  seats: Table["seats"];
  /** The seats that were played on this device. */
  held: number[];
  outcome: Schemas["Outcome"];
  practice: boolean;
  record: GameRecord | null;
}

type Archive = Record<string, PastGame>;

export const archive = stored<Archive>("omino.games.1", {});

/** The latest first, each with the id of its table. Damaged ones are passed over. */
export function pastGames(all: Archive): [string, PastGame][] {
  return Object.entries(all)
    .filter(([, past]) => isSound(past))
    .sort(([, a], [, b]) => b.joined - a.joined);
}

/** Whether this device has a part in a table whose game it has not stored yet. */
export function isPending(id: string): boolean {
  const keys = keyring.get()[id];
  return keys !== undefined && !keys.archived;
}

/** Keeps a game that is over, if this device had a part in it. A failure leaves it for `catchUp`. */
export async function keepGame(table: Table): Promise<void> {
  await copy(table).catch(reasonOf);
}

/** Keeps the games that ended while nobody here was looking. False if the server did not answer. */
export async function catchUp(): Promise<boolean> {
  for (const id of Object.keys(keyring.get()).filter(isPending).reverse()) {
    try {
      await copy(await atTable<Table>("GET", id));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.status !== 404) return false;
    }
  }
  return true;
}

export function removeGame(id: string): void {
  change(({ [id]: _, ...others }) => others);
  settle(id);
}

export async function recordOf(id: string, past: PastGame): Promise<GameRecord> {
  try {
    return past.record ?? (await atTable<GameRecord>("GET", id, "/record"));
  } catch (error) {
    const gone = error instanceof Failure && error.status === 404;
    throw gone ? new Failure(404, message("page.games.gone")) : error;
  }
}

async function copy({ id, game, seats, outcome, practice }: Table): Promise<void> {
  if (!outcome || !isPending(id)) return;
  const record = await atTable<GameRecord>("GET", id, "/record");
  const keys = keyring.get()[id];
  if (!keys || keys.archived) return; // Another tab was quicker, and may even have removed it.
  const past = {
    game,
    joined: keys.joined,
    seats,
    held: heldSeats(keys),
    outcome,
    practice,
    record,
  };
  change((all) => withinLimits({ ...all, [id]: past }));
}

/** A game that the browser has not stored stays pending, so that it is asked of the server again. */
function change(how: (all: Archive) => Archive): void {
  if (archive.update(how)) Object.keys(archive.get()).forEach(settle);
}

function settle(id: string): void {
  if (isPending(id)) changeKeys(id, () => ({ archived: true }));
}

function withinLimits(all: Archive): Archive {
  let left = MOST_RECORD_CHARACTERS;
  const kept = pastGames(all).slice(0, MOST_GAMES);
  return Object.fromEntries(
    kept.map(([id, past]) => {
      left -= JSON.stringify(past.record).length;
      return [id, left < 0 ? { ...past, record: null } : past];
    }),
  );
}

function isSound(past: PastGame | null): boolean {
  const { joined, seats, held, outcome, record } = past ?? ({} as Partial<PastGame>);
  return (
    typeof joined === "number" &&
    !Number.isNaN(new Date(joined).getTime()) &&
    Array.isArray(seats) &&
    seats.every(
      (seat) => typeof seat?.kind === "string" && typeof (seat.name ?? "") === "string",
    ) &&
    Array.isArray(held) &&
    Array.isArray(outcome?.ranks) &&
    outcome.ranks.length === seats.length &&
    (record === null || (Array.isArray(record?.moves) && Boolean(record.start)))
  );
}
