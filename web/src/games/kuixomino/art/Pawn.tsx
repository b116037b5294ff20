import { Pips } from "./Domino";

/** One side is round and the other six-sided, so that colour is not needed to tell them apart. */
const OUTLINES = ["M-39 0a39 39 0 1 0 78 0a39 39 0 1 0-78 0z", "M-44 0L-22-38H22L44 0L22 38H-22z"];

export function PawnOutline({ seat, class: name }: { seat: number; class: string }) {
  return <path class={name} data-seat={seat} d={OUTLINES[seat]} />;
}

/** A pawn repeats on its top the pips that it stands on. */
export function Pawn({ seat, value = 0 }: { seat: number; value?: number | undefined }) {
  const outline = OUTLINES[seat];
  return (
    <g class="kx-pawn" data-seat={seat}>
      <path class="kx-pawn-shadow" d={outline} transform="translate(1 5)" />
      <path class="kx-pawn-side" d={outline} transform="translate(0 1)" />
      <g transform="translate(0 -8)">
        <path class="kx-pawn-top" d={outline} />
        <path class="kx-pawn-rim" d={outline} transform="scale(.9)" />
        <Pips value={value} gap={15.5} radius={6.4} />
      </g>
    </g>
  );
}

/** A pawn in a line of text, or the empty place of one. */
export function PawnIcon({ seat, empty = false }: { seat: number; empty?: boolean }) {
  return (
    <svg class="kx-pawn-icon" viewBox="-50 -52 100 100" aria-hidden="true">
      {empty ? <PawnOutline seat={seat} class="kx-slot" /> : <Pawn seat={seat} />}
    </svg>
  );
}

/** The white marker. */
export function Marker() {
  return (
    <g class="kx-marker">
      <circle class="kx-pawn-shadow" cx={1} cy={6} r={30} />
      <circle class="kx-marker-side" cy={3} r={30} />
      <circle class="kx-marker-top" cy={-4} r={30} />
      <path class="kx-marker-shackle" d="M-8-7v-6a8 8 0 0 1 16 0v6" />
      <rect class="kx-marker-lock" x={-13} y={-8} width={26} height={20} rx={4} />
    </g>
  );
}
