/** What past games add up to. */
import type { PastGame } from "./archive";

export const RESULTS = ["won", "drawn", "lost"] as const;

export type Result = (typeof RESULTS)[number];
export type Tally = Record<Result, number>;

/** For the one person who played here. Null if several did, or none. */
export function resultOf({
  held,
  outcome: { ranks },
}: Pick<PastGame, "held" | "outcome">): Result | null {
  const [seat] = held;
  if (seat === undefined || held.length > 1) return null;
  if (ranks[seat] !== 1) return "lost";
  return ranks.filter((rank) => rank === 1).length > 1 ? "drawn" : "won";
}

/** For each of `levels`, which rise in strength. A game counts for the strongest at its table. */
export function tallies(games: PastGame[], levels: string[]): Tally[] {
  const counted = levels.map((): Tally => ({ won: 0, drawn: 0, lost: 0 }));
  for (const past of games) {
    const others = past.seats.filter((_, seat) => !past.held.includes(seat));
    const strengths = others.map(({ kind }) => levels.indexOf(kind));
    const [result, tally] = [resultOf(past), counted[Math.max(...strengths)]];
    if (result && tally && !past.practice && !strengths.includes(-1)) tally[result] += 1;
  }
  return counted;
}
