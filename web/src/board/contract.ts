/** What the shell and a game's folder expect of each other. A board knows no rules. */
import type { ComponentType } from "preact";
import type { Editor } from "../screens/real/contract";
import type { Sets } from "../screens/sets/contract";
import type { Message } from "../shell/i18n/format";

export interface Effect {
  kind: string;
  message: Message;
}

/** A move that has been played, as this seat may know it. */
export interface Played<E extends Effect = Effect> {
  ply: number;
  seat: number;
  move: string;
  effects: E[];
}

/** What the coach draws on the board: places to look at, and perhaps a move. */
export interface Advice {
  /** In the form of a `Message`'s marks. */
  marks: string[];
  /** A move of the seat to move. It need not be among `moves`, which a review may leave empty. */
  move: string | null;
  /** When it changes, the board drops the move that the player has begun. By default, any change does. */
  asked?: number | string;
}

export interface BoardProps<View, E extends Effect> {
  view: View;
  /** The seat of the person at the screen, or null for a spectator or a shared screen. */
  seat: number | null;
  /** True when several people play on this device, so that `seat` changes from turn to turn. */
  shared: boolean;
  /** The seat whose edge of the board is nearest while it is shared. By default, the first. */
  side?: number | undefined;
  /** Null once the game is over. */
  toMove: number | null;
  /** The game's own measure of each seat. Higher is better. */
  scores: number[];
  /** Each legal move with its effects. Empty unless the person at the screen is to move. */
  moves: Record<string, E[]>;
  /** Every move so far. It grows by one or more between renders, and shrinks on a take-back. */
  log: Played<E>[];
  /** The end of `log` that is to be marked: what happened since this seat last played. */
  recent: Played<E>[];
  advice?: Advice | null | undefined;
  /** Plays a move. Resolves to the reason if it is refused, else to null once it is stored. */
  play(move: string): Promise<Message | null>;
  /** Why a move would be refused, or null if it is legal or nobody can say. Plays nothing. */
  explain(move: string): Promise<Message | null>;
}

export interface GameModule<View = never, E extends Effect = never, Draft = unknown> {
  name: string;
  /** Fills the stage, with a `PlayerChip` for each seat and one `Prompt`. */
  Board: ComponentType<BoardProps<View, E>>;
  /** A picture for the home page and the set-up screen, 3 wide by 2 high. */
  Cover: ComponentType;
  /** The rules with their diagrams, as `section` elements with `h2` headings. */
  Rules: ComponentType;
  /** A move in the move list, in one short line, without the player's name. */
  MoveLabel: ComponentType<{ played: Played<E> }>;
  /** A move in a line of several, which must be briefer, and is known only by its notation. */
  ShortMove: ComponentType<{ move: string }>;
  /** Where a seat stands, for the result screen: "3 tiles left". */
  Standing: ComponentType<{ view: View; seat: number; score: number }>;
  /** On-or-off settings, named in the catalogue by `page.setting.KEY` and `page.setting.KEY.help`. */
  switches: { key: string; initial: boolean }[];
  /** The player's own sets of pieces, for a game that has them. */
  sets?: Sets;
  /** For entering what lies on a real table. */
  editor?: Editor<Draft, View>;
}

// biome-ignore lint/suspicious/noExplicitAny: the server sends each board its own game's shapes
export type AnyGameModule = GameModule<any, any, any>;
