/** A board as it is being entered. */

import type { Editor } from "../../../screens/real/contract";
import type { Setting } from "../../../screens/setup/plan";
import { between, isObject, listOf, matches, orNull, shaped } from "../../../screens/study/shapes";
import { type Message, message } from "../../../shell/i18n/format";
import { COLUMNS, LINES } from "../geometry";
import type { Square, View } from "../types";

const PAWNS = 3;
export const VALUES = [..."0123456"];
/** Every domino, either way round. */
export const FACES = VALUES.flatMap((left) => VALUES.map((right) => left + right));
/** The left square of each domino, in the order in which the picture is read. */
export const PLACES = [...LINES].reverse().flatMap((line) => COLUMNS.map(([file]) => file + line));

export interface Draft {
  /** For each of `PLACES`, two digits. */
  dominoes: (string | null)[];
  /** Those that are neither on the board nor in the reserve, low digit first. */
  removed: string[];
  pawns: Square[][];
  exited: number[];
  lock: string | null;
  turn: number;
  /** A pawn has just come out, and the exit bonus is still to take. */
  bonus: boolean;
  /** Whose last turn was a shift. It counts only with `single_shifts`. */
  shifted?: boolean[] | undefined;
  options: Record<string, Setting>;
}

export const lowFirst = (digits: string): string => [...digits].sort().join("");

/** Where this domino lies, either way round, or -1. */
export const placeOf = ({ dominoes }: Pick<Draft, "dominoes">, digits: string): number =>
  dominoes.findIndex((laid) => laid !== null && lowFirst(laid) === lowFirst(digits));

export const offTheBoard = (draft: Pick<Draft, "dominoes">): string[] =>
  FACES.filter((digits) => digits === lowFirst(digits) && placeOf(draft, digits) < 0);

/** Without a number whose field has been emptied. */
export function optionsOf({ options }: Draft): Draft["options"] {
  const given = Object.entries(options).filter(([, it]) => it !== null && !Number.isNaN(it));
  return Object.fromEntries(given);
}

export function lackingDominoes({ dominoes }: Draft): Message | null {
  const count = dominoes.filter((digits) => !digits).length;
  return count ? message("page.kuixomino.editor.lacking", { count }) : null;
}

const isDomino = matches(/^[0-6]{2}$/);
const isFlag = (flag: unknown) => typeof flag === "boolean";

export const drafting: Omit<Editor<Draft, View>, "tabs"> = {
  blank: {
    dominoes: PLACES.map(() => null),
    removed: [],
    pawns: [[], []],
    exited: [0, 0],
    lock: null,
    turn: 0,
    bonus: false,
    options: {},
  },

  isDraft: shaped<Draft>({
    dominoes: listOf(orNull(isDomino), PLACES.length, PLACES.length),
    removed: listOf(isDomino),
    pawns: listOf(listOf(matches(/^[a-f][1-6]$/), 0, PAWNS), 2, 2),
    exited: listOf(between(0, PAWNS), 2, 2),
    lock: orNull(matches(/^([1-6]|ab|cd|ef)$/)),
    turn: between(0, 1),
    bonus: isFlag,
    shifted: (shifted) => shifted === undefined || listOf(isFlag, 2, 2)(shifted),
    options: (options) =>
      isObject(options) && !Object.values(options).some((it) => it instanceof Object),
  }),

  upgraded: (draft, exact) => ({ ...draft, bonus: exact?.phase === "swap" }),

  entryOf(draft, game) {
    const { dominoes, removed, pawns, exited, lock, turn } = draft;
    const lines = LINES.map((line) =>
      dominoes.filter((_, at) => PLACES[at]?.endsWith(line)).join(" "),
    );
    const reserve = offTheBoard(draft).filter((digits) => !removed.includes(digits));
    const options = optionsOf(draft);
    const moment = {
      turn,
      ...(draft.bonus && options.exit_bonus && { phase: "swap" }),
      ...(draft.shifted && options.single_shifts && { shifted: draft.shifted }),
    };
    return { view: { game: game.name, options, lines, reserve, pawns, exited, lock, ...moment } };
  },

  draftOf({ lines, reserve, pawns, exited, lock, options, phase, turn, shifted }, before) {
    const dominoes = [...lines].reverse().flatMap((line) => line.split(" "));
    const removed = offTheBoard({ dominoes }).filter((digits) => !reserve.includes(digits));
    const pieces = { dominoes, removed, pawns, exited, lock };
    // A view leaves out the options that affect only the deal.
    const { blanks_removed } = before.options;
    const all = { ...(blanks_removed !== undefined && { blanks_removed }), ...options };
    return { ...pieces, turn, bonus: phase === "swap", shifted, options: all };
  },

  rewording: {
    "kuixomino.bad_position.pawns": "page.kuixomino.editor.wrong.pawns",
    "kuixomino.bad_position.variant_off": "page.kuixomino.editor.wrong.column",
    "core.bad_position.two_winners": "page.kuixomino.editor.wrong.winners",
  },
};
