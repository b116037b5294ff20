/** The whole log of a game, kept up from the tail that comes with each table. */
import { atTable } from "../../transport/request";
import type { Played, Table } from "../../transport/types";

export async function completeLog(
  known: Played[],
  table: Table,
  token?: string,
): Promise<Played[]> {
  const start = table.ply - table.log.length;
  const fits = (log: Played[]) =>
    log.length >= start &&
    table.moves.slice(0, start).every((move, ply) => log[ply]?.move === move);
  const head = fits(known) ? known : await atTable<Played[]>("GET", table.id, "/log", { token });
  const log = [...head.slice(0, start), ...table.log];
  // Unchanged entries keep their identity, so that nothing is drawn or announced again.
  const same = log.map((entry, ply) => (known[ply]?.move === entry.move && known[ply]) || entry);
  const unchanged =
    same.length === known.length && same.every((entry, ply) => entry === known[ply]);
  return unchanged ? known : same;
}

/** What the others did since this seat's last move. For a spectator, the last player's moves. */
export function recentMoves(log: Played[], seat: number | null, toMove: number | null): Played[] {
  let end = log.length;
  const skipBack = (goOn: (entry: Played) => boolean) => {
    for (let entry = log[end - 1]; entry && goOn(entry); entry = log[end - 1]) end -= 1;
  };
  const last = log.at(-1)?.seat;
  if (seat === null || (last === seat && toMove !== seat)) skipBack((entry) => entry.seat === last);
  else skipBack((entry) => entry.seat !== seat);
  return log.slice(end);
}
