/** Finds room on the felt for the names of runs and players, so that they hide no tile. */
import {
  type Box,
  type Covered,
  centreOf,
  cheapest,
  contains,
  distance,
  nearestIn,
  type Point,
  stepsWithin,
} from "../geometry";

export interface Tag {
  key: string;
  text: string;
  /** Whose tile it names. A run's name has none. */
  seat?: number;
  /** The points that it may be tied to. */
  anchors: Point[];
}

export interface PinnedTag extends Tag {
  at: Point;
  anchor: Point;
}

/** A tag's size, in ems. */
const HEIGHT = 1.7;
const PADDING = 1.4;
const LETTER = 0.6;

/** Half cells close by, where a tag fits snugly, and whole cells farther off. */
const NEARBY = [...stepsWithin(4).map(({ x, y }) => ({ x: x / 2, y: y / 2 })), ...stepsWithin(5)];
/** In cells of distance, for each cell's worth of what it would hide or lose. */
const COST = { tile: 9, thread: 5, tag: 20, edge: 20 };

function shared(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

function hidden(box: Box, covered: Covered): number {
  let area = 0;
  for (let y = Math.floor(box.y); y < box.y + box.height; y++) {
    for (let x = Math.floor(box.x); x < box.x + box.width; x++) {
      if (covered.has(`${x},${y}`)) area += shared(box, { x, y, width: 1, height: 1 });
    }
  }
  return area;
}

/** Roughly how many cells' worth of other tiles a tag's thread would run over. */
function crossed(from: Point, to: Point, covered: Covered): number {
  const length = distance(from, to);
  let cells = 0;
  for (let along = 0.75; along < length; along += 0.5) {
    const x = Math.floor(from.x + ((to.x - from.x) * along) / length);
    const y = Math.floor(from.y + ((to.y - from.y) * along) / length);
    if (covered.has(`${x},${y}`)) cells += 0.5;
  }
  return cells;
}

/** `em` is the size of the tags' type, in cells. A tag tries to stay in `sight` if its tile is. */
export function pinned(tags: Tag[], covered: Covered, em: number, sight: Box): PinnedTag[] {
  const taken: Box[] = [];
  return tags.flatMap((tag) => {
    const [width, height] = [(PADDING + LETTER * tag.text.length) * em, HEIGHT * em];
    const spots = tag.anchors.flatMap((anchor) =>
      NEARBY.map((step) => {
        const [x, y] = [anchor.x + step.x - width / 2, anchor.y + step.y - height / 2];
        return { anchor, box: { x, y, width, height } };
      }),
    );
    const seen = tag.anchors.some((anchor) => contains(sight, anchor));
    const best = cheapest(
      spots,
      ({ anchor, box }) =>
        (distance(anchor, nearestIn(box, anchor)) + distance(anchor, centreOf(box))) / 2 +
        COST.tile * hidden(box, covered) +
        COST.thread * crossed(anchor, centreOf(box), covered) +
        COST.tag * taken.reduce((area, other) => area + shared(box, other), 0) +
        COST.edge * (seen ? width * height - shared(box, sight) : 0),
    );
    if (!best) return [];
    taken.push(best.box);
    return [{ ...tag, anchor: best.anchor, at: centreOf(best.box) }];
  });
}
