/**
 * A tree of variations, held as its lines: each is all the moves from the start to one leaf. The
 * first is the main line, and a moment belongs to the first line that passes through it.
 */

export interface Tree {
  lines: string[][];
  /** The moves that lead to the moment shown. */
  path: string[];
}

/** Where a line leaves an earlier one: `ply` is that of its first move of its own. */
export interface Fork {
  line: number;
  parent: number;
  ply: number;
}

function shared(a: string[], b: string[]): number {
  const ply = a.findIndex((move, at) => move !== b[at]);
  return ply < 0 ? a.length : ply;
}

function begins(line: string[], path: string[]): boolean {
  return shared(path, line) === path.length;
}

export function lineOf({ lines, path }: Tree): number {
  return lines.findIndex((line) => begins(line, path));
}

/** Goes to the end of a path, and keeps it if it is new. */
export function follow({ lines }: Tree, path: string[]): Tree {
  if (lines.some((line) => begins(line, path))) return { lines, path };
  const grown = lines.findIndex((line) => begins(path, line));
  return {
    lines: grown < 0 ? [...lines, path] : lines.map((line, at) => (at === grown ? path : line)),
    path,
  };
}

export function forksOf(lines: string[][]): Fork[] {
  return lines.slice(1).map((moves, earlier) => {
    const plies = lines.slice(0, earlier + 1).map((other) => shared(moves, other));
    const ply = Math.max(...plies);
    return { line: earlier + 1, parent: plies.indexOf(ply), ply };
  });
}

/** Without the move shown and all that follows it. */
export function prune({ lines, path }: Tree): Tree {
  const before = path.slice(0, -1);
  return follow({ lines: lines.filter((line) => !begins(line, path)), path }, before);
}

/** An earlier tree, with the lines that have been added since. */
export function restore(now: Tree, earlier: Tree): Tree {
  return { lines: now.lines.reduce(follow, earlier).lines, path: earlier.path };
}
