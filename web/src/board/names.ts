/** Cutting names short, so that those which begin alike can still be told apart. */
import type { Player } from "./seating";

/** About how many letters of a part stay in sight in the narrowest chip. */
const LETTERS_SEEN = 3;

const LONGEST_LABEL = 16;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** The number that ends a name, which is all that tells two bots of one level apart. */
export function numberIn(name: string): string | undefined {
  return name.match(/ (\d)$/)?.[1];
}

/** Where to begin reading to see the difference: at the start of its word, if that is near. */
function forkOf(name: string[], other: string[]): number {
  if (name.join("") === other.join("")) return 0;
  const differing = name.findIndex((letter, at) => letter !== other[at]);
  const fork = differing < 0 ? name.length : differing;
  const word = name.slice(0, fork).reduce((at, sign, i) => (/[\s-]/.test(sign) ? i + 1 : at), 0);
  return fork - word < LETTERS_SEEN ? word : fork - LETTERS_SEEN + 1;
}

/** A name, split wherever it parts from another at the table. Each part must keep its start. */
export function partsOf(name: string, players: Player[]): string[] {
  const letters = lettersOf(name);
  const forks = players.map((player) => forkOf(letters, lettersOf(player.name)));
  const starts = [...new Set([0, ...forks.filter((fork) => fork >= LETTERS_SEEN)])];
  starts.sort((a, b) => a - b);
  return starts.map((start, at) => letters.slice(start, starts[at + 1]).join(""));
}

/** For a label that no style can cut. */
export function shortened(name: string, players: Player[]): string {
  if (lettersOf(name).length <= LONGEST_LABEL) return name;
  const parts = partsOf(name, players).map(lettersOf);
  const share = Math.max(LETTERS_SEEN, Math.floor(LONGEST_LABEL / parts.length) - 1);
  return parts
    .map((part) => (part.length > share + 1 ? [...part.slice(0, share), "…"] : part).join(""))
    .join("");
}
