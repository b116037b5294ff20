/** The table under the cursor, and the buttons and keys that move it. */
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ARROWS } from "../../../screens/real/parts";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { readAdvice } from "../advice";
import { distance, notation, type Point, sizeOf } from "../geometry";
import { describe } from "../labels";
import { Table } from "../table/Table";
import { type Lens, TAP_SLOP } from "../table/useCamera";
import type { Placement } from "../types";
import { colourOfKey, isWhole, RubButton } from "./Colours";
import type { Cursor } from "./useCursor";
import { useEditorWords } from "./words";

export interface Laying extends Cursor {
  /** A cell of the table has been chosen. */
  point(cell: Point): void;
  /** Absent while the tile cannot be laid. */
  lay: (() => void) | undefined;
}

/** Does what a key stands for, and says whether it stands for anything. */
export function pressKey(laying: Laying, key: string): boolean {
  const onTable = document.activeElement === laying.lens.surface.current;
  const [colour, arrow] = [colourOfKey(key), ARROWS[key]];
  const { x, y } = laying.placement;
  if (colour) laying.paint(colour);
  else if (arrow) laying.step(...arrow);
  else if (key.toLowerCase() === "r") laying.rotate();
  else if (key === "Backspace") laying.rub();
  else if (key === "Escape") laying.cancel();
  else if (onTable && (key === "Enter" || key === " ")) {
    laying.whole ? laying.lay?.() : laying.point({ x, y });
  } else return false;
  return true;
}

function Located(placement: Placement) {
  const { t, word } = useEditorWords();
  const { tile, x, y } = placement;
  const { width, height } = sizeOf(tile);
  const place = word(width > height ? "across" : "down", { x, y });
  return <>{isWhole(tile) ? `${describe(tile, t)} ${place}` : place} </>;
}

/** For a screen reader. */
export function Whereabouts({ placement, under }: Pick<Cursor, "placement" | "under">) {
  const { t, word } = useEditorWords();
  const beneath = under(placement);
  return (
    <span class="unseen">
      <Located {...placement} />
      {beneath && `${word("beneath")} ${describe(beneath.tile, t)} `}
    </span>
  );
}

interface FeltProps {
  laying: Laying;
  drawn: Pick<ComponentProps<typeof Table>, "ghost"> & Partial<ComponentProps<typeof Table>>;
  /** Buttons, which stand before those of the camera. */
  children: ComponentChildren;
}

export function Felt({ laying, drawn, children }: FeltProps) {
  const { t, word } = useEditorWords();
  const { lens, placements, covered } = laying;
  useTaps(lens, laying.point);
  return (
    <div class="kk-entering">
      <Table
        {...{ lens, placements, covered, help: word("keys") }}
        {...{ cursor: null, recent: [], naming: false, scored: [], places: [], refused: null }}
        advised={readAdvice(null)}
        {...drawn}
      >
        <div class="kk-felt-tools">
          {children}
          <span class="kk-gap" />
          <IconButton
            icon="minus"
            label={t("page.kokagne.zoom_out")}
            onClick={() => lens.zoomBy(0.7)}
          />
          <IconButton
            icon="plus"
            label={t("page.kokagne.zoom_in")}
            onClick={() => lens.zoomBy(1.4)}
          />
          <IconButton icon="recentre" label={t("page.kokagne.recentre")} onClick={lens.recentre} />
        </div>
      </Table>
      <ul class="unseen" aria-label={t("page.kokagne.table", { count: placements.length })}>
        {placements.map((placement) => (
          <li key={notation(placement)}>
            <Located {...placement} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A tile that is picked whole is not `spelled`, and has no colour to erase. */
export function Nudges({ laying, spelled = true }: { laying: Laying; spelled?: boolean }) {
  const { t, word } = useEditorWords();
  return (
    <div class="kk-nudges">
      {Object.entries(ARROWS).map(([key, step]) => (
        <button
          key={key}
          type="button"
          class="icon-button"
          data-key={key}
          aria-label={word(key.toLowerCase())}
          onClick={() => laying.step(...step)}
        >
          <Icon name="next" />
        </button>
      ))}
      <IconButton icon="rotate" label={t("page.kokagne.rotate")} onClick={laying.rotate} />
      {spelled && <RubButton onClick={laying.rub} />}
      <IconButton
        icon="check"
        label={word("lay")}
        disabled={!laying.lay}
        onClick={() => laying.lay?.()}
      />
    </div>
  );
}

/** Calls back with the cell of each press on the table that was neither a pan nor a pinch. */
function useTaps(lens: Lens, onTap: (cell: Point) => void) {
  const pressed = useRef<Point | null>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const pixelOf = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
    const down = (event: PointerEvent) => {
      pressed.current = event.isPrimary && event.button === 0 ? pixelOf(event) : null;
    };
    const up = (event: PointerEvent) => {
      const start = pressed.current;
      pressed.current = null;
      const point = start && distance(start, pixelOf(event)) < TAP_SLOP && lens.pointAt(start);
      if (!point) return;
      lens.surface.current?.focus({ preventScroll: true });
      onTap({ x: Math.floor(point.x), y: Math.floor(point.y) });
    };
    lens.surface.current?.addEventListener("pointerdown", down, options);
    lens.surface.current?.addEventListener("pointerup", up, options);
    return () => listening.abort();
  });
}
