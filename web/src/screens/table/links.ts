/** What a table's game becomes away from the table. */

import type { Words } from "../../shell/i18n/words";
import { atTable } from "../../transport/request";
import type { Schemas, Table } from "../../transport/types";
import type { LineLink, Link } from "../study/link";
import { seatNames } from "./players";
import type { Sitting } from "./sitting";

/** Refused while it would reveal hidden tiles. */
export async function wholeGame(table: Table): Promise<LineLink> {
  const { start, moves, players, outcome } = await atTable<Schemas["GameRecord"]>(
    "GET",
    table.id,
    "/record",
  );
  return { start, moves, names: players, outcome: outcome ?? undefined };
}

export function keepsSecrets({ game, table }: Sitting): boolean {
  return game.has_secrets && table.status !== "over";
}

/** The view is asked for without a token, so that it is a spectator's whoever makes the link. */
export async function presentLink(sitting: Sitting, t: Words["t"]): Promise<Link> {
  const { table } = sitting;
  if (!keepsSecrets(sitting)) return { ...(await wholeGame(table)), seat: table.seat ?? 0 };
  return { view: (await atTable<Table>("GET", table.id)).view, names: seatNames(table, t) };
}
