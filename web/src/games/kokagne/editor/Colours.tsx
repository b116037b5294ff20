/** Spelling a tile out, colour by colour. A cell with no colour yet is `?`. */
import { useWords, type Words } from "../../../shell/i18n/words";
import { Komino } from "../art/Komino";
import { sizeOf } from "../geometry";
import type { Tile } from "../types";
import { COLOURS, SHAPES } from "./draft";

export const isWhole = (tile: Tile): boolean => !tile.includes("?");
export const isBegun = (tile: Tile): boolean => /\w/.test(tile);
export const uncoloured = (tile: Tile): number => tile.split("?").length - 1;
export const painted = (tile: Tile, colour: string): Tile => tile.replace("?", colour);
export const rubbed = (tile: Tile): Tile => tile.replace(/\w(?=\W*$)/, "?");

/** The colour that a digit key stands for. */
export const colourOfKey = (key: string): string | undefined =>
  /^\d$/.test(key) ? COLOURS[Number(key) - 1] : undefined;

export function shapeChoices(t: Words["t"]) {
  return SHAPES.map((shape) => {
    const { width, height } = sizeOf(shape);
    return [shape, t(`kokagne.shape.${width}x${height}`)] as const;
  });
}

export function Colours({ onPaint }: { onPaint(colour: string): void }) {
  const { t } = useWords();
  return (
    <div class="kk-colours">
      {COLOURS.map((colour, at) => (
        <button
          key={colour}
          type="button"
          aria-label={t(`kokagne.colour.${colour}`)}
          aria-keyshortcuts={`${at + 1}`}
          title={`${t(`kokagne.colour.${colour}`)} (${at + 1})`}
          onClick={() => onPaint(colour)}
        >
          <svg viewBox="0 0 1 1.1" aria-hidden="true">
            <Komino tile={colour} />
          </svg>
        </button>
      ))}
    </div>
  );
}

export function RubButton({ onClick }: { onClick(): void }) {
  const label = useWords().t("page.kokagne.editor.rub");
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5" />
      </svg>
    </button>
  );
}
