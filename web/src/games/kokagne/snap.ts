/** From where a player points to where the tile would lie. */
import {
  boxOf,
  type Covered,
  centreOf,
  cheapest,
  distance,
  overlaps,
  type Point,
  sharedEdges,
  sizeOf,
  stepsWithin,
} from "./geometry";
import type { Placement, Tile } from "./types";

/** In cells: how far a tile moves to get off others, and to come up against them. */
const SLACK = {
  mouse: { reach: 1.6, pull: 0.3 },
  finger: { reach: 2.6, pull: 1.2 },
};
/** Under one cell, so that pointing at the very middle of a place always gives that place. */
const SNUGNESS = 0.6;
const TURNING = 0.4;

export type Pointer = keyof typeof SLACK;

export function centredOn(tile: Tile, point: Point): Placement {
  const { width, height } = sizeOf(tile);
  return { tile, x: Math.round(point.x - width / 2), y: Math.round(point.y - height / 2) };
}

function within(reach: number, placement: Placement, point: Point): number {
  const away = distance(centreOf(boxOf(placement)), point);
  return away <= reach ? away : Number.POSITIVE_INFINITY;
}

/** Blind to colours and to the legal moves, since spotting those is the game. */
export function snapToTiles(tile: Tile, point: Point, pointer: Pointer, covered: Covered) {
  const { reach, pull } = SLACK[pointer];
  const plain = centredOn(tile, point);
  const free = stepsWithin(Math.ceil(reach))
    .map((step) => ({ tile, x: plain.x + step.x, y: plain.y + step.y }))
    .filter((placement) => !overlaps(placement, covered));
  const best = cheapest(free, (placement) => {
    const edges = sharedEdges(placement, covered);
    return within(reach, placement, point) + SNUGNESS / (1 + edges) + (edges ? 0 : pull);
  });
  return best ?? plain;
}

/** The nearest of the places on show, for which the tile turns itself if it has to. */
export function snapToPlaces(tile: Tile, point: Point, pointer: Pointer, places: Placement[]) {
  const { reach } = SLACK[pointer];
  return cheapest(
    places,
    (place) => within(reach, place, point) + (place.tile === tile ? 0 : TURNING),
  );
}
