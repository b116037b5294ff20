/**
 * A player's rating, on the scale of the levels. It is the mean of a belief held on a grid, so the
 * first games move it by several steps and later ones by little. As in `omino.lab.rating`, a seat's
 * chance of winning is in proportion to 10 ** (rating / 400).
 */

interface Rated {
  rating: number;
}

export interface Evidence {
  /** The rating of each opponent. */
  against: number;
  /** The player's share of the win. */
  score: number;
}

/** Between points of the grid. A player may also change by this much from one game to the next. */
const GRAIN = 25;
/** How far beyond either end of the ladder a rating can go. */
const OVERHANG = 300;

/** The rating before any game, and then after each. */
export function ratings(ladder: Rated[], seats: number, games: Evidence[]): number[] {
  const [lowest, highest] = [ladder[0]?.rating ?? 0, ladder.at(-1)?.rating ?? 0];
  const length = Math.round((highest - lowest + 2 * OVERHANG) / GRAIN) + 1;
  const grid = Array.from({ length }, (_, at) => lowest - OVERHANG + GRAIN * at);
  // Most newcomers are low on the ladder, but an expert must be believed within a few games.
  let belief = grid.map((rating) => Math.exp((2 * (lowest - rating)) / (highest - lowest)));
  const mean = () => {
    const total = belief.reduce((sum, weight) => sum + weight);
    belief = belief.map((weight) => weight / total);
    return Math.round(grid.reduce((sum, rating, at) => sum + rating * (belief[at] ?? 0), 0));
  };
  const after = ({ against, score }: Evidence) => {
    belief = belief.map((weight, at, all) => {
      const chance = 1 / (1 + (seats - 1) * 10 ** ((against - (grid[at] ?? 0)) / 400));
      const drifted = weight + (all[at - 1] ?? weight) + (all[at + 1] ?? weight);
      return drifted * chance ** score * (1 - chance) ** (1 - score);
    });
    return mean();
  };
  return [mean(), ...games.map(after)];
}

/** The step that makes the most even match. */
export function nearest<Step extends Rated>(ladder: Step[], rating: number): Step {
  const gap = (step: Step) => Math.abs(step.rating - rating);
  return ladder.reduce((best, step) => (gap(step) < gap(best) ? step : best));
}
