/** What the server sends for Kokagne: see `omino.games.kokagne.shapes`. */
import type { BoardProps, Played as PlayedMove } from "../../board/contract";
import type { Schemas } from "../../transport/types";

export type View = Schemas["KokagneView"];
export type Effect = Schemas["Kokagne"]["effect"];
export type Placement = Pick<Schemas["KokagneLaid"], "tile" | "x" | "y">;
/** The new cell, the old one, and whether their colours match. */
export type Contact = Schemas["Contact"];
export type Run = Pick<Schemas["KokagneRunScored"], "name" | "cells" | "gifts">;
/** Colour letters, with the rows from the top joined by `/`. */
export type Tile = Placement["tile"];
export type Cell = Run["cells"][number];

export type Played = PlayedMove<Effect>;
export type Props = BoardProps<View, Effect>;

export function ofKind<Kind extends Effect["kind"]>(kind: Kind, effects: Effect[] = []) {
  return effects.filter((effect): effect is Effect & { kind: Kind } => effect.kind === kind);
}

export function effectsOf(moves: Played[]): Effect[] {
  return moves.flatMap((played) => played.effects);
}
