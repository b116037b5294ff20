import type { ComponentChildren } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { LookHere } from "../../../board/advice";
import { shortened } from "../../../board/names";
import { Seating } from "../../../board/seating";
import { useWords } from "../../../shell/i18n/words";
import type { Advised } from "../advice";
import { backToFront, Komino } from "../art/Komino";
import { Contacts, endsOf, Outline, RunLight } from "../art/marks";
import {
  type Box,
  boxOf,
  type Covered,
  cellsOf,
  centreOf,
  clamp,
  coveredBy,
  distance,
  grown,
  notation,
  type Point,
  readCell,
} from "../geometry";
import type { Contact, Placement, Run } from "../types";
import { inSight, toScreen } from "./camera";
import { pinned, type Tag } from "./tags";
import type { Lens } from "./useCamera";
import "./table.css";

export interface Ghost {
  placement: Placement;
  legal: boolean;
  runs: Run[];
  contacts?: Contact[] | null | undefined;
}

interface Props {
  lens: Lens;
  placements: Placement[];
  covered: Covered;
  /** The tiles laid since this seat last played. */
  recent: (Placement & { seat: number })[];
  /** Whether to say who laid them, which would be in the way while a place is sought. */
  naming: boolean;
  /** The runs that have just scored. */
  scored: Run[];
  places: Placement[];
  ghost: Ghost | null;
  /** A placement that was refused, and the cells that are to blame. */
  refused: { placement: Placement; marks: string[] } | null;
  advised: Advised;
  /** The cell that the keyboard is exploring. */
  cursor: Point | null;
  /** What the keys do on it, if not what they do in a game. */
  help?: string;
  /** The table's buttons. */
  children: ComponentChildren;
}

/** Draws the table through a camera. Whoever owns the lens listens to its surface. */
export function Table(props: Props) {
  const { lens, placements, covered, recent, scored, naming, places, ghost, refused } = props;
  const { t, name } = useWords();
  const { players } = useContext(Seating);
  const { camera, size } = lens;
  const tiles = useMemo(
    () =>
      backToFront(placements).map((placement) => (
        <g key={notation(placement)} class="kk-laid" data-placement={notation(placement)}>
          <Komino {...placement} />
        </g>
      )),
    [placements],
  );

  const runs = ghost ? ghost.runs : scored;
  const tags: Tag[] = runs.map((run) => ({
    key: run.cells.join(" "),
    text: t("page.kokagne.run.earns", { run: `page.kokagne.run.${run.name}`, gifts: run.gifts }),
    anchors: endsOf(run.cells),
  }));
  for (const laid of naming ? recent : []) {
    const anchors = cellsOf(laid).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    const text = shortened(name(laid.seat), players);
    tags.push({ key: notation(laid), text, seat: laid.seat, anchors });
  }
  const type = clamp(Math.min(size.width, size.height) / 42, 11.5, 24);
  const sight = inSight(camera, size);
  const crowded = ghost ? new Map([...covered, ...coveredBy([ghost.placement])]) : covered;
  const pins = usePins(tags, crowded, type / camera.k, sight, lens);
  const footprints = new Map(places.map((place) => [JSON.stringify(boxOf(place)), place]));

  return (
    <div class="kk-table" data-handled={lens.handled}>
      <div
        ref={lens.surface}
        class="kk-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a tile on it
        tabIndex={0}
        data-home
        aria-describedby="kk-surface-help"
        aria-label={t("page.kokagne.table", { count: placements.length })}
      >
        {size.width > 0 && (
          <svg aria-hidden="true">
            <pattern
              id="kk-grid"
              x={-0.5}
              y={-0.5}
              width={1}
              height={1}
              patternUnits="userSpaceOnUse"
            >
              <circle cx={0.5} cy={0.5} r={0.04} />
            </pattern>
            <g
              class="kk-world"
              style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.k})` }}
            >
              <rect {...grown(sight, 12)} fill="url(#kk-grid)" />
              {[...footprints].map(([key, place]) => (
                <Outline key={key} placement={place} kind="place" />
              ))}
              <g>{tiles}</g>
              {recent.map((laid) => (
                <g key={notation(laid)} class="kk-recent" data-seat={laid.seat}>
                  <Outline placement={laid} kind="recent" />
                </g>
              ))}
              {[...footprints].map(([key, place]) => {
                const { x, y } = centreOf(boxOf(place));
                return <circle key={key} class="kk-spot" cx={x} cy={y} r={0.16} />;
              })}
              <Advice {...props.advised} cell={camera.k} />
              {ghost && <GhostTile {...ghost} />}
              {refused && <Outline placement={refused.placement} kind="refused" />}
              {refused?.marks.map((mark) => (
                <Outline key={mark} placement={{ tile: "?", ...readCell(mark) }} kind="fault" />
              ))}
              {pins.map(({ key, seat, anchor, at }) => (
                <Thread key={key} seat={seat} from={anchor} to={at} />
              ))}
              <g class={ghost ? "kk-foreseen" : "kk-scored"}>
                {runs.map((run) => (
                  <RunLight key={run.cells.join(" ")} cells={run.cells} />
                ))}
              </g>
              {props.cursor &&
                ["cursor-casing", "cursor"].map((kind) => (
                  <Outline
                    key={kind}
                    placement={{ tile: "?", x: 0, y: 0, ...props.cursor }}
                    kind={kind}
                  />
                ))}
              {ghost?.contacts && <Contacts contacts={ghost.contacts} />}
            </g>
          </svg>
        )}
        {pins.map(({ key, text, seat, at }) => {
          const { x, y } = toScreen(camera, at);
          return (
            <bdi
              key={key}
              class={seat === undefined ? "kk-tag kk-run-name" : "kk-tag kk-layer"}
              data-seat={seat}
              style={{ fontSize: `${type}px`, left: `${x}px`, top: `${y}px` }}
            >
              {text}
            </bdi>
          );
        })}
      </div>
      <p id="kk-surface-help" hidden>
        {props.help ?? t("page.kokagne.words.surface")}
      </p>
      {props.children}
    </div>
  );
}

/** Tags ride with the table while it is being moved, and look for room again afterwards. */
function usePins(tags: Tag[], covered: Covered, em: number, sight: Box, lens: Lens) {
  const view = useRef("");
  if (!lens.handled) view.current = JSON.stringify(sight);
  const subject = `${covered.size} ${JSON.stringify(tags)}`;
  return useMemo(
    () => (lens.size.width ? pinned(tags, covered, em, sight) : []),
    [subject, view.current],
  );
}

/** Ties a tag to its cell, and stops short of the cell's symbol. */
function Thread({ seat, from, to }: { seat: number | undefined; from: Point; to: Point }) {
  const share = Math.min(1, 0.48 / distance(from, to));
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  return <line class="kk-thread" data-seat={seat} x1={x} y1={y} x2={to.x} y2={to.y} />;
}

/** `cell` is in pixels: the smaller the cells, the bolder the marks. */
function Advice({ marked, placement, cell }: Advised & { cell: number }) {
  return (
    <g
      class="kk-advice"
      style={{ "--advice-weight": clamp(36 / cell, 1.1, 2.2) }}
      data-advised-move={placement && notation(placement)}
    >
      <LookHere cells={marked} />
      {placement && (
        <g class="advice-move">
          <g class="kk-advised-tile">
            <Komino {...placement} />
          </g>
          <LookHere cells={cellsOf(placement)} />
        </g>
      )}
    </g>
  );
}

function GhostTile({ placement, legal }: Ghost) {
  const { tile, x, y } = placement;
  return (
    <g
      class="kk-ghost"
      data-legal={legal}
      data-placement={notation(placement)}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <Komino tile={tile} />
      <Outline placement={{ tile, x: 0, y: 0 }} kind={legal ? "legal" : "loose"} />
    </g>
  );
}
