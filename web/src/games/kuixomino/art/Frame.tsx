import { useWords } from "../../../shell/i18n/words";
import { centre, exitLevel, exitSlot, FILES, LINES, SPAN, UNIT } from "../geometry";
import type { Square } from "../types";
import { PawnOutline } from "./Pawn";

const BORDER = 31;
const WORD_X = 2 * UNIT;

/** The wooden tray under some neighbouring lines, with their coordinates. */
export function Tray({ near, lines = LINES }: { near: number; lines?: string[] }) {
  const levels = lines.map((line) => centre(`a${line}`, near).y);
  const top = Math.min(...levels) - UNIT / 2;
  const height = lines.length * UNIT;
  const outer = { x: -BORDER, width: SPAN + 2 * BORDER, height: height + 2 * BORDER, rx: 24 };
  const inset = BORDER / 2 + 1;
  return (
    <g class="kx-tray">
      <rect class="kx-tray-edge" y={top - BORDER + 4} {...outer} />
      <rect class="kx-tray-top" y={top - BORDER} {...outer} />
      <rect class="kx-tray-well" x={-2} y={top - 3} width={SPAN + 4} height={height + 6} rx={16} />
      {[-inset, SPAN + inset].flatMap((x) =>
        lines.map((line, index) => (
          <text key={`${line}${x}`} x={x} y={levels[index]} dy="0.35em">
            {line}
          </text>
        )),
      )}
      {[top - inset - 1, top + height + inset].flatMap((y) =>
        FILES.map((file) => (
          <text key={`${file}${y}`} x={centre(`${file}1`, near).x} y={y} dy="0.3em">
            {file}
          </text>
        )),
      )}
    </g>
  );
}

interface Strip {
  seat: number;
  near: number;
  needed: number;
  /** Down to the pawns' places, so that arrows beside it are not taken for exits. */
  short?: boolean;
  /** The squares before which an exit's arrow stands. The strip's word gives way to one. */
  arrows?: Square[];
}

/** The strip that a seat is heading for, with a place for each pawn that it must bring out. */
export function ExitStrip({ seat, near, needed, short, arrows = [] }: Strip) {
  const { t } = useWords();
  const y = exitLevel(seat, near);
  const chevron = seat === near ? "m-14 7l14-14 14 14" : "m-14-7l14 14 14-14";
  const covered = arrows.some((square) => Math.abs(centre(square, near).x - WORD_X) < UNIT);
  return (
    <g class="kx-strip" data-seat={seat}>
      {short ? (
        <rect x={exitSlot(seat, 1, near).x - 68} y={y - 26} width={136} height={52} rx={26} />
      ) : (
        <>
          <rect x={0} y={y - 26} width={SPAN} height={52} rx={26} />
          {[40, 100, 300, 500, 560].map((x) => (
            <path key={x} class="kx-strip-chevron" d={`M${x} ${y}${chevron}`} />
          ))}
          {!covered && (
            <text x={WORD_X} y={y} dy="0.35em">
              {t("page.kuixomino.exit")}
            </text>
          )}
        </>
      )}
      {Array.from({ length: needed }, (_, slot) => exitSlot(seat, slot, near)).map(({ x }) => (
        <g key={x} transform={`translate(${x} ${y}) scale(.44)`}>
          <PawnOutline seat={seat} class="kx-slot" />
        </g>
      ))}
    </g>
  );
}
