/** What the server sends for Kuixomino: see `omino.games.kuixomino.shapes`. */
import type { BoardProps, Played } from "../../board/contract";
import type { Schemas } from "../../transport/types";

export type View = Schemas["KuixominoView"];
export type Effect = Schemas["Kuixomino"]["effect"];
/** As much of a position as can be drawn. */
export type Layout = Pick<View, "lines" | "pawns" | "exited" | "lock">;
/** From `a1` to `f6`. */
export type Square = string;

export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;
export type Move = Played<Effect>;
export type Props = BoardProps<View, Effect>;

export function effectOf<Kind extends Effect["kind"]>(
  effects: Effect[] | undefined,
  kind: Kind,
): EffectOf<Kind> | undefined {
  return effects?.find((effect): effect is EffectOf<Kind> => effect.kind === kind);
}
