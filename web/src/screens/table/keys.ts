/**
 * Getting and checking a table's tokens. The page draws each new token itself, and stores it before
 * it asks, so that a lost answer loses no seat.
 */

import { message } from "../../shell/i18n/format";
import { type Claim, changeKeys, drawToken, keysOf } from "../../shell/keyring";
import { trimAddress } from "../../shell/router";
import { atTable, Failure, persist } from "../../transport/request";
import type { Schemas } from "../../transport/types";

export interface Taken {
  seat: number;
  token: string;
}

async function claim(id: string, role: Claim, part: string, proof: string | null, body = {}) {
  const token = keysOf(id).claims?.[role] ?? drawToken();
  changeKeys(id, ({ claims }) => ({ claims: { ...claims, [role]: token } }));
  const extras = { token: proof, body: { ...body, token } };
  await persist(async () => {
    if (keysOf(id).claims?.[role] !== token) return; // A check of the keys has found it.
    const { seat } = await atTable<Partial<Taken>>("POST", id, part, extras);
    learnRoles(id, new Map([[token, seat ?? "host"]]));
  });
}

/** By default, in the lowest free seat. */
export function sitDown(id: string, name: string, seat: number | null = null): Promise<void> {
  return claim(id, "seat", "/seats", null, { name, seat });
}

export function rename(id: string, token: string, name: string): Promise<Taken> {
  return persist(() => atTable("POST", id, "/seats", { body: { name, token } }));
}

/** Drops the tokens that have died, and takes up those whose answer was lost. */
export async function checkKeys(id: string): Promise<void> {
  const { host, seats, claims } = keysOf(id);
  const tokens = [host ?? [], Object.values(seats), Object.values(claims ?? {})].flat();
  if (tokens.length === 0) return;
  const { roles } = await atTable<Schemas["Roles"]>("POST", id, "/roles", { body: { tokens } });
  learnRoles(id, new Map(tokens.map((token, index) => [token, roles[index] ?? null])));
}

export function learnRoles(id: string, roles: Map<string, number | "host" | null>): void {
  changeKeys(id, (keys) => {
    const lives = (token: string) => roles.get(token) !== null;
    const seats = Object.fromEntries(
      Object.entries(keys.seats).filter(([, token]) => lives(token)),
    );
    let { host, offered } = keys;
    if (host && !lives(host)) host = null;
    for (const [token, role] of roles) {
      if (role === "host") host = token;
      else if (role !== null) seats[role] = token;
      if (role !== null && Object.values(keys.claims ?? {}).includes(token)) offered = true;
    }
    // A claim that is still unknown may yet arrive.
    const claims = Object.entries(keys.claims ?? {}).filter(
      ([, token]) => (roles.get(token) ?? null) === null,
    );
    return { host, seats, offered, claims: Object.fromEntries(claims) };
  });
}

/** The private link that moves a seat. Its tokens are in the fragment, which no request carries. */
export function seatPath(id: string, { seat, token }: Taken, host: string | null): string {
  return `/t/${id}#seat=${seat}.${token}${host ? `&host=${host}` : ""}`;
}

/** Takes what the address holds, if anything. The link then stops working. */
export async function followSeatLink(id: string): Promise<void> {
  const [, seat, token, host] =
    location.hash.match(/^#seat=(\d)\.([\w-]+)(?:&host=([\w-]+))?$/) ?? [];
  if (!seat || !token) return;
  const take = async (role: Claim, part: string, proof: string, own: () => string | null) => {
    if (own() === proof) return; // The link was made in this browser.
    try {
      await claim(id, role, part, proof);
    } catch (error) {
      if (!(error instanceof Failure && error.status === 401)) throw error;
      await checkKeys(id);
      if (!own()) throw new Failure(401, message("page.seat_link.spent"));
    }
  };
  try {
    await take("seat", `/seats/${seat}/token`, token, () => keysOf(id).seats[+seat] ?? null);
    if (host) await take("host", "/host", host, () => keysOf(id).host);
    trimAddress();
  } catch (error) {
    if (error instanceof Failure && error.status === 401) trimAddress(); // Else a reload tries again.
    throw error;
  }
}
