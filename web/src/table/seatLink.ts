/** The private link that moves a seat. Its token is in the fragment, which no request carries. */
import { atTable } from "../api/request";
import { keepSeat } from "../keyring";

type Taken = { seat: number; token: string };

export function seatPath(id: string, { seat, token }: Taken): string {
  return `/t/${id}#seat=${seat}.${token}`;
}

/** A new token for a seat, asked for with the host's token or the seat's own. */
export function renewToken(id: string, seat: number, token: string | null): Promise<Taken> {
  return atTable<Taken>("POST", id, `/seats/${seat}/token`, { token });
}

/** Takes the seat that the address holds, if any. The link then stops working. */
export async function followSeatLink(id: string): Promise<void> {
  const [, seat, token] = location.hash.match(/^#seat=(\d)\.([\w-]+)$/) ?? [];
  if (!seat || !token) return;
  history.replaceState(null, "", location.pathname);
  keepSeat(id, await renewToken(id, Number(seat), token));
}
