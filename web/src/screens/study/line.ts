/** A line of play that this page holds. The server keeps nothing, and says what the rules make of it. */

import type { Message } from "../../shell/i18n/format";
import { reasonOf, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";

export type Position = Record<string, unknown>;
export type Sight = Schemas["Sight"];
export type Viewer = number | "mover" | null;

export interface Line {
  start: Position;
  moves: string[];
}

/** A study gives way to every table, so on a busy server it can be slow. */
export const PATIENCE_MS = 60_000;

export function study<T>(part: string, body: object): Promise<T> {
  return request<T>("POST", `/api/study/${part}`, { body, patienceMs: PATIENCE_MS });
}

export function seeLine({ start, moves }: Line, seat: Viewer): Promise<Sight> {
  return study("sight", { start, moves, seat });
}

/** One more move as the rules write it, or why it is refused. */
export async function tryMove({ start, moves }: Line, move: string): Promise<string | Message> {
  try {
    return (await study<Schemas["Preview"]>("preview", { start, moves, move })).move;
  } catch (error) {
    return reasonOf(error);
  }
}
