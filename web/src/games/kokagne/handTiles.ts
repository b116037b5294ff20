import { rotated } from "./geometry";
import type { Tile } from "./types";

export interface HandTile {
  /** Tells duplicates apart, and stays the same when other tiles come and go. */
  id: string;
  name: Tile;
  /** As it stands in the rack. */
  tile: Tile;
}

export function handTiles(names: Tile[]): HandTile[] {
  return names.map((name, index) => ({
    id: `${name}#${index - names.indexOf(name)}`,
    name,
    tile: rotated(name),
  }));
}
