import "../editor/editor.css";
import "./painter.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../../../screens/sets/contract";
import { copiesOf } from "../../../screens/sets/files";
import { useWords } from "../../../shell/i18n/words";
import { Button } from "../../../ui/Button";
import { IconButton } from "../../../ui/IconButton";
import { useUndo } from "../../../ui/useUndo";
import { TilePicture } from "../art/Komino";
import { Colours, colourOfKey, isBegun, isWhole, painted, rubbed } from "../editor/Colours";
import { SHAPES, shapeOf } from "../editor/draft";
import { rotations, sizeOf } from "../geometry";
import { coloursOf } from "../labels";
import type { Tile } from "../types";
import { Tally } from "./Sample";

const MOST_TILES = 240;
const USUAL_SHAPE = "????";

/** Painting is like typing: a whole tile joins the set, and rubbing out goes back into it. */
export function Painter({ work, onChange }: { work: Work; onChange(work: Work): void }) {
  const { t } = useWords();
  const word = (key: string, values = {}) => t(`page.kokagne.sets.${key}`, values);
  const [news, setNews] = useState("");
  const undo = useUndo();
  const latest = useRef({ work, onChange });
  latest.current = { work, onChange };
  const { tiles } = work;
  const easel = onEasel(work);
  const blank = shapeOf(easel);
  const full = tiles.length >= MOST_TILES;
  const copies = copiesOf(tiles);

  const change = (tile: Tile, next: Tile[], left = easel) => {
    const count = next.filter((other) => other === tile).length;
    setNews(word("copies", { colours: coloursOf(tile, t), count }));
    onChange({ tiles: next, easel: left });
  };
  const sketch = (tile: Tile, rest = tiles) => {
    setNews(coloursOf(tile.replaceAll("?", ""), t));
    onChange({ tiles: rest, easel: tile });
  };
  const paint = (colour: string) => {
    const next = painted(easel, colour);
    if (full) return setNews(word("full", { most: MOST_TILES }));
    if (!isWhole(next)) return sketch(next);
    const tile = rotations(next).find((way) => copies.has(way)) ?? next;
    change(tile, [...tiles, tile], blank);
  };
  /** Taking a tile out can be undone, whatever has been painted since. */
  const offerBack = (tile: Tile, at: number) =>
    undo.offer(word("taken"), () => {
      const { work: now, onChange: keep } = latest.current;
      const isItsRemains = tile.startsWith(now.easel.replace(/\W+$/, ""));
      setNews("");
      keep({
        tiles: [...now.tiles.slice(0, at), tile, ...now.tiles.slice(at)],
        easel: isItsRemains ? shapeOf(tile) : now.easel,
      });
    });
  const rub = () => {
    const last = tiles.at(-1);
    if (isBegun(easel)) return sketch(rubbed(easel));
    if (!last) return;
    sketch(rubbed(last), tiles.slice(0, -1));
    offerBack(last, tiles.length - 1);
  };
  const takeOne = (tile: Tile) => {
    const last = tiles.lastIndexOf(tile);
    change(
      tile,
      tiles.filter((_, at) => at !== last),
    );
    if (copies.get(tile) === 1) offerBack(tile, last);
  };
  const reshape = (shape: Tile) => {
    undo.forget(); // Tiles of the old shape have no place in the set.
    sketch(shape);
  };
  // Keys count only while the focus is on the easel, where they can mean nothing else.
  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // On a French keyboard, the row of digits gives other signs unless Shift is held.
    const colour = colourOfKey(event.key) ?? colourOfKey(event.code.replace("Digit", ""));
    if (!colour && event.key !== "Backspace") return;
    event.preventDefault();
    colour ? paint(colour) : rub();
  };
  useEffect(() => {
    if (!matchMedia("(pointer: fine)").matches) return;
    document.querySelector<HTMLElement>(".kk-easel .kk-colours button")?.focus();
  }, []);

  return (
    <div class="kk-painter">
      <section class="kk-easel card padded" aria-label={word("easel")} onKeyDown={onKey}>
        <Shapes chosen={blank} settled={tiles.length > 0} onChoose={reshape} />
        <div class="kk-canvas felt">
          <TilePicture tile={easel} cell={easel.includes("/") ? 2.2 : 2.6} />
        </div>
        <Colours onPaint={paint} />
        <div class="row">
          <p class="soft" role="status">
            {news || word("how")}
          </p>
          <Button
            repeats
            icon="previous"
            disabled={!isBegun(easel) && tiles.length === 0}
            onClick={rub}
          >
            {word("rub")}
          </Button>
        </div>
        <p class="soft kk-keys">{word("keys")}</p>
      </section>
      <section class="kk-box">
        <h2>
          <Tally tiles={tiles} />
        </h2>
        <ul>
          {[...copies].reverse().map(([tile, count]) => {
            const values = { colours: coloursOf(tile, t), count };
            return (
              <li key={tile} data-tile={tile}>
                <span class="unseen">{word("copies", values)}</span>
                <TilePicture tile={tile} cell={tile.length > 5 ? 1.35 : 1.6} />
                <div class="row">
                  <IconButton
                    icon={count > 1 ? "minus" : "trash"}
                    label={word("fewer", values)}
                    onClick={() => takeOne(tile)}
                  />
                  <b aria-hidden="true">×{count}</b>
                  <IconButton
                    icon="plus"
                    label={word("more", values)}
                    disabled={full}
                    onClick={() => change(tile, [...tiles, tile])}
                  />
                </div>
              </li>
            );
          })}
        </ul>
      </section>
      {undo.bar}
    </div>
  );
}

export const isHalfDone = (work: Work): boolean => isBegun(onEasel(work));

/** The tile being painted. It has the shape of the set's tiles, whatever was stored. */
function onEasel({ tiles, easel }: Work): Tile {
  const shape = SHAPES.find((known) => known === (tiles[0] ?? easel).replace(/\w/g, "?"));
  const fits = easel.replace(/[RYGBPOWK]/g, "?") === shape && !isWhole(easel);
  return fits ? easel : (shape ?? USUAL_SHAPE);
}

function Shapes(props: { chosen: Tile; settled: boolean; onChoose(shape: Tile): void }) {
  const { chosen, settled, onChoose } = props;
  const { t } = useWords();
  return (
    <fieldset class="kk-shapes">
      <legend class="soft">{t("page.kokagne.sets.shape")}</legend>
      {SHAPES.map((shape) => {
        const { width, height } = sizeOf(shape);
        return (
          <button
            key={shape}
            type="button"
            class="button"
            aria-pressed={shape === chosen}
            disabled={settled && shape !== chosen}
            onClick={() => shape !== chosen && onChoose(shape)}
          >
            {height}×{width}
          </button>
        );
      })}
    </fieldset>
  );
}
