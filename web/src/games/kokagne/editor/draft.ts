/** What one person knows of a real table. The server completes it, and says what is possible. */
import type { Editor } from "../../../screens/real/contract";
import type { Values } from "../../../screens/rules/options";
import { between, isObject, listOf, matches, orNull, shaped } from "../../../screens/study/shapes";
import { readPlacement, rotated, sizeOf } from "../geometry";
import type { Tile, View } from "../types";

export const COLOURS = [..."RYGBPOWK"];
/** A shape is a tile lying across, with no colours yet. */
export const SHAPES = ["???", "????", "?????", "??????", "???/???", "????/????"];

/** Null while its field is empty. */
export type Count = number | null;

/** The view of `/api/study/follow`. */
export interface Books<Size = number> {
  table: string[];
  /** Null for a referee. */
  seat: number | null;
  /** Those tiles of the seat's hand that have been entered. */
  hand: Tile[];
  hand_sizes: Size[];
  reserve_sizes: Size[];
  turn: number;
  phase: View["phase"];
  gifts: Size;
  passes: number;
}

export interface Draft extends Books<Count> {
  /** By seat. Any may be empty or missing. */
  names: string[];
  /** A built-in set, or the tiles themselves. */
  tiles: string | Tile[];
  shape: Tile;
  /** Those of the rules. Any may be missing. */
  options?: Values;
}

export function shapeOf(tile: Tile): Tile {
  const { width, height } = sizeOf(tile);
  return (height > width ? rotated(tile) : tile).replace(/\w/g, "?");
}

export function booksOf<Size>(known: Books<Size>): Books<Size> {
  const { table, seat, hand, hand_sizes, reserve_sizes, turn, phase, gifts, passes } = known;
  return { table, seat, hand, hand_sizes, reserve_sizes, turn, phase, gifts, passes };
}

/** A game that has not begun, whose counts are those of the deal. */
export function undealt(players: number): Omit<Books<Count>, "seat"> {
  const uncounted = Array<Count>(players).fill(null);
  const sizes = { hand_sizes: uncounted, reserve_sizes: uncounted };
  return { table: [], hand: [], ...sizes, turn: 0, phase: "opening_gift", gifts: 0, passes: 0 };
}

const ROWS = `[${COLOURS.join("")}]{1,6}(/[${COLOURS.join("")}]{1,6}){0,5}`;
const isTile = matches(new RegExp(`^${ROWS}$`));
const isCount = orNull(Number.isFinite);

const hasShape = shaped<Draft>({
  table: listOf(matches(new RegExp(`^${ROWS}@-?\\d{1,6},-?\\d{1,6}$`))),
  seat: orNull(between(0, 5)),
  hand: listOf(isTile),
  hand_sizes: listOf(isCount, 3, 6),
  reserve_sizes: listOf(isCount, 3, 6),
  turn: between(0, 5),
  phase: matches(/^(opening_gift|place|gift)$/),
  gifts: isCount,
  passes: Number.isInteger,
  names: listOf((name) => typeof name === "string"),
  tiles: (tiles) => typeof tiles === "string" || listOf(isTile)(tiles),
  shape: (shape) => SHAPES.includes(shape as string),
  options: (options) =>
    options === undefined ||
    (isObject(options) && !Object.values(options).some((it) => it instanceof Object)),
});

export const drafting: Omit<Editor<Draft, View>, "tabs"> = {
  blank: { ...undealt(3), seat: 0, names: [], tiles: "standard", shape: "????" },

  isDraft: (stored): stored is Draft =>
    hasShape(stored) && Math.max(stored.seat ?? 0, stored.turn) < stored.hand_sizes.length,

  upgraded({ counts, ...draft }, exact) {
    const seats = Array.isArray(counts) ? counts.filter(isObject) : [];
    // The size of one's own hand was that of its list.
    const own = (Array.isArray(draft.hand) && draft.hand.length) || null;
    const emptied = draft.phase === "gift" ? 0 : null;
    return {
      ...draft,
      hand_sizes: seats.map(({ hand }, at) => (at === draft.seat ? (own ?? emptied) : hand)),
      reserve_sizes: seats.map(({ reserve }) => reserve),
      passes: exact?.passes ?? 0,
      names: [],
    };
  },

  entryOf: (draft, game) => ({
    view: {
      game: game.name,
      ...booksOf(draft),
      gifts: draft.phase === "gift" ? (draft.gifts ?? 0) : 0,
    },
    options: { ...draft.options, tiles: draft.tiles },
  }),

  draftOf(view, { names }) {
    const hand = view.hand ?? [];
    const tiles = [...view.table.map((laid) => readPlacement(laid).tile), ...hand, ...view.unseen];
    const books = booksOf({ ...view, hand });
    return { ...books, names, tiles, shape: shapeOf(tiles[0] ?? ""), options: { ...view.options } };
  },

  rewording: {
    "kokagne.bad_position.empty_hand": "page.kokagne.editor.wrong.empty_hand",
    "kokagne.bad_position.gifts": "page.kokagne.editor.wrong.gifts",
    "kokagne.bad_tiles.mixed": "page.kokagne.editor.wrong.mixed",
    "kokagne_guesser.bad_view.hand": "page.kokagne.editor.wrong.hand",
    "core.bad_position.number": "page.kokagne.editor.wrong.number",
    "core.bad_position.two_winners": "page.kokagne.editor.wrong.winners",
  },
};
