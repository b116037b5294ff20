/** What has happened lately, with its squares where they lie now. */
import { carried } from "../scene";
import type { Effect, EffectOf, Move, Square } from "../types";

export interface Tidings<E extends Effect = Effect> {
  effect: E;
  index: number;
  movesSince: number;
  /** Where later shifts have carried a square that the effect names. */
  now(square: Square): Square;
}

export type Clash = Tidings<EffectOf<"duel" | "standoff">>;

export function tidings(moves: Move[]): Tidings[] {
  const effects = moves.flatMap((move) => move.effects);
  return effects.map((effect, index) => ({
    effect,
    index,
    movesSince: moves.length - 1 - moves.findIndex((move) => move.effects.includes(effect)),
    now: (square) => effects.slice(index + 1).reduce(carried, square),
  }));
}

/**
 * The last duel among the recent moves, or in the one before them: a bot may retreat and play on
 * before the winner has had time to read.
 */
export function lastClash(log: Move[], recent: Move[]): Clash | undefined {
  return tidings(log.slice(-recent.length - 1))
    .filter((news): news is Clash => ["duel", "standoff"].includes(news.effect.kind))
    .at(-1);
}
