import type { Sets } from "../../../screens/sets/contract";
import { isHalfDone, Painter } from "./Painter";
import { Sample } from "./Sample";

export const sets: Sets = { option: "tiles", Painter, isHalfDone, Sample };
