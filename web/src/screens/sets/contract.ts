import type { ComponentType } from "preact";

/** A set being painted. */
export interface Work {
  /** One for each copy, the latest last. */
  tiles: string[];
  /** The painter's own note of what is half done. At first it is empty. */
  easel: string;
}

/**
 * What the shell needs of a game whose players may bring their own set of tiles. Its catalogue
 * holds `page.GAME.sets.` and each of title, why, way, own, workshop, half_done, format and example.
 */
export interface Sets {
  /** The game's option that takes a list of tiles. Its choices are the built-in sets. */
  option: string;
  Painter: ComponentType<{ work: Work; onChange(work: Work): void }>;
  /** Whether a tile is half painted, and so would be lost if the set were saved. */
  isHalfDone(work: Work): boolean;
  /** A few tiles as a picture, and a line about the whole set. */
  Sample: ComponentType<{ tiles: string[] }>;
}
