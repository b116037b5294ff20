/** How a game ended, in words. */

import type { Words } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";

/** Endings that come from the table, not from the game's rules. */
export const TABLE_REASONS = ["resigned", "time", "agreed", "entered", "absent"];

export function whoWon({ ranks }: Schemas["Outcome"], t: Words["t"]): string {
  const seat = ranks.indexOf(1);
  return t(seat === ranks.lastIndexOf(1) ? "core.ended.won" : "core.ended.tied", { seat });
}

/** Of these seats, the one with most to learn from the game. */
export function lastPlaced(seats: number[], outcome?: Schemas["Outcome"] | null) {
  const rank = (seat: number) => outcome?.ranks[seat] ?? 0;
  return [...seats].sort((a, b) => rank(b) - rank(a))[0];
}

export function howItEnded(game: string, { reason }: Schemas["Outcome"], t: Words["t"]): string {
  return t(`${TABLE_REASONS.includes(reason) ? "core" : game}.reason.${reason}`);
}
