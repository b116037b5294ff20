/** What has happened lately, with its squares where they lie now. */
import { carried } from "../scene";
import { type Effect, type EffectOf, effectOf, type Move, type Props, type Square } from "../types";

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
 * The last duel among the recent moves, or in the move that led to them: a bot may retreat and
 * play on before the winner has had time to read.
 */
export function lastClash({ log, recent, seat }: Props): Clash | undefined {
  const before = log.at(-recent.length - 1);
  const ledHere = before && (before.seat === seat || effectOf(recent[0]?.effects, "retreated"));
  return tidings(ledHere ? [before, ...recent] : recent)
    .filter((news): news is Clash => ["duel", "standoff"].includes(news.effect.kind))
    .at(-1);
}
