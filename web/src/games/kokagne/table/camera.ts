/** Which part of the table is in sight: a cell at `p` is drawn at `k * p + (x, y)` pixels. */
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  grown,
  type Point,
  type Size,
  sizeOf,
} from "../geometry";
import type { Placement, Tile } from "../types";

export interface Camera extends Point {
  k: number;
}

export const LARGEST_CELL = 96;
const LARGEST_FITTED_CELL = 64;
const FEWEST_CELLS_ACROSS = 9;
const MARGIN_CELLS = 1.5;
const TIGHT_MARGIN_CELLS = 0.4;
/** Cells are enlarged to this many pixels when a finger has to work among smaller ones. */
const FINGER_CELL = 26;
const READABLE_CELL = 20;
/** The least enlargement for which the camera gives up showing the whole table. */
const WORTH_MOVING = 1.4;

export function toScreen({ x, y, k }: Camera, point: Point): Point {
  return { x: k * point.x + x, y: k * point.y + y };
}

export function toTable({ x, y, k }: Camera, pixel: Point): Point {
  return { x: (pixel.x - x) / k, y: (pixel.y - y) / k };
}

/** The part of the table that is in sight and clear of the buttons, in cells. */
export function inSight(camera: Camera, { width, height }: Size): Box {
  const corner = toTable(camera, { x: 0, y: 0 });
  return { ...corner, width: width / camera.k, height: height / camera.k };
}

function pinning(point: Point, pixel: Point, k: number): Camera {
  return { k, x: pixel.x - k * point.x, y: pixel.y - k * point.y };
}

/** What the camera keeps in sight: the tiles, with room beside them for a thick one. */
export function framed(placements: Placement[], sample: Tile): Box {
  const { width, height } = sizeOf(sample);
  const side = Math.max(width, height);
  if (placements.length === 0) return { x: -1, y: -1, width: side + 1, height: side + 1 };
  return grown(boxAround(placements), (Math.min(width, height) - 1) / 2);
}

export function fitted(tiles: Box, size: Size, tight = false): Camera {
  const [width, height] = [Math.max(size.width, 1), Math.max(size.height, 1)];
  const box = grown(tiles, tight ? TIGHT_MARGIN_CELLS : MARGIN_CELLS);
  const k = Math.min(
    width / box.width,
    height / box.height,
    Math.max(Math.min(width, height) / FEWEST_CELLS_ACROSS, FINGER_CELL),
    LARGEST_FITTED_CELL,
  );
  return pinning(centreOf(box), { x: width / 2, y: height / 2 }, k);
}

export function scaled(camera: Camera, k: number, size: Size): Camera {
  const middle = { x: size.width / 2, y: size.height / 2 };
  return pinning(toTable(camera, middle), middle, k);
}

/** A closer look at a part of the table, or null if the whole shows it as well. */
export function showing(part: Box, whole: Camera, size: Size): Camera | null {
  const closer = fitted(part, size);
  const k = Math.min(closer.k, READABLE_CELL);
  return k > whole.k * WORTH_MOVING ? scaled(closer, k, size) : null;
}

/** The least change that shows a tile and its neighbours, at a size that suits a finger. */
export function closeUpOn(tile: Box, camera: Camera, size: Size): Camera {
  const k = Math.max(camera.k, FINGER_CELL);
  const box = grown(tile, MARGIN_CELLS);
  const now = toScreen(camera, centreOf(box));
  const kept = (pixel: number, cells: number, available: number) => {
    const half = Math.min(cells * k, available) / 2;
    return clamp(pixel, half, available - half);
  };
  const x = kept(now.x, box.width, size.width);
  const y = kept(now.y, box.height, size.height);
  return pinning(centreOf(box), { x, y }, k);
}
