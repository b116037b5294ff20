import type { Narrator } from "../../board/narrator";
import type { Values } from "../../shell/i18n/format";
import type { Words } from "../../shell/i18n/words";
import {
  type Covered,
  isPlacement,
  overlaps,
  type Point,
  readCell,
  readPlacement,
  sizeOf,
} from "./geometry";
import { coloursOf } from "./labels";
import type { Ghost } from "./table/Table";
import type { Effect, Placement, Props } from "./types";

const tell = ({ t }: Words, key: string, values?: Values) => t(`page.kokagne.words.${key}`, values);

/** A hyphen is often not spoken, and a true minus sign always is. */
const signed = (value: number) => `${value}`.replace("-", "−");

function cellName({ x, y }: Point, words: Words): string {
  return tell(words, "cell", { x: signed(x), y: signed(y) });
}

function placementName(placement: Placement, words: Words): string {
  const { width, height } = sizeOf(placement.tile);
  const bar = Math.min(width, height) === 1;
  return tell(words, bar ? (width > 1 ? "across" : "down") : "block", {
    colours: coloursOf(placement.tile, words.t),
    cell: cellName(placement, words),
    count: height,
  });
}

/** What lies under the keyboard's cursor. */
export function cellWords(cell: Point, covered: Covered, marked: boolean, words: Words): string {
  const colour = covered.get(`${cell.x},${cell.y}`);
  const content = colour ? words.t(`kokagne.colour.${colour}`) : tell(words, "empty");
  const mark = marked ? [words.t("page.words.marked")] : [];
  return [content, cellName(cell, words), ...mark].join(", ");
}

/** Where the tile in hand hovers, and what it touches there. It is said once, when that is known. */
export function ghostWords({ placement, contacts }: Ghost, covered: Covered, words: Words): string {
  const place = `${placementName(placement, words)}.`;
  if (!contacts) return contacts === null ? place : "";
  const matches = contacts.filter(([, , same]) => same).length;
  const touching = overlaps(placement, covered)
    ? tell(words, "overlaps")
    : tell(words, "contacts", { count: contacts.length, matches });
  return `${touching} ${place}`;
}

export function narrate(
  { view }: Props,
  covered: Covered,
  fullHand: number,
  words: Words,
): Narrator<Effect> {
  const { t, say } = words;
  const separator = t("page.words.separator");
  const act = (move: string) => {
    if (isPlacement(move)) {
      return tell(words, "lay", { placement: placementName(readPlacement(move), words) });
    }
    const [source = "", seat] = move.split(":");
    if (seat === undefined) return tell(words, view.phase === "place" ? "pass" : "keep");
    if (["reserve", "hand"].includes(source)) return tell(words, `give.${source}`, { seat });
    return tell(words, "give", { colours: coloursOf(source, t), seat });
  };
  const report = (effect: Effect) =>
    effect.kind === "laid"
      ? tell(words, "laid", { seat: effect.seat, placement: placementName(effect, words) })
      : say(effect.message);

  return {
    offer(move, effects) {
      const notable = effects.filter(({ kind }) => kind === "run" || kind === "ended");
      return [act(move), ...notable.map(report)].join(" ");
    },
    report: ({ effects }) => effects.map(report).join(" "),
    mark(mark) {
      const [kind, value = ""] = mark.split(":");
      if (kind === "hand") return tell(words, "held", { colours: coloursOf(value, t) });
      if (kind === "seat") return words.name(Number(value));
      return kind === "reserve" ? t("page.kokagne.reserve") : cellName(readCell(mark), words);
    },
    summary: () => [
      ...view.hand_sizes.map((hand, seat) => {
        const reserve = view.reserve_sizes[seat] ?? 0;
        return tell(words, "player", { seat, hand, reserve });
      }),
      ...(view.hand?.length
        ? [
            tell(words, "hand", {
              tiles: view.hand.map((tile) => coloursOf(tile, t)).join(separator),
            }),
          ]
        : []),
      `${t("page.kokagne.table", { count: view.table.length })}.`,
    ],
    rows: () =>
      stretches(covered).map(({ cell, tile }) =>
        tell(words, "stretch", { cell: cellName(cell, words), colours: coloursOf(tile, t) }),
      ),
    notation: tell(words, "notation"),
    keys: [
      [`1 – ${fullHand}`, tell(words, "key.pick")],
      [t("page.key.arrows"), tell(words, "key.arrows")],
      ["R", tell(words, "key.rotate")],
      [t("page.key.enter"), tell(words, "key.enter")],
      [t("page.key.escape"), tell(words, "key.escape")],
      [t("page.key.tab"), tell(words, "key.tab")],
    ],
  };
}

/** The table in reading order, as unbroken stretches of a row. */
function stretches(covered: Covered): { cell: Point; tile: string }[] {
  return [...covered.keys()]
    .map(readCell)
    .filter(({ x, y }) => !covered.has(`${x - 1},${y}`))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map((cell) => {
      let tile = "";
      for (let x = cell.x; covered.has(`${x},${cell.y}`); x++)
        tile += covered.get(`${x},${cell.y}`);
      return { cell, tile };
    });
}
