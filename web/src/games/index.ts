import type { AnyGameModule } from "../board/contract";

/** One folder and one entry for each game's board. */
export const MODULES: AnyGameModule[] = [];
