import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Point, UNIT } from "../geometry";

interface Props {
  to: Point;
  scale?: number;
  /** Follows a finger, so it must not lag. */
  held?: boolean;
  /** Drops in when first drawn. */
  lands?: boolean;
  /** Whether it lies the other way round. A change shows as a half turn. */
  reversed?: boolean;
  children: ComponentChildren;
}

const SLIDE = { duration: 320, easing: "ease-in-out" };
export const JOURNEY = { duration: 620, easing: "ease-in-out" };

/** Anything that goes farther than a pushed domino does is carried round the others. */
const LONGEST_SLIDE = 2.5 * UNIT;

const place = ({ x, y }: Point, scale: number) => `translate(${x}px, ${y}px) scale(${scale})`;
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Moves its children smoothly. A CSS transition would not do: it is dropped when a piece is
 * reordered to pass above the others.
 */
export function Glide({ to, scale = 1, held, lands, reversed, children }: Props) {
  const outer = useRef<SVGGElement>(null);
  const inner = useRef<SVGGElement>(null);
  const last = useRef<{ to: Point; scale: number; reversed: boolean | undefined } | null>(null);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { to, scale, reversed };
    const piece = outer.current;
    if (!piece || calm()) return;
    if (!before) {
      if (lands)
        inner.current?.animate({ opacity: [0, 1], transform: ["scale(1.4)", "none"] }, 240);
      return;
    }
    const far = Math.hypot(to.x - before.to.x, to.y - before.to.y) > LONGEST_SLIDE;
    const timing = far ? JOURNEY : SLIDE;
    if (reversed !== before.reversed) {
      inner.current?.animate({ transform: ["rotate(-180deg)", "rotate(0deg)"] }, timing);
    }
    if (place(to, scale) === place(before.to, before.scale)) return;
    const running = piece.getAnimations();
    const start = running.length
      ? getComputedStyle(piece).transform
      : place(before.to, before.scale);
    for (const animation of running) animation.cancel();
    if (held) return;
    const detour = far && !running.length ? arc(before.to, to).map((at) => place(at, 1.12)) : [];
    piece.animate({ transform: [start, ...detour, place(to, scale)] }, timing);
  });

  return (
    <g ref={outer} style={{ transform: place(to, scale) }}>
      <g ref={inner}>{children}</g>
    </g>
  );
}

function arc(from: Point, to: Point): Point[] {
  const across = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  return [0.1, 0.5, 0.9].map((share) => {
    const aside = UNIT * 0.75 * Math.sin(Math.PI * share) ** 0.4;
    return {
      x: from.x + (to.x - from.x) * share + (across ? 0 : aside),
      y: from.y + (to.y - from.y) * share - (across ? aside : 0),
    };
  });
}
