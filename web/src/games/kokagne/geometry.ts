/** Shapes and notation, measured in cells. Nothing here says what is legal or what scores. */
import type { Cell, Placement, Tile } from "./types";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The colour of each covered cell, by `"x,y"`. */
export type Covered = ReadonlyMap<string, string>;

const SIDES: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export function readCell(text: string): Point {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return { x, y };
}

export function isPlacement(move: string): boolean {
  return move.includes("@");
}

export function readPlacement(text: string): Placement {
  const [tile = "", corner = ""] = text.split("@");
  return { tile, ...readCell(corner) };
}

export function notation({ tile, x, y }: Placement): string {
  return `${tile}@${x},${y}`;
}

export function sizeOf(tile: Tile): Size {
  const rows = tile.split("/");
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** A quarter turn clockwise. */
export function rotated(tile: Tile): Tile {
  const rows = tile.split("/").reverse();
  return [...(rows[0] ?? "")].map((_, x) => rows.map((row) => row[x]).join("")).join("/");
}

export function rotations(tile: Tile): Tile[] {
  const half = rotated(rotated(tile));
  return [tile, rotated(tile), half, rotated(half)];
}

export function cellsOf({ tile, x, y }: Placement): (Point & { colour: string })[] {
  return tile
    .split("/")
    .flatMap((row, dy) => [...row].map((colour, dx) => ({ x: x + dx, y: y + dy, colour })));
}

export function coveredBy(placements: Placement[]): Covered {
  return new Map(placements.flatMap(cellsOf).map(({ x, y, colour }) => [`${x},${y}`, colour]));
}

export function overlaps(placement: Placement, covered: Covered): boolean {
  return cellsOf(placement).some(({ x, y }) => covered.has(`${x},${y}`));
}

/** Along how many edges it lies against the covered cells, whatever their colours. */
export function sharedEdges(placement: Placement, covered: Covered): number {
  return cellsOf(placement).flatMap(({ x, y }) =>
    SIDES.filter(([dx, dy]) => covered.has(`${x + dx},${y + dy}`)),
  ).length;
}

export function boxOf({ tile, x, y }: Placement): Box {
  return { x, y, ...sizeOf(tile) };
}

export function boxAround(placements: Placement[]): Box {
  const boxes = placements.map(boxOf);
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

/** The whole-cell steps of at most `reach` along each axis. */
export function stepsWithin(reach: number): Point[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps.flatMap((y) => steps.map((x) => ({ x, y })));
}

/** The first of the cheapest, or null if every cost is infinite. */
export function cheapest<T>(candidates: T[], costOf: (candidate: T) => number): T | null {
  let [best, least] = [null as T | null, Number.POSITIVE_INFINITY];
  for (const candidate of candidates) {
    const cost = costOf(candidate);
    if (cost < least) [best, least] = [candidate, cost];
  }
  return best;
}
