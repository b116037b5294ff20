/** Tiles as SVG, one unit to a cell. */
import { cellsOf, sizeOf } from "../geometry";
import type { Placement, Tile } from "../types";
import "./art.css";

/** Heart, star, triangle, disc, diamond, moon, square and cross, around the middle of a cell. */
const SYMBOLS: Record<string, string> = {
  R: "M0 .24C-.42-.04-.2-.38 0-.13.2-.38.42-.04 0 .24z",
  Y: "M0-.27l.08.17.19.03-.14.13.04.19L0 .16l-.17.09.04-.19-.14-.13.19-.03z",
  G: "M0-.23l.24.42h-.48z",
  B: "M0-.2a.2.2 0 0 0 0 .4.2.2 0 0 0 0-.4z",
  P: "M0-.27L.2 0 0 .27-.2 0z",
  O: "M.06-.24A.24.24 0 1 0 .23.1.21.21 0 0 1 .06-.24z",
  W: "M-.17-.17h.34v.34h-.34z",
  K: "M-.06-.23h.12v.17h.17v.12h-.17v.17h-.12v-.17h-.17v-.12h.17z",
};

function Face({ colour, x, y }: { colour: string; x: number; y: number }) {
  return (
    <g class="kk-face" data-colour={colour} transform={`translate(${x + 0.5} ${y + 0.48})`}>
      <rect x={-0.4} y={-0.385} width={0.8} height={0.77} rx={0.14} />
      <path d={SYMBOLS[colour]} />
    </g>
  );
}

function Slab({ tile }: { tile: Tile }) {
  const { width, height } = sizeOf(tile);
  const shape = { x: 0.04, width: width - 0.08, height: height - 0.12, rx: 0.2 };
  return (
    <>
      <rect class="kk-shade" {...shape} y={0.19} />
      <rect class="kk-side" {...shape} y={0.12} />
      <rect class="kk-top" {...shape} y={0.04} />
    </>
  );
}

export function Komino({ tile, x = 0, y = 0 }: { tile: Tile } & Partial<Placement>) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Slab tile={tile} />
      {cellsOf({ tile, x: 0, y: 0 }).map((cell) => (
        <Face key={`${cell.x},${cell.y}`} {...cell} />
      ))}
    </g>
  );
}

/** A tile of this one's shape, face down. */
export function KominoBack({ tile }: { tile: Tile }) {
  const { width, height } = sizeOf(tile);
  return (
    <g class="kk-back">
      <Slab tile={tile} />
      <rect class="kk-inlay" x={0.2} y={0.2} width={width - 0.4} height={height - 0.44} rx={0.1} />
    </g>
  );
}

/** One tile as a picture of its own, `cell` ems to a cell. */
export function TilePicture(props: { tile: Tile; cell: number; faceDown?: boolean }) {
  const { tile, cell, faceDown } = props;
  const { width, height } = sizeOf(tile);
  return (
    <svg
      class="kk-picture"
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `${width * cell}em`, height: `${height * cell}em` }}
      aria-hidden="true"
    >
      {faceDown ? <KominoBack tile={tile} /> : <Komino tile={tile} />}
    </svg>
  );
}

/** Lower tiles are drawn later, so that each covers the side of the one behind it. */
export function backToFront(placements: Placement[]): Placement[] {
  return [...placements].sort((a, b) => a.y - b.y);
}
