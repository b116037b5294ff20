/** The pointer over the board: whether it is a finger, and the pawn that it drags. */
import { useRef, useState } from "preact/hooks";
import { exitLevel, type Point, SPAN, squareAt, UNIT } from "../geometry";
import type { Square } from "../types";
import type { Intent } from "./useIntent";

/** How far a press must travel to become a drag, in the picture's units. */
const SLACK = UNIT / 5;

interface Grip {
  pointer: number;
  pawn: Square;
  start: Point;
  dragging: boolean;
}

export interface Hand {
  heldAt: Point | null;
  /** Whether a click came from a finger or a pen, and so must be confirmed. */
  careful(click: MouseEvent): boolean;
  /** For the element that covers the picture. */
  handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onPointerUp(event: PointerEvent): void;
    onPointerCancel(): void;
    onTouchMove(event: TouchEvent): void;
  };
}

function pointOf(event: PointerEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = (SPAN + 2 * UNIT) / box.width;
  return {
    x: (event.clientX - box.left) * scale - UNIT,
    y: (event.clientY - box.top) * scale - UNIT,
  };
}

/** Some browsers call every click a mouse's, so the press before it is asked instead. */
export function useFinger() {
  const finger = useRef(false);
  return {
    notice: (event: PointerEvent) => {
      finger.current = event.pointerType !== "mouse";
    },
    careful: (click: MouseEvent) => finger.current && click.detail > 0,
  };
}

export function useHand(intent: Intent, seat: number | null, near: number): Hand {
  const grip = useRef<Grip | null>(null);
  const [heldAt, hold] = useState<Point | null>(null);
  const finger = useFinger();

  const release = () => {
    grip.current = null;
    hold(null);
  };
  const moveAt = (pawn: Square, point: Point): string | null => {
    const square = squareAt(point, near);
    if (square) return square === pawn ? null : `${pawn}-${square}`;
    const beyond = Math.abs(point.y - exitLevel(seat ?? 0, near)) < UNIT * 0.7;
    return beyond ? `${pawn}-out` : null;
  };

  return {
    heldAt: intent.active ? heldAt : null,
    careful: finger.careful,
    handlers: {
      onPointerDown(event) {
        finger.notice(event);
        release(); // A second finger makes it a pinch.
        const start = pointOf(event);
        const pawn = squareAt(start, near);
        if (event.isPrimary && event.button === 0 && pawn && intent.mayPick(pawn)) {
          grip.current = { pointer: event.pointerId, pawn, start, dragging: false };
        }
      },
      onPointerMove(event) {
        const held = grip.current;
        if (held?.pointer !== event.pointerId) return;
        if (event.buttons === 0) return release();
        const point = pointOf(event);
        if (!held.dragging) {
          if (Math.hypot(point.x - held.start.x, point.y - held.start.y) < SLACK) return;
          held.dragging = true;
          // This also keeps the click that ends the drag away from the squares.
          (event.currentTarget as Element).setPointerCapture(event.pointerId);
          intent.pick(held.pawn);
        }
        hold(point);
        intent.hover(moveAt(held.pawn, point));
      },
      onPointerUp(event) {
        const held = grip.current;
        release();
        if (!held?.dragging) return;
        intent.hover(null);
        const move = moveAt(held.pawn, pointOf(event));
        if (move) intent.propose(move, event.pointerType !== "mouse");
      },
      onPointerCancel() {
        release();
        intent.hover(null);
      },
      // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove(event) {
        if (grip.current?.dragging && event.cancelable) event.preventDefault();
      },
    },
  };
}
