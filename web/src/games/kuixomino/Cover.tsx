import { Domino } from "./art/Domino";
import { Marker, Pawn } from "./art/Pawn";

/** Three lines of a game, the middle one caught as it slides. */
const DOMINOES = [
  { x: -200, y: -100, left: 3, right: 5 },
  { x: 0, y: -100, left: 4, right: 2 },
  { x: 200, y: -100, left: 6, right: 1 },
  { x: -130, y: 0, left: 2, right: 6 },
  { x: 70, y: 0, left: 3, right: 4 },
  { x: -200, y: 100, left: 1, right: 4 },
  { x: 0, y: 100, left: 5, right: 5 },
  { x: 200, y: 100, left: 0, right: 3 },
];

const PAWNS = [
  { x: 20, y: 0, seat: 0, value: 3 },
  { x: -150, y: 100, seat: 0, value: 4 },
  { x: -150, y: -100, seat: 1, value: 5 },
  { x: 150, y: -100, seat: 1, value: 6 },
];

export function Cover() {
  return (
    <svg class="kx-art" viewBox="-390 -260 780 520" aria-hidden="true">
      <g transform="rotate(-6)">
        <rect class="kx-tray-edge" x={-324} y={-166} width={648} height={348} rx={26} />
        <rect class="kx-tray-top" x={-324} y={-174} width={648} height={348} rx={26} />
        <rect class="kx-tray-well" x={-303} y={-153} width={606} height={306} rx={16} />
        {DOMINOES.map(({ x, y, left, right }) => (
          <g key={`${left}${right}`} transform={`translate(${x} ${y})`}>
            <Domino left={left} right={right} />
          </g>
        ))}
        {PAWNS.map(({ x, y, seat, value }) => (
          <g key={value} transform={`translate(${x} ${y})`}>
            <Pawn seat={seat} value={value} />
          </g>
        ))}
        <g transform="translate(272 8) rotate(14) scale(1.06)">
          <Domino left={2} right={5} />
        </g>
        <g transform="translate(-275 0)">
          <Marker />
        </g>
      </g>
    </svg>
  );
}
