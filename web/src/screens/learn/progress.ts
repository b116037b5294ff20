/** The lessons that this browser has finished: for each game, their names. */
import { stored } from "../../shell/storage";

const progress = stored<Record<string, string[]>>("omino.lessons.1", {});

function namesIn(kept: unknown): string[] {
  return Array.isArray(kept) ? kept : [];
}

export function useFinished(game: string): string[] {
  return namesIn(progress.use()[game]);
}

export function finish(game: string, lesson: string): void {
  progress.update((all) => ({ ...all, [game]: [...new Set([...namesIn(all[game]), lesson])] }));
}
