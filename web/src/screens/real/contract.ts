/** What the real table's shell and a game's editor expect of each other. Neither knows the rules. */
import type { ComponentType } from "preact";
import type { Message } from "../../shell/i18n/format";
import type { Game } from "../../shell/site";
import type { Position } from "../study/line";

/** What `/api/study/follow` is asked. */
export interface Entry {
  view: Position;
  options?: Record<string, unknown>;
  move?: string;
}

export interface PanelProps<Draft> {
  game: Game;
  draft: Draft;
  /** Each call is one step that can be undone. */
  onChange(draft: Draft): void;
  /** Given the key of a sentence about a piece that leaving would lose, or null once there is none. */
  onUnfinished(key: string | null): void;
}

export interface Tab<Draft> {
  /** The key of its name. */
  word: string;
  /** What the server needs for it. */
  part?: string;
  Panel: ComponentType<PanelProps<Draft>>;
  /** What must still be entered in it before the server is asked. */
  lacking?(draft: Draft): Message | null;
}

/** A draft is whatever has been entered so far, as JSON. It need not be a possible position. */
export interface Editor<Draft, View> {
  blank: Draft;
  /** Storage may hold anything. */
  isDraft(stored: unknown): stored is Draft;
  /** From what `omino.real.1` holds for the game. `isDraft` checks the result. */
  upgraded(draft: Record<string, unknown>, exact: Position | null): unknown;
  tabs: Tab<Draft>[];
  /** Follows a game with hidden pieces, which its own board cannot do. */
  Follow?: ComponentType<PanelProps<Draft>>;
  entryOf(draft: Draft, game: Game): Entry;
  /** `before` supplies whatever a view does not say. */
  draftOf(view: View, before: Draft): Draft;
  /** The server's refusals speak to programmers. This maps their keys to a player's sentences. */
  rewording: Record<string, string>;
}
