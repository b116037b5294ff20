/** Sets as files. Only the server reads one, so the page and `omino tiles` always agree. */

import { message } from "../../shell/i18n/format";
import { Failure, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";

const MEGABYTES = 1;
const PATIENCE_MS = 60_000;

type Read = Schemas["TileSet"];

export async function builtIn(game: string, name: string): Promise<string[]> {
  const path = `/api/tile-sets/${game}/${name}`;
  return (await request<Read>("GET", path, { patienceMs: PATIENCE_MS })).tiles;
}

export async function readFile(game: string, body: Blob): Promise<string[]> {
  // A browser that is refused in the middle of an upload reports only a broken connection.
  if (body.size > MEGABYTES * 2 ** 20) {
    throw new Failure(413, message("core.bad_file.too_big", { megabytes: MEGABYTES }));
  }
  const path = `/api/tile-sets/${game}`;
  return (await request<Read>("POST", path, { body, patienceMs: PATIENCE_MS })).tiles;
}

/** How many copies there are of each tile, in the order of their first. */
export function copiesOf(tiles: string[]): Map<string, number> {
  const copies = new Map<string, number>();
  for (const tile of tiles) copies.set(tile, (copies.get(tile) ?? 0) + 1);
  return copies;
}

export function asCsv(tiles: string[]): string {
  return ["tile,count", ...copiesOf(tiles), ""].join("\r\n");
}
