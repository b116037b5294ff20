import type { AnyGameModule } from "../board/contract";
import { kokagne } from "./kokagne";
import { kuixomino } from "./kuixomino";

/** One folder and one entry for each game's board. */
export const MODULES: AnyGameModule[] = [kokagne, kuixomino];
