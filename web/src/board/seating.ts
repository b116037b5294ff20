/** Who sits at the table being shown. The shell fills it in, and chips and prompts read it. */
import { type ComponentChildren, createContext } from "preact";

export interface Player {
  name: string;
  bot: boolean;
  /** A catalogue key for what is unusual about the seat: away, resigned, played by a stand-in. */
  remark: string | null;
  /** Null for a bot, and when everyone plays on this device. */
  connected: boolean | null;
  /** Seconds left at the moment `at`, by `performance.now()`. */
  clock: { seconds: number; at: number; running: boolean } | null;
}

export interface TableSeating {
  players: Player[];
  seat: number | null;
  toMove: number | null;
  shared: boolean;
  /** The sentence for whoever has nothing to do: whose turn it is, or how the game ended. */
  idle: string;
  /** A button that goes with that sentence. */
  idleAction?: ComponentChildren;
}

export const Seating = createContext<TableSeating>({
  players: [],
  seat: null,
  toMove: null,
  shared: false,
  idle: "",
});
