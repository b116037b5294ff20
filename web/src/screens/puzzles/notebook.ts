/** What this browser remembers of a game's puzzles. */
import { stored } from "../../shell/storage";

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

export interface Notebook {
  grade: Grade;
  /** The number of the puzzle in hand. Each browser starts somewhere else. */
  number: number;
  solved: number;
  streak: number;
  /** The names of the latest puzzles solved or given away, so that none counts twice. */
  seen: string[];
  /** Those with a wrong try, a hint or a visit to the analysis board. */
  aided: string[];
  /** Those whose solution was asked for before it was found. */
  shown: string[];
}

const FIRST_NUMBER = 1 + Math.floor(Math.random() * 9000);
const LAST_NUMBER = 999_999_999;
const MOST_SEEN = 200;

const shelf = stored<Record<string, unknown>>("omino.puzzles.1", {});

function read(given: unknown): Notebook {
  const { grade, number, solved, streak, seen, aided, shown } = (given ?? {}) as Record<
    string,
    unknown
  >;
  const count = (value: unknown, otherwise: number) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < LAST_NUMBER
      ? Number(value)
      : otherwise;
  const names = (value: unknown) =>
    Array.isArray(value) ? value.filter((name) => typeof name === "string") : [];
  return {
    grade: GRADES.find((known) => known === grade) ?? GRADES[0],
    number: count(number, FIRST_NUMBER),
    solved: count(solved, 0),
    streak: count(streak, 0),
    seen: names(seen),
    aided: names(aided),
    shown: names(shown),
  };
}

export function useNotebook(game: string): Notebook {
  return read(shelf.use()[game]);
}

function note(game: string, change: (notebook: Notebook) => Partial<Notebook>): Notebook {
  shelf.update((all) => ({ ...all, [game]: { ...read(all[game]), ...change(read(all[game])) } }));
  return read(shelf.get()[game]);
}

/** The name of the puzzle in hand, or of the next if that one is over or `skip` is asked. */
export function draw(game: string, wish: { grade?: Grade; skip?: boolean } = {}): string {
  const { grade, number } = note(game, (kept) => {
    const grade = wish.grade ?? kept.grade;
    const over = wish.skip || kept.seen.includes(`${grade}-${kept.number}`);
    return { grade, number: kept.number + Number(over) };
  });
  return `${grade}-${number}`;
}

/** Only the first time through a puzzle counts. */
function noteFirst(game: string, name: string, change: (kept: Notebook) => Partial<Notebook>) {
  note(game, (kept) => (kept.seen.includes(name) ? {} : change(kept)));
}

const adding = (names: string[], name: string) => [...new Set([...names, name])].slice(-MOST_SEEN);

export function noteAid(game: string, name: string): void {
  noteFirst(game, name, ({ aided }) => ({ aided: adding(aided, name), streak: 0 }));
}

export function noteShown(game: string, name: string): void {
  noteFirst(game, name, ({ seen, shown }) => ({
    seen: adding(seen, name),
    shown: adding(shown, name),
    streak: 0,
  }));
}

export function noteSolved(game: string, name: string): void {
  noteFirst(game, name, ({ seen, aided, solved, streak }) => ({
    seen: adding(seen, name),
    solved: solved + 1,
    streak: aided.includes(name) ? 0 : streak + 1,
  }));
}

export function isSolved({ seen, shown }: Notebook, name: string): boolean {
  return seen.includes(name) && !shown.includes(name);
}

/** The name of the puzzle of the day: the date where the player is. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
