/** Reads the legal moves and their effects, to say where the player may go. */
import type { Omen } from "../art/marks";
import { type Effect, effectOf, type Props, type Square } from "../types";

type Moves = Props["moves"];

export interface Target {
  square: Square;
  omen: Omen;
}

export function omenOf(effects: Effect[], seat: number): Omen {
  const duel = effectOf(effects, "duel");
  if (duel) return duel.seat === seat ? "loses" : "wins";
  return effectOf(effects, "standoff") ? "standoff" : "free";
}

/** Where the pawn on a square may go or, without one, where a new pawn may be put. */
export function targetsOf(moves: Moves, pawn: Square | null): Target[] {
  return Object.values(moves).flatMap((effects): Target[] => {
    const [first] = effects;
    if (first?.kind === "placed") return [{ square: first.square, omen: "free" }];
    if (!first || !("target" in first) || first.origin !== pawn) return [];
    return [{ square: first.target, omen: omenOf(effects, first.seat) }];
  });
}

export function movablePawns(moves: Moves): Square[] {
  return Object.values(moves).flatMap(([first]) =>
    first && "origin" in first ? first.origin : [],
  );
}

export function exitsOf(moves: Moves): Square[] {
  return Object.values(moves).flatMap((effects) => effectOf(effects, "exited")?.origin ?? []);
}

export const mayShift = (moves: Moves): boolean =>
  Object.values(moves).some((effects) => effectOf(effects, "shifted"));

/** The dominoes of the board that this one of the reserve may replace. */
export function placesFor(moves: Moves, spare: string | null): Square[][] {
  return Object.values(moves).flatMap((effects) => {
    const swap = effectOf(effects, "swapped");
    return swap && swap.new === spare ? [swap.squares] : [];
  });
}

/** The same shift with its domino the other way round. */
export function flipped(shift: string): string {
  const plain = shift.slice(0, shift.startsWith("C") ? 3 : 2);
  return shift === plain ? `${plain}f` : plain;
}

export const turned = (digits: string): string => [...digits].reverse().join("");
export const dashed = (digits: string): string => [...digits].join("–");
