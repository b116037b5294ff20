/** What the server sends for Kokagne: see `omino.games.kokagne.rules`. */
import type { BoardProps, Played as PlayedMove } from "../../board/contract";
import type { Message } from "../../shell/i18n/format";

/** Colour letters, with the rows from the top joined by `/`. */
export type Tile = string;
export type Cell = readonly [x: number, y: number];

export interface Placement {
  tile: Tile;
  x: number;
  y: number;
}

export interface View {
  table: string[];
  hand: Tile[] | null;
  hand_sizes: number[];
  reserve_sizes: number[];
  unseen: Tile[];
  turn: number;
  phase: "opening_gift" | "place" | "gift";
  gifts: number;
}

export interface Run {
  name: string;
  cells: Cell[];
  gifts: number;
}

export type Effect = { message: Message } & (
  | ({ kind: "laid"; seat: number } & Placement)
  | ({ kind: "run"; colour: string } & Run)
  | { kind: "gave"; seat: number; receiver: number; source: "hand" | "reserve" }
  | { kind: "declined"; gifts: number }
  | { kind: "passed" | "drew" | "ended" }
);

export type Played = PlayedMove<Effect>;
export type Props = BoardProps<View, Effect>;

export function ofKind<Kind extends Effect["kind"]>(kind: Kind, effects: Effect[] = []) {
  return effects.filter((effect): effect is Effect & { kind: Kind } => effect.kind === kind);
}

export function effectsOf(moves: Played[]): Effect[] {
  return moves.flatMap((played) => played.effects);
}
