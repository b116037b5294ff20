/** Real buttons over the picture, on a grid of 8×8: the squares, and a margin around them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../../shell/i18n/words";
import { isPointing } from "../../../ui/focus";
import { Icon } from "../../../ui/Icon";
import { isFree } from "../../../ui/shortcuts";
import {
  COLUMNS,
  centre,
  columnOf,
  dominoCentre,
  exitLevel,
  FILES,
  isLine,
  LINES,
  lineOf,
  OUTSIDE,
  type Point,
  SPAN,
  squareAt,
  UNIT,
} from "../geometry";
import type { Scene } from "../scene";
import type { Props, Square } from "../types";
import { exitsOf, flipped, type Target } from "./choices";
import { advisedSquares, shiftTerms } from "./gesture";
import { squareName } from "./narrator";
import type { Hand } from "./useHand";
import type { Intent } from "./useIntent";

export interface ControlProps {
  table: Props;
  scene: Scene;
  near: number;
  intent: Intent;
  hand: Hand;
  targets: Target[];
}

/** So that a mouse that only crosses the arrows does not set every line sliding. */
const HOVER_DELAY = 220;

const KEYS: Record<string, Point> = {
  ArrowLeft: { x: -UNIT, y: 0 },
  ArrowRight: { x: UNIT, y: 0 },
  ArrowUp: { x: 0, y: -UNIT },
  ArrowDown: { x: 0, y: UNIT },
};

/** The place on the grid of a button centred on a point. */
function cell({ x, y }: Point, wide = 1) {
  const column = Math.floor((x - ((wide - 1) * UNIT) / 2) / UNIT) + 2;
  return { gridArea: `${Math.floor(y / UNIT) + 2} / ${column} / span 1 / span ${wide}` };
}

function sideOf({ x, y }: Point): string {
  return x < 0 ? "left" : x > SPAN ? "right" : y < 0 ? "top" : "bottom";
}

export function Controls(props: ControlProps) {
  return (
    <div class="kx-controls" data-dragging={props.hand.heldAt !== null} {...props.hand.handlers}>
      <Squares {...props} />
      <Exits {...props} />
      <Arrows {...props} />
    </div>
  );
}

function Squares({ table, scene, near, intent, hand, targets }: ControlProps) {
  const words = useWords();
  const { t } = words;
  const [cursor, setCursor] = useState<Square>(near === 0 ? "a1" : "f6");
  const advised = advisedSquares(table.advice, table.toMove ?? 0);

  const walk = (event: KeyboardEvent, from: Square) => {
    const step = KEYS[event.key];
    if (!step || !isFree(event) || (isPointing() && !intent.active)) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = centre(from, near);
    const next = squareAt({ x: x + step.x, y: y + step.y }, near);
    const grid = (event.currentTarget as Element).closest(".kx-grid");
    grid?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  };
  const label = (square: Square) => {
    const omen = targets.find((target) => target.square === square)?.omen;
    const lock = table.view.lock;
    const locked = lock && [lineOf(square), columnOf(square)].includes(lock);
    return [
      squareName(scene, square, words),
      omen && t(`page.kuixomino.square.${omen}`),
      locked && t(`page.kuixomino.square.locked.${isLine(lock) ? "line" : "column"}`),
      advised.includes(square) && t("page.words.marked"),
    ]
      .filter(Boolean)
      .join(", ");
  };
  const button = (square: Square) => (
    <button
      type="button"
      class="kx-square"
      tabIndex={square === cursor ? 0 : -1}
      aria-label={label(square)}
      aria-disabled={!intent.active}
      aria-pressed={intent.mayPick(square) ? square === intent.pawn : undefined}
      data-square={square}
      data-home={square === cursor || undefined}
      data-grip={intent.mayPick(square)}
      data-legal={(intent.moveTo(square) ?? "") in table.moves}
      onClick={(event) => intent.pressSquare(square, hand.careful(event))}
      onPointerEnter={(event) =>
        event.pointerType === "mouse" && intent.hover(intent.moveTo(square))
      }
      onPointerLeave={() => intent.hover(null)}
      onFocus={() => setCursor(square)}
      onKeyDown={(event) => walk(event, square)}
    />
  );

  const [lines, files] = near === 0 ? [[...LINES].reverse(), FILES] : [LINES, [...FILES].reverse()];
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the role gives it the arrow keys
    <table class="kx-grid" role="grid" aria-label={t("page.kuixomino.board")}>
      <tbody>
        {lines.map((line) => (
          <tr key={line}>
            {files.map((file) => (
              <td key={file}>{button(file + line)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Exits({ table, near, intent, hand }: ControlProps) {
  const { t } = useWords();
  const { seat, moves, view } = table;
  if (seat === null || view.phase !== "move" || !intent.active) return null;
  const y = exitLevel(seat, near);
  const ready = intent.staged ? [] : exitsOf(moves);
  return (
    <>
      <button
        type="button"
        class="kx-gate"
        style={cell({ x: SPAN / 2, y }, 6)}
        aria-label={t("page.kuixomino.exit")}
        onClick={(event) => intent.pressExit(hand.careful(event))}
      />
      {ready.map((square) => (
        <button
          key={square}
          type="button"
          class="kx-arrow kx-exit"
          style={cell({ x: centre(square, near).x, y })}
          aria-label={t("page.kuixomino.exit.from", { square })}
          title={t("page.kuixomino.exit.from", { square })}
          data-move={`${square}-out`}
          data-side={sideOf({ x: 0, y })}
          data-seat={seat}
          onClick={(event) => intent.propose(`${square}-out`, hand.careful(event))}
        >
          <Knob />
        </button>
      ))}
    </>
  );
}

interface Arrow {
  move: string;
  lock: string;
  /** Beside the domino that is lifted, and beside the place where it comes back in. */
  at: Point;
  opposite: Point;
}

function arrowsOf({ view, seat }: Props, near: number): Arrow[] {
  const lines = LINES.flatMap((lock) =>
    ["L", "R"].map((end) => {
      const { y } = centre(`a${lock}`, near);
      const x = (end === "L") === (near === 0) ? -OUTSIDE : SPAN + OUTSIDE;
      return { move: end + lock, lock, at: { x, y }, opposite: { x: SPAN - x, y } };
    }),
  );
  if (!view.options.mobile_column || seat === null) return lines;
  const columns = COLUMNS.map((lock) => {
    const { x } = dominoCentre(`${lock.charAt(0)}1`, near);
    const y = exitLevel(seat, near);
    return { move: `C${lock}`, lock, at: { x, y: SPAN - y }, opposite: { x, y } };
  });
  return [...lines, ...columns];
}

function Arrows({ table, near, intent, hand }: ControlProps) {
  const { t } = useWords();
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  if (table.seat === null || table.toMove === null) return null;

  const hover = (move: string | null) => {
    clearTimeout(timer.current);
    if (move) timer.current = window.setTimeout(() => intent.hover(move), HOVER_DELAY);
    else intent.hover(null);
  };
  const advised = (table.seat === table.toMove && table.advice?.move) || "";
  const arrows = arrowsOf(table, near);
  const chosen = arrows.find(({ move }) => [move, flipped(move)].includes(intent.staged ?? ""));
  const label = ({ move }: Arrow) => {
    const terms = shiftTerms(move);
    return t(`page.kuixomino.arrow.${terms.strip}`, terms);
  };

  return (
    <>
      {arrows.map((arrow) => (
        <button
          key={arrow.move}
          type="button"
          class="kx-arrow"
          style={cell(arrow.at, isLine(arrow.lock) ? 1 : 2)}
          aria-label={label(arrow)}
          title={label(arrow)}
          aria-disabled={!intent.active}
          aria-pressed={arrow === chosen}
          data-move={arrow.move}
          data-side={sideOf(arrow.at)}
          data-advised={!chosen && [arrow.move, flipped(arrow.move)].includes(advised)}
          data-legal={arrow.move in table.moves}
          data-locked={arrow.lock === table.view.lock && !chosen}
          onClick={(event) => intent.pressArrow(arrow.move, hand.careful(event))}
          onPointerEnter={(event) => event.pointerType === "mouse" && hover(arrow.move)}
          onPointerLeave={() => hover(null)}
        >
          <Knob />
        </button>
      ))}
      {chosen && intent.flip && (
        <button
          type="button"
          class="kx-arrow kx-flip"
          style={cell(chosen.opposite, isLine(chosen.lock) ? 1 : 2)}
          aria-label={t("page.kuixomino.flip.lifted")}
          title={t("page.kuixomino.flip.lifted")}
          data-side={sideOf(chosen.opposite)}
          data-advised={advised === flipped(intent.staged ?? "")}
          onClick={intent.flip}
        >
          <span class="kx-knob">
            <Icon name="rotate" />
          </span>
        </button>
      )}
    </>
  );
}

function Knob() {
  return (
    <span class="kx-knob">
      <svg class="icon kx-pointer" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 12h14M12.5 5.5L19 12l-6.5 6.5" />
      </svg>
      <Icon name="check" />
    </span>
  );
}
