/** What the set-up screen decides, and how it becomes a table. */

import { changeKeys } from "../../shell/keyring";
import { request } from "../../transport/request";
import type { GameInfo, NewTable } from "../../transport/types";
import { archive, pastGames } from "../archive/archive";
import { defaultsOf } from "../rules/options";
import { sitDown } from "../table/keys";
import { CLOCKS } from "./ClockChoice";

/** A person on this device, and a person on another. Any other `who` is a level. */
export const HERE = "here";
export const INVITED = "invited";
const USUAL_LEVEL = "easy";

export interface Seat {
  who: string;
  name: string;
}

/** Who takes the first seat, and who the others. */
export const COMPANIES = {
  computer: [HERE, USUAL_LEVEL],
  device: [HERE, HERE],
  friends: [HERE, INVITED],
  screen: [INVITED, INVITED],
} as const;

export type Company = keyof typeof COMPANIES;

export type Setting = boolean | number | string | string[];

export interface Plan {
  seats: Seat[];
  /** An index into `seats`, or null to draw lots. */
  first: number | null;
  options: Record<string, Setting>;
  /** An index into `CLOCKS`, or null for an untimed game. */
  clock: number | null;
  match: boolean;
  /** Between people. One person among bots always has them. */
  hints: boolean;
  /** In place of a deal, and then with no `options`. */
  position?: Record<string, unknown>;
}

export function usualPlan(game: GameInfo, name: string): Plan {
  const seats = Array.from({ length: game.seats[0] ?? 0 }, (_, index) => ({
    who: HERE,
    name: index ? "" : name,
  }));
  return {
    seats: inCompany(seats, "computer"),
    first: 0,
    options: defaultsOf(game.options),
    clock: null,
    match: false,
    hints: false,
  };
}

/** Who played the last game that was wholly on this device, beginning with a person. */
export function lastSeats(game: string, levels: string[]): Seat[] | null {
  for (const [, past] of pastGames(archive.get())) {
    const seats = past.seats.map(({ kind, name }, seat) =>
      past.held.includes(seat) ? { who: HERE, name: name ?? "" } : { who: kind, name: "" },
    );
    const local = seats.every(({ who }) => who === HERE || levels.includes(who));
    if (past.game === game && !past.practice && local) return from(seats, past.held[0] ?? 0);
  }
  return null;
}

function from(seats: Seat[], first: number): Seat[] {
  return [...seats.slice(first), ...seats.slice(0, first)];
}

export function inCompany(seats: Seat[], company: Company): Seat[] {
  return seats.map((seat, index) => ({ ...seat, who: COMPANIES[company][index ? 1 : 0] }));
}

/** Whoever was to begin still does, unless it is he who leaves. */
export function withoutSeat({ seats, first }: Plan, index: number): Partial<Plan> {
  const left = seats.filter((_, at) => at !== index);
  if (first === null || first < index) return { seats: left, first };
  return { seats: left, first: first === index ? 0 : first - 1 };
}

export function companyOf(seats: Seat[]): Company {
  const here = seats.filter((seat) => seat.who === HERE).length;
  if (seats.some((seat) => seat.who === INVITED)) return here ? "friends" : "screen";
  return here > 1 ? "device" : "computer";
}

export function isPerson(seat: Seat): boolean {
  return seat.who === HERE || seat.who === INVITED;
}

/** Makes the table, takes this device's seats, and returns its id. Seat 0 is the one who begins. */
export async function openTable(game: string, plan: Plan, pace: number): Promise<string> {
  const first = plan.first ?? Math.floor(Math.random() * plan.seats.length);
  const seats = from(plan.seats, first);
  const body: Partial<NewTable> = {
    game,
    seats: seats.map((seat) => (isPerson(seat) ? "human" : seat.who)),
    options: plan.options,
    clock: CLOCKS[plan.clock ?? -1] ?? null,
    match: plan.match,
    hints: plan.hints,
    position: plan.position ?? null,
    pace,
    live: true,
  };
  const made = await request<{ id: string; host_token: string }>("POST", "/api/tables", { body });
  changeKeys(made.id, () => ({ host: made.host_token }));
  for (const [seat, { who, name }] of seats.entries()) {
    if (who === HERE) await sitDown(made.id, name, seat);
  }
  return made.id;
}
