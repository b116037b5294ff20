import { Figure } from "../../../screens/rules/parts";
import { useWords } from "../../../shell/i18n/words";
import { ExitStrip, Tray } from "../art/Frame";
import { DominoMark, DuelScore, Pointer, Sign, SquareMark } from "../art/marks";
import { Marker } from "../art/Pawn";
import { Pieces } from "../art/Pieces";
import { centre, dominoCentre, exitLevel, LINES, markerPlace, SPAN, UNIT } from "../geometry";
import { sceneOf } from "../scene";
import type { Square } from "../types";
import book from "./diagrams.json";

/** A whole position, and what is said about it. The tests hold each claim to the rules. */
interface Sketch {
  /** The lines that are drawn. */
  shown: string;
  /** The seats whose exit is drawn. */
  strips?: number[];
  lines?: string[];
  pawns: Square[][];
  exited?: number[];
  lock?: string;
  turn?: number;
  /** The move about to be played and, for a shift, where its domino leaves and returns. */
  move?: string;
  lifted?: Square[];
  /** The diagram whose move led here. */
  after?: string;
  /** A pawn, every square where it may go, and neighbours where it may not. */
  pawn?: Square;
  targets?: Square[];
  barred?: Square[];
  /** The square of the pawn that has beaten it. */
  duel?: Square;
  outlined?: Square[];
  /** Every domino that the exit bonus may replace. */
  swaps?: Square[];
}

const NEAR = 0;

export function Diagram({ name }: { name: keyof typeof book.diagrams }) {
  const { t } = useWords();
  const sketch: Sketch = book.diagrams[name];
  const { pawn, duel, strips = [], lifted = [], outlined = [], swaps = [] } = sketch;
  const scene = sceneOf({ lines: book.lines, exited: [0, 0], lock: null, ...sketch });
  const lines = sketch.shown.length === LINES.length ? LINES : [...sketch.shown];
  const levels = lines.map((line) => centre(`a${line}`, NEAR).y);
  const margin = strips.length || lifted.length || scene.lock ? UNIT : UNIT * 0.4;
  const top = Math.min(...levels) - UNIT / 2 - margin;
  const [origin = "", target] = sketch.move?.split("-") ?? [];
  const marker = markerPlace(scene.lock, NEAR);
  const caption = t(`page.kuixomino.figure.${name}`);
  const frame = `${-margin} ${top} ${SPAN + 2 * margin} ${lines.length * UNIT + 2 * margin}`;

  return (
    <Figure caption={caption}>
      <svg class="kx-art kx-diagram" viewBox={frame} role="img" aria-label={caption}>
        <Tray near={NEAR} lines={lines} />
        {strips.map((seat) => (
          <ExitStrip key={seat} seat={seat} near={NEAR} needed={3} />
        ))}
        <Pieces scene={scene} near={NEAR} lines={lines}>
          {sketch.targets?.map((square) => (
            <SquareMark key={square} square={square} near={NEAR} tone="target" />
          ))}
          {[...lifted.slice(0, 1), ...outlined].map((square) => (
            <DominoMark key={square} squares={[square]} near={NEAR} tone="recent" />
          ))}
          {sketch.barred?.map((square) => (
            <SquareMark key={square} square={square} near={NEAR} tone="refused" />
          ))}
          {swaps.map((square) => (
            <DominoMark key={square} squares={[square]} near={NEAR} tone="target" />
          ))}
        </Pieces>
        {sketch.barred?.map((square) => (
          <Sign key={square} square={square} near={NEAR} sign="barred" />
        ))}
        {target && <Heading origin={origin} target={target} seat={sketch.turn ?? 0} />}
        {lifted[0] && lifted[1] && <Journey from={lifted[0]} to={lifted[1]} />}
        {pawn && duel && (
          <DuelScore
            square={pawn}
            near={NEAR}
            values={[scene.values[pawn] ?? 0, scene.values[duel] ?? 0]}
          />
        )}
        {scene.lock && (
          <g transform={`translate(${marker.x} ${marker.y})`}>
            <Marker />
          </g>
        )}
      </svg>
    </Figure>
  );
}

function Heading({ origin, target, seat }: { origin: Square; target: string; seat: number }) {
  const from = centre(origin, NEAR);
  const to = target === "out" ? { x: from.x, y: exitLevel(seat, NEAR) } : centre(target, NEAR);
  return (
    <Pointer
      from={from}
      to={to}
      seat={seat}
      at={{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }}
    />
  );
}

/** The way round that a lifted domino takes. */
function Journey({ from, to }: { from: Square; to: Square }) {
  const [start, end] = [dominoCentre(from, NEAR), dominoCentre(to, NEAR)];
  const way =
    start.y === end.y
      ? `M${start.x} ${start.y - 50}c0-110 ${end.x - start.x}-110 ${end.x - start.x} 0m-26-14l26 14 8-28`
      : `M${start.x + 98} ${start.y}c130 0 130 ${end.y - start.y} 0 ${end.y - start.y}m14 26l-14-26 28-8`;
  return (
    <g class="kx-journey">
      <path d={way} />
      <path d={way} />
    </g>
  );
}
