/**
 * Where things lie in the picture. A square is 100 units wide, the dominoes cover 0 to 600 both
 * ways, and a margin one square wide holds the arrows and the exits. `near` is the seat whose
 * start line is at the bottom.
 */
import type { Square } from "./types";

export interface Point {
  x: number;
  y: number;
}

export const UNIT = 100;
export const SIDE = 6;
export const SPAN = SIDE * UNIT;
export const FILES = [..."abcdef"];
export const LINES = [..."123456"];
export const COLUMNS = ["ab", "cd", "ef"];
export const SQUARES = LINES.flatMap((line) => FILES.map((file) => file + line));

/** How far outside the dominoes the arrows, the marker and the exits are centred. */
export const OUTSIDE = 66;

export const fileOf = (square: Square): number => FILES.indexOf(square.charAt(0));
export const lineOf = (square: Square): string => square.charAt(1);
export const isLine = (lock: string): boolean => LINES.includes(lock);

/** The column of the domino that holds a square. */
export const columnOf = (square: Square): string => COLUMNS[fileOf(square) >> 1] ?? "";

/** Both squares of the domino that holds a square, in the order of the files. */
export const halves = (square: Square): Square[] =>
  [...columnOf(square)].map((file) => file + lineOf(square));

export function centre(square: Square, near: number): Point {
  const x = (fileOf(square) + 0.5) * UNIT;
  const y = (LINES.indexOf(lineOf(square)) + 0.5) * UNIT;
  return near === 0 ? { x, y: SPAN - y } : { x: SPAN - x, y };
}

export function dominoCentre(square: Square, near: number): Point {
  const { x, y } = centre(square, near);
  return { x: Math.floor(x / (2 * UNIT)) * 2 * UNIT + UNIT, y };
}

/** The height of the strip by which a seat leaves the board. */
export const exitLevel = (seat: number, near: number): number =>
  seat === near ? -OUTSIDE : SPAN + OUTSIDE;

/** Where the pawns that are out stand in a row, on their exit strip. */
export const exitSlot = (seat: number, slot: number, near: number): Point => ({
  x: 4 * UNIT + (slot - 1) * 45,
  y: exitLevel(seat, near),
});

export function markerPlace(lock: string | null, near: number): Point {
  const edge = SPAN + OUTSIDE;
  if (lock === null) return { x: edge, y: edge };
  if (isLine(lock)) return { x: edge, y: centre(`a${lock}`, near).y };
  return { x: dominoCentre(`${lock.charAt(0)}1`, near).x, y: edge };
}

export function squareAt({ x, y }: Point, near: number): Square | undefined {
  return SQUARES.find((square) => {
    const middle = centre(square, near);
    return Math.max(Math.abs(middle.x - x), Math.abs(middle.y - y)) <= UNIT / 2;
  });
}
