/** What the server says of a game of Kuixomino. Squares are named `a1` to `f6`. */
import type { BoardProps, Played } from "../../board/contract";
import type { Message } from "../../shell/i18n/format";

export type Square = string;

/** As much of a position as can be drawn. */
export interface Layout {
  /** From line 1, each like `12 34 56`. */
  lines: string[];
  pawns: Square[][];
  exited: number[];
  /** A line, `3`, or a column, `ab`. */
  lock: string | null;
}

export interface View extends Layout {
  options: {
    mobile_column: boolean;
    exit_bonus: boolean;
    pawns_to_win: number;
    stall_turns: number;
    stall_result: "draw" | "leader";
  };
  reserve: string[];
  phase: "place" | "move" | "retreat" | "swap";
  retreating: Square | null;
  quiet: number;
}

export type Effect = { message: Message } & (
  | { kind: "placed"; seat: number; square: Square }
  | { kind: "stepped"; seat: number; origin: Square; target: Square }
  | { kind: "retreated"; seat: number; origin: Square; target: Square }
  | { kind: "exited"; seat: number; origin: Square }
  | { kind: "shifted"; seat: number; lock: string; flipped: boolean; slides: [Square, Square][] }
  | {
      kind: "duel";
      /** The loser. */
      seat: number;
      square: Square;
      value: number;
      winner_square: Square;
      winner_value: number;
      rule: "same_value" | "lower_value" | "start_line" | "stays";
      retreats: Square[];
    }
  | { kind: "standoff"; squares: [Square, Square] }
  | { kind: "swapped"; seat: number; squares: [Square, Square]; old: string; new: string }
  | { kind: "declined"; seat: number }
  | { kind: "ended"; ranks: number[]; reason: string }
);

export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;
export type Move = Played<Effect>;
export type Props = BoardProps<View, Effect>;

export function effectOf<Kind extends Effect["kind"]>(
  effects: Effect[] | undefined,
  kind: Kind,
): EffectOf<Kind> | undefined {
  return effects?.find((effect): effect is EffectOf<Kind> => effect.kind === kind);
}
