/** What this device holds of each club, and the ways to get it. */
import { message } from "../../shell/i18n/format";
import { drawToken, type Keys, keepSeat, keyring, keysOf } from "../../shell/keyring";
import { stored } from "../../shell/storage";
import type { Extras } from "../../transport/contract";
import { Failure, persist, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";

export interface Membership {
  /** The club's name, as last seen. */
  name: string;
  /** The organiser's own token. */
  organiser: string | null;
  member: string | null;
  token: string | null;
  /** Known only where it was made or typed. */
  code: string | null;
  /** A token that has been sent, and not yet answered. */
  claim: string | null;
  /** Whether the member has seen how to come back on another device. */
  told: boolean;
}

export const BACKUP_MS = 300_000;

const NO_MEMBER = { member: null, token: null, code: null, told: false };
const NONE: Membership = { name: "", organiser: null, claim: null, ...NO_MEMBER };

export const memberships = stored<Record<string, Membership>>("omino.clubs.1", {}, (found) =>
  Object.fromEntries(
    Object.entries(found)
      .filter(([, held]) => typeof held?.name === "string")
      .map(([id, held]) => [id, { ...NONE, ...held }]),
  ),
);

export function membershipOf(id: string, all = memberships.get()): Membership {
  return (Object.hasOwn(all, id) && all[id]) || NONE;
}

export function keep(id: string, change: Partial<Membership>): void {
  memberships.update((all) => ({ ...all, [id]: { ...membershipOf(id, all), ...change } }));
}

export function atClub<T>(method: string, id: string, part = "", extras: Extras = {}): Promise<T> {
  return request<T>(method, `/api/clubs/${encodeURIComponent(id)}${part}`, extras);
}

/** A member's token plays his seats, and so the keyring holds it for each. */
export function holdSeat(table: string, seat: number, token: string): void {
  if (keysOf(table).seats[seat] !== token) keepSeat(table, { seat, token });
}

/** A member's new token takes over the seats of his last. */
function adopt(id: string, member: string, token: string, code: string | null): void {
  const last = membershipOf(id).token;
  keep(id, { member, token, code, claim: null });
  for (const [table, { seats }] of Object.entries(keyring.get())) {
    const seat = Object.keys(seats).find((seat) => seats[+seat] === last);
    if (seat) holdSeat(table, +seat, token);
  }
}

/** The next person at this device must not find the last one's seats. */
export function dropMember(id: string): void {
  const { token } = membershipOf(id);
  keep(id, NO_MEMBER);
  const isOthers = ([, { seats }]: [string, Keys]) => !Object.values(seats).includes(token ?? "");
  keyring.update((all) => Object.fromEntries(Object.entries(all).filter(isOthers)));
}

export function forgetClub(id: string): void {
  dropMember(id);
  memberships.update(({ [id]: _, ...others }) => others);
}

export async function makeClub(name: string): Promise<string> {
  const made = await request<Schemas["ClubMade"]>("POST", "/api/clubs", { body: { name } });
  keep(made.id, { name, organiser: made.organiser_token });
  return made.id;
}

/** Kept until it is answered, so that choosing the file again makes up for a lost answer. */
let restoring: string | null = null;

export async function restoreClub(backup: File): Promise<string> {
  restoring ??= drawToken();
  const { id, organiser_token } = await request<Schemas["ClubMade"]>("POST", "/api/clubs/restore", {
    token: restoring,
    body: backup,
    patienceMs: BACKUP_MS,
  });
  restoring = null;
  keep(id, { organiser: organiser_token });
  return id;
}

/** Has the server take a token that is stored first, so that a lost answer loses nothing. */
export async function claim(id: string, part: string, proof: string | null, body = {}) {
  const token = membershipOf(id).claim ?? drawToken();
  keep(id, { claim: token });
  const { member, code } = await persist(() =>
    atClub<Schemas["Joined"]>("POST", id, part, { token: proof, body: { ...body, token } }),
  );
  adopt(id, member, token, code);
  return member;
}

async function roleOf(id: string, token: string): Promise<Schemas["Me"]> {
  return (await atClub<Schemas["ClubInfo"]>("GET", id, "", { token })).me;
}

/** Takes up a token whose answer was lost, and drops an organiser's that has been replaced. */
export async function checkMembership(id: string): Promise<void> {
  const { claim: token, organiser } = membershipOf(id);
  const member = token && (await roleOf(id, token)).member;
  if (member && membershipOf(id).claim === token) {
    adopt(id, member, token, null);
  }
  const dead = organiser && !(await roleOf(id, organiser)).organiser;
  if (dead && membershipOf(id).organiser === organiser) keep(id, { organiser: null });
}

/** A socket's refusal is no proof: it may be of a token that this device has just replaced. */
export async function dropIfDead(id: string): Promise<boolean> {
  await checkMembership(id);
  const { token } = membershipOf(id);
  const dead = token !== null && !(await roleOf(id, token)).member;
  if (!dead || membershipOf(id).token !== token) return false;
  dropMember(id);
  return true;
}

export function become(id: string, member: string, token: string, code: string | null): void {
  if (membershipOf(id).member !== member) dropMember(id);
  adopt(id, member, token, code ?? membershipOf(id).code);
  keep(id, { told: true });
}

/** Returns the id of the code's club. */
export async function returnByCode(code: string): Promise<string> {
  const body = { code, token: drawToken() };
  const { club, member, token } = await persist(() =>
    request<Schemas["Returned"]>("POST", "/api/clubs/return", { body }),
  );
  become(club, member, token, code.trim().toUpperCase());
  return club;
}

/** Forgets a code that another of the member's devices has replaced. Nothing else changes. */
export async function checkCode(id: string): Promise<void> {
  const { code, token } = membershipOf(id);
  if (!code) return;
  await request("POST", "/api/clubs/return", { body: { code, token } }).catch((error) => {
    if (!(error instanceof Failure && error.status === 401)) throw error;
    if (membershipOf(id).code === code) keep(id, { code: null });
  });
}

/** A member's private link, or the organiser's. No request carries its fragment. */
export function privatePath(id: string, token: string): string {
  return `/c/${id}#key=${token}`;
}

export interface Bearer {
  /** Null for the organiser's own token. */
  member: string | null;
  token: string;
}

/** Whose private link the address is, if anyone's. */
export async function readPrivateLink(id: string): Promise<Bearer | null> {
  const [, token] = location.hash.match(/^#key=([\w-]+)$/) ?? [];
  if (!token) return null;
  const { member, organiser } = await persist(() => roleOf(id, token));
  if (!member && !organiser) throw new Failure(401, message("clubs.bad_token.wrong"));
  return { member, token };
}
