/** This device's place at a table, and what it can ask there. */

import { UNCONFIRMED } from "../../board/useMove";
import type { Message } from "../../shell/i18n/format";
import type { Keys } from "../../shell/keyring";
import type { Game } from "../../shell/site";
import type { Following } from "../../transport/contract";
import { atTable, Failure, persist, reasonOf } from "../../transport/request";
import type { Offer, Played, Table } from "../../transport/types";
import { saveFile } from "../../ui/download";

export interface Sitting {
  game: Game;
  table: Table;
  log: Played[];
  keys: Keys;
  /** The seats that are played on this screen. */
  held: number[];
  receive(table: Table): Promise<void>;
  play: Following["play"];
}

/**
 * Asks at the version that was on screen. If the table has changed meanwhile, but in no way that
 * `holds` cares about, it asks again: an offer that crosses a move or its twin refuses neither.
 */
async function actAs(
  { table: seen, keys, receive }: Sitting,
  seat: number,
  ask: (version: number) => [method: string, part: string, body?: object],
  holds: (now: Table) => boolean = () => false,
): Promise<Table> {
  const token = keys.seats[seat];
  for (let { version } = seen; ; ) {
    const [method, part, body] = ask(version);
    try {
      const table = await atTable<Table>(method, seen.id, part, { token, body });
      await receive(table);
      return table;
    } catch (error) {
      if (reasonOf(error).key !== "server.stale.version") throw error;
      const now = await atTable<Table>("GET", seen.id, "", { token });
      await receive(now);
      if (now.version === version || !holds(now)) throw error;
      version = now.version;
    }
  }
}

function samePosition(seen: Table, now: Table): boolean {
  const since = now.notices.filter(({ version }) => version > seen.version);
  return now.ply === seen.ply && !since.some(({ message }) => message.key.endsWith("taken_back"));
}

function sameOffer(seen: Table, now: Table): boolean {
  const [was, is] = [seen, now].map(
    ({ offer }) => offer && [offer.kind, offer.by, offer.seat].join(),
  );
  return was === is && samePosition(seen, now);
}

export async function sendMove(sitting: Sitting, move: string): Promise<Message | null> {
  const { table, keys, play, receive } = sitting;
  const { ply, version } = table;
  const token = keys.seats[table.seat ?? -1];
  const after = token && (await play?.(token, { ply, version, move }));
  if (after) return receive(after).then(() => null);
  const send = () =>
    actAs(
      sitting,
      table.seat ?? -1,
      (version) => ["POST", "/moves", { ply, version, move }],
      (now) => samePosition(table, now),
    );
  return persist(send).then(
    () => null,
    (error) => (error instanceof Failure && error.status === 0 ? UNCONFIRMED : reasonOf(error)),
  );
}

export async function explainMove({ table, keys }: Sitting, move: string): Promise<Message | null> {
  try {
    await atTable("POST", table.id, "/preview", {
      token: keys.seats[table.seat ?? -1],
      body: { move },
    });
    return null;
  } catch (error) {
    return error instanceof Failure && error.status !== 422 ? null : reasonOf(error);
  }
}

export function resign(sitting: Sitting, seat: number): Promise<Table> {
  return persist(() => actAs(sitting, seat, () => ["POST", "/resign"]));
}

/** Takes a seat back from a bot that stands in, or keeps it from one. */
export function comeBack(sitting: Sitting, seat: number): Promise<Table> {
  return persist(() => actAs(sitting, seat, () => ["POST", "/return"]));
}

export type Wish = Pick<Offer, "kind" | "seat"> & { without_absent?: boolean };

/** Proposes or accepts. People who share a device speak with one voice. */
export async function agree(sitting: Sitting, by: number, wish: Wish): Promise<void> {
  const seen = sitting.table;
  const { kind, seat: absent, without_absent = false } = wish;
  // Two people who ask for a take-back do not ask for the same thing.
  const holds = (now: Table) =>
    kind === "take_back" || (seen.offer?.kind === kind && kind !== "rematch")
      ? sameOffer(seen, now)
      : samePosition(seen, now);
  const body = { kind, seat: absent, without_absent };
  const table = await actAs(
    sitting,
    by,
    (version) => ["POST", "/offers", { ...body, version }],
    holds,
  );
  const next = table.offer?.waiting.find((seat) => sitting.held.includes(seat));
  if (next !== undefined) await agree({ ...sitting, table }, next, wish);
}

export function decline(sitting: Sitting, seat: number): Promise<Table> {
  const holds = (now: Table) => sameOffer(sitting.table, now);
  return actAs(sitting, seat, (version) => ["DELETE", `/offers?version=${version}`], holds);
}

export async function saveRecord({ table }: Sitting): Promise<void> {
  downloadRecord(await atTable<object>("GET", table.id, "/record"), table.game, table.id);
}

export function downloadRecord(record: object, game: string, id: string): void {
  const file = new Blob([JSON.stringify(record)], { type: "application/json" });
  saveFile(`omino-${game}-${id}.json`, file);
}
