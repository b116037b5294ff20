/** The sets of tiles that this browser keeps: those that can be played, and drafts. */
import { stored } from "../../shell/storage";
import type { Work } from "./contract";

export interface SavedSet {
  id: string;
  game: string;
  name: string;
  /** One name for each copy: a value for the game's option. */
  tiles: string[];
}

/** The draft of a change to a saved set has that set's id. */
export type Draft = SavedSet & Work;

function isSet(given: unknown): given is SavedSet {
  const { id, game, name, tiles } = (given ?? {}) as Record<string, unknown>;
  return Array.isArray(tiles) && [id, game, name, ...tiles].every((at) => typeof at === "string");
}

function shelf<T extends SavedSet>(key: string, isWhole: (given: unknown) => given is T) {
  const store = stored<{ sets: unknown }>(key, { sets: [] });
  const whole = ({ sets }: { sets: unknown }) => (Array.isArray(sets) ? sets.filter(isWhole) : []);
  return {
    /** A hook, which follows changes made here or in another tab. */
    use: (game: string): T[] => whole(store.use()).filter((set) => set.game === game),
    /** Takes the place of the one with the same id. False if it will not outlast the page. */
    put(set: T): boolean {
      return store.update((kept) => {
        const sets = whole(kept);
        const at = sets.findIndex(({ id }) => id === set.id);
        sets[at < 0 ? sets.length : at] = set;
        return { sets };
      });
    },
    /** Returns the way to put it back in its place. */
    remove(id: string): () => void {
      const without = (kept: { sets: unknown }) => whole(kept).filter((set) => set.id !== id);
      const before = whole(store.get());
      const at = before.findIndex((set) => set.id === id);
      store.update((kept) => ({ sets: without(kept) }));
      return () =>
        store.update((kept) => {
          const sets = without(kept);
          sets.splice(at, 0, ...before.slice(at, at + 1));
          return { sets };
        });
    },
  };
}

export const saved = shelf("omino.sets.1", isSet);
export const drafts = shelf(
  "omino.set-drafts.1",
  (given): given is Draft => isSet(given) && typeof (given as Draft).easel === "string",
);
export const useSavedSets = saved.use;

export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("");
}
