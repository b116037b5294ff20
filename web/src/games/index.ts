import type { AnyGameModule } from "../board/contract";
import { kuixomino } from "./kuixomino";

/** One folder and one entry for each game's board. */
export const MODULES: AnyGameModule[] = [kuixomino];
