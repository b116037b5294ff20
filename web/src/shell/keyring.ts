/** The tokens that this device holds: one for each seat that it plays, and perhaps the host's. */
import { stored } from "./storage";

export type Claim = "seat" | "host";

export interface Keys {
  host: string | null;
  seats: Record<number, string>;
  /** When the table was joined, in milliseconds since 1970. */
  joined: number;
  /** False once the game is over or has been put away, so that the home page stops offering it. */
  offered: boolean;
  /** True once the finished game has been stored among the past games, even if it was removed since. */
  archived?: boolean;
  /** Tokens that have been asked for, and not yet answered. */
  claims?: Partial<Record<Claim, string>>;
  /** When this device agreed to a rematch that others have yet to answer. */
  awaits?: number;
}

export const keyring = stored<Record<string, Keys>>("omino.tables.1", {}, (found) =>
  Object.fromEntries(Object.entries(found).filter(([, keys]) => keys?.seats instanceof Object)),
);

export const NO_KEYS: Keys = { host: null, seats: {}, joined: 0, offered: true };

/** The id comes from the address, and so may be any word, such as "constructor". */
export function keysOf(id: string, all = keyring.get()): Keys {
  return (Object.hasOwn(all, id) && all[id]) || NO_KEYS;
}

export function useKeys(id: string): Keys {
  return keysOf(id, keyring.use());
}

export function heldSeats(keys: Keys): number[] {
  return Object.keys(keys.seats).map(Number);
}

export function changeKeys(id: string, change: (keys: Keys) => Partial<Keys>): void {
  keyring.update((all) => {
    const keys = all[id] ?? { ...NO_KEYS, joined: Date.now() };
    return { ...all, [id]: { ...keys, ...change(keys) } };
  });
}

export function keepSeat(id: string, { seat, token }: { seat: number; token: string }): void {
  changeKeys(id, (keys) => ({ seats: { ...keys.seats, [seat]: token }, offered: true }));
}

export function stopOffering(id: string): void {
  if (keyring.get()[id]?.offered) changeKeys(id, () => ({ offered: false }));
}

/** The same tokens open the rematch, where `next.seats` gives the new seat of each old one. */
export function carryOver(id: string, next: { id: string; seats: number[] }): void {
  const { [id]: keys, [next.id]: carried } = keyring.get();
  if (!keys || carried) return;
  const seats = Object.entries(keys.seats).map(([seat, token]) => [next.seats[+seat], token]);
  changeKeys(next.id, () => ({ host: keys.host, seats: Object.fromEntries(seats) }));
}

export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return [...bytes].map((byte) => (256 + byte).toString(16).slice(1)).join("");
}
