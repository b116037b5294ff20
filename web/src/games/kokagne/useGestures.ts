/** The mouse and fingers, turned into picking, aiming and dropping a tile. */
import { useEffect, useRef, useState } from "preact/hooks";
import { boxOf, contains, distance, grown, type Point, sizeOf } from "./geometry";
import type { Pointer } from "./snap";
import { type Lens, TAP_SLOP } from "./table/useCamera";
import type { Picked, Placing } from "./usePlacing";

/** How many pixels above a finger the foot of a dragged tile rides. */
const LIFT = 34;
/** How many pixels beside the ghost a finger may take hold of it. */
const GRIP = 12;

interface Press {
  id: number;
  start: Point;
  /** The tile that moving would drag. */
  tile: Picked | null;
  onTable: boolean;
  moved: boolean;
}

const pixelOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const pointerOf = (event: PointerEvent): Pointer =>
  event.pointerType === "mouse" ? "mouse" : "finger";

export function useGestures(placing: Placing, lens: Lens) {
  const [touch, setTouch] = useState(() => matchMedia("(pointer: coarse)").matches);
  /** Where in the window a tile is being carried, while it is not over the table. */
  const [carried, setCarried] = useState<Point | null>(null);
  const press = useRef<Press | null>(null);
  const dragged = useRef(false);

  const release = () => {
    press.current = null;
    lens.held.current = false;
    setCarried(null);
  };
  const tileOf = ({ tile }: Press) =>
    tile && placing.picked?.id === tile.id ? placing.picked : tile;
  const heldAt = (event: PointerEvent, { tile }: Picked): Point => {
    const lift = LIFT + (sizeOf(tile).height * lens.camera.k) / 2;
    return { x: event.clientX, y: event.clientY - (pointerOf(event) === "finger" ? lift : 0) };
  };
  const begin = (event: PointerEvent, tile: Picked | null, onTable: boolean) => {
    if (event.button !== 0 || !event.isPrimary) return;
    press.current = { id: event.pointerId, start: pixelOf(event), tile, onTable, moved: false };
  };

  const listeners = {
    pointerdown(event: PointerEvent) {
      setTouch(pointerOf(event) === "finger");
      dragged.current = false;
      if (!event.isPrimary) return release(); // A second finger makes it a pinch.
      const point = event.target === lens.surface.current && lens.pointAt(pixelOf(event));
      if (!point) return;
      const { ghost, picked } = placing;
      const grip = ghost && grown(boxOf(ghost.placement), GRIP / lens.camera.k);
      lens.held.current = pointerOf(event) === "finger" && !!grip && contains(grip, point);
      begin(event, lens.held.current ? picked : null, true);
    },
    pointermove(event: PointerEvent) {
      const current = press.current;
      if (current?.id !== event.pointerId) {
        if (pointerOf(event) === "finger") return;
        const point = event.target === lens.surface.current && lens.pointAt(pixelOf(event));
        if (point) placing.aimAt(point, "mouse");
        else if (placing.aimedBy === "mouse") placing.lift();
        return;
      }
      current.moved ||= distance(current.start, pixelOf(event)) >= TAP_SLOP;
      const tile = tileOf(current);
      if (!current.moved || !tile) return;
      if (placing.picked?.id !== tile.id) placing.pick(tile);
      dragged.current = true;
      const pixel = heldAt(event, tile);
      const point = lens.pointAt(pixel);
      const aimed = point && placing.aimAt(point, pointerOf(event), tile.tile);
      if (!aimed) placing.hideGhost();
      setCarried(aimed ? null : pixel);
    },
    pointerup(event: PointerEvent) {
      const current = press.current;
      if (current?.id !== event.pointerId) return;
      release();
      const tile = current.moved ? tileOf(current) : null;
      const tapped = current.onTable && !current.moved;
      const point = tile
        ? lens.pointAt(heldAt(event, tile))
        : tapped && lens.pointAt(current.start);
      if (point) placing.drop(point, pointerOf(event), tile?.tile);
      else if (tile) placing.lift();
    },
    // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    touchmove(event: TouchEvent) {
      if (press.current && dragged.current && event.cancelable) event.preventDefault();
    },
    pointercancel: release,
    contextmenu(event: MouseEvent) {
      if (!placing.picked || !(event.target as Element).closest(".kk-surface, .kk-hand")) return;
      event.preventDefault();
      if (!touch) placing.rotate(); // A long press raises this event too.
    },
  };

  const latest = useRef(listeners);
  latest.current = listeners;
  useEffect(() => {
    const listening = new AbortController();
    for (const type of Object.keys(latest.current) as (keyof typeof listeners)[]) {
      const listener = (event: Event) => latest.current[type](event as never);
      const options = { capture: true, passive: false, signal: listening.signal };
      window.addEventListener(type, listener, options);
    }
    return () => listening.abort();
  }, []);

  return {
    /** Whether the player last used a finger or a pen, and so confirms his moves. */
    touch,
    carried,
    pressTile: (event: PointerEvent, tile: Picked) => begin(event, tile, false),
    /** The click that ends a drag is no tap. A key's click has no `detail`. */
    clickTile(event: MouseEvent, tile: Picked) {
      if (dragged.current && event.detail > 0) return;
      if (placing.picked?.id === tile.id) placing.rotate();
      else placing.pick(tile);
    },
  };
}

export type Gestures = ReturnType<typeof useGestures>;
