/** What is drawn over the tiles, one unit to a cell. */
import { boxOf, distance, grown, type Point } from "../geometry";
import type { Cell, Contact, Placement } from "../types";

export function Outline({ placement, kind }: { placement: Placement; kind: string }) {
  return <rect class="kk-outline" data-kind={kind} {...grown(boxOf(placement), -0.02)} rx={0.2} />;
}

/** A tick where equal colours meet, and a cross where others do. */
export function Contacts({ contacts }: { contacts: Contact[] }) {
  return (
    <g>
      {contacts.map(([[x, y], [oldX, oldY], matches]) => (
        <g
          key={`${x},${y} ${oldX},${oldY}`}
          class="kk-contact"
          data-matches={matches}
          transform={`translate(${(x + oldX + 1) / 2} ${(y + oldY + 1) / 2})`}
        >
          <circle r={matches ? 0.26 : 0.21} />
          <path d={matches ? "M-.12 0l.09.1.15-.19" : "M-.08-.08l.16.16m0-.16l-.16.16"} />
        </g>
      ))}
    </g>
  );
}

export function endsOf(cells: Cell[]): [Point, Point] {
  const middle = ([x, y]: Cell = [0, 0]) => ({ x: x + 0.5, y: y + 0.5 });
  return [middle(cells[0]), middle(cells.at(-1))];
}

/** A ring of light around a run, which leaves its symbols in sight. */
export function RunLight({ cells }: { cells: Cell[] }) {
  const [from, to] = endsOf(cells);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const ring = { x: -0.46, y: -0.46, width: distance(from, to) + 0.92, height: 0.92, rx: 0.46 };
  return (
    <g class="kk-run" transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <rect {...ring} />
      <rect {...ring} pathLength={1} />
    </g>
  );
}
