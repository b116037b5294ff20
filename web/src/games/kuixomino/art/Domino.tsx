import "./art.css";

/** The pips of each value, as places on a 3×3 grid read row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

export function Pips({ value, gap, radius }: { value: number; gap: number; radius: number }) {
  return (
    <>
      {PIPS[value]?.map((place) => (
        <circle
          key={place}
          class="kx-pip"
          cx={((place % 3) - 1) * gap}
          cy={(Math.floor(place / 3) - 1) * gap}
          r={radius}
        />
      ))}
    </>
  );
}

/** Two squares wide, around the origin. */
export function Domino({ left, right }: { left: number; right: number }) {
  return (
    <g class="kx-domino">
      <rect class="kx-domino-shadow" x={-96} y={-39} width={192} height={90} rx={15} />
      <rect class="kx-domino-edge" x={-95} y={-41} width={190} height={88} rx={14} />
      <rect class="kx-domino-face" x={-95} y={-47} width={190} height={88} rx={14} />
      <path class="kx-domino-groove" d="M0-36V30" />
      <circle class="kx-domino-pin" cy={-3} r={4} />
      <g transform="translate(-49 -3)">
        <Pips value={left} gap={22} radius={8.5} />
      </g>
      <g transform="translate(49 -3)">
        <Pips value={right} gap={22} radius={8.5} />
      </g>
    </g>
  );
}

/** A domino on its own, from its two digits. */
export function DominoIcon({ digits }: { digits: string }) {
  return (
    <svg class="kx-domino-icon" viewBox="-100 -50 200 104" aria-hidden="true">
      <Domino left={Number(digits[0])} right={Number(digits[1])} />
    </svg>
  );
}
