import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Box, clamp, contains, distance, type Point, type Size } from "../geometry";
import { type Camera, closeUpOn, fitted, LARGEST_CELL, scaled, showing, toTable } from "./camera";

/** A press that moves fewer pixels than this is a tap, not a pan or a drag. */
export const TAP_SLOP = 8;
const SMALLEST_SHARE_OF_FIT = 0.6;

export type Lens = ReturnType<typeof useCamera>;

/**
 * The camera fits the tiles until the player moves it, and then stays where he put it. A close-up
 * lies on top of either, and takes his pans and pinches with it when it ends. A `tight` fit
 * leaves no room to aim a tile.
 */
export function useCamera(tiles: Box, tight = false) {
  const surface = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [chosen, setChosen] = useState<Camera | null>(null);
  const [closeUp, setCloseUp] = useState<Camera | null>(null);
  const [handled, setHandled] = useState(false);
  /** Set while one finger drags a tile, so that it does not drag the table too. */
  const held = useRef(false);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>(), []);

  const fit = fitted(tiles, size, tight);
  const camera = closeUp ?? chosen ?? fit;
  const smallest = Math.min(fit.k * SMALLEST_SHARE_OF_FIT, camera.k);
  const move = useRef(setChosen);
  move.current = closeUp ? setCloseUp : setChosen;

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    // The surface's padding is where the table's buttons stand.
    const measure = () => {
      const { paddingRight, paddingBottom } = getComputedStyle(element);
      setSize({
        width: element.clientWidth - Number.parseFloat(paddingRight),
        height: element.clientHeight - Number.parseFloat(paddingBottom),
      });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();

    let resting: Camera | null = null;
    type Zoomed = D3ZoomEvent<HTMLDivElement, unknown>;
    behaviour
      .filter((event) => !event.button && (!held.current || event.touches?.length > 1))
      .on("start", ({ sourceEvent, transform }: Zoomed) => {
        if (!sourceEvent) return;
        resting = transform;
        setHandled(true);
      })
      .on("zoom", ({ sourceEvent, transform }: Zoomed) => {
        if (!sourceEvent) return;
        if (resting?.k === transform.k && distance(resting, transform) < TAP_SLOP) return;
        resting = null;
        move.current({ x: transform.x, y: transform.y, k: transform.k });
      })
      .on("end", () => setHandled(false));
    select(element).call(behaviour).on("dblclick.zoom", null);
    return () => {
      observer.disconnect();
      select(element).on(".zoom", null);
    };
  }, [behaviour]);

  // After every render, since a tap that trembles leaves d3 a few pixels off.
  useLayoutEffect(() => {
    if (handled || !surface.current) return;
    const { x, y, width, height } = tiles;
    const spare = { x: size.width / camera.k, y: size.height / camera.k };
    behaviour.scaleExtent([smallest, LARGEST_CELL]).translateExtent([
      [x + 1 - spare.x, y + 1 - spare.y],
      [x + width - 1 + spare.x, y + height - 1 + spare.y],
    ]);
    behaviour.transform(select(surface.current), new ZoomTransform(camera.k, camera.x, camera.y));
  });

  return {
    surface,
    held,
    size,
    camera,
    /** True under the player's hand, when the table must follow without easing. */
    handled,
    fitting: camera === fit,
    recentre() {
      setChosen(null);
      setCloseUp(null);
    },
    zoomBy(factor: number) {
      move.current(scaled(camera, clamp(camera.k * factor, smallest, LARGEST_CELL), size));
    },
    closeUpOn(tile: Box) {
      const closer = closeUpOn(tile, camera, size);
      if (closer.k !== camera.k || distance(closer, camera) > 1) setCloseUp(closer);
    },
    /** Brings a part of the table into sight, with all the rest unless that makes it tiny. */
    show(part: Box) {
      setChosen(null);
      setCloseUp(showing(part, fit, size));
    },
    endCloseUp: () => setCloseUp(null),
    /** The point of the table under a point of the window, or null beside the table. */
    pointAt(pixel: Point): Point | null {
      const frame = surface.current?.getBoundingClientRect();
      if (!frame || !contains(frame, pixel)) return null;
      return toTable(camera, { x: pixel.x - frame.x, y: pixel.y - frame.y });
    },
  };
}
