/** The marks that recent moves leave on the board. */
import { DominoMark, DuelScore, Pointer, SquareMark, Trail } from "../art/marks";
import { centre, dominoCentre, exitLevel, isLine, SPAN, UNIT } from "../geometry";
import type { Scene } from "../scene";
import type { Clash, Tidings } from "./news";

type Props = Tidings & { near: number };

/** The squares that a move touched. They lie under the pawns. */
export function Footprint({ effect, now, near }: Props) {
  switch (effect.kind) {
    case "shifted":
      return <DominoMark squares={effect.slides.flat()} near={near} tone="recent" />;
    case "swapped":
      return <DominoMark squares={effect.squares.map(now)} near={near} tone="recent" />;
    case "duel":
    case "standoff":
      return null;
    default:
      return (
        <>
          {effect.message.marks.map(now).map((square) => (
            <SquareMark key={square} square={square} near={near} tone="recent" />
          ))}
          {effect.kind === "retreated" && (
            <Trail
              from={centre(now(effect.origin), near)}
              to={centre(now(effect.target), near)}
              seat={effect.seat}
            />
          )}
        </>
      );
  }
}

/** Which way it went. */
export function Direction({ effect, now, near }: Props) {
  const seat = "seat" in effect ? effect.seat : 0;
  if (effect.kind === "shifted") {
    const [origin = "", target = ""] = effect.slides[2] ?? [];
    const [from, to] = [dominoCentre(origin, near), dominoCentre(target, near)];
    // On the joints between dominoes, where they hide no pip.
    return [SPAN / 2 - UNIT, SPAN / 2 + UNIT].map((joint) => {
      const at = isLine(effect.lock) ? { x: joint, y: to.y } : { x: to.x, y: joint };
      return <Pointer key={joint} at={at} from={from} to={to} seat={seat} />;
    });
  }
  if (!("origin" in effect)) return null;
  const from = centre(now(effect.origin), near);
  const to =
    "target" in effect ? centre(now(effect.target), near) : { x: from.x, y: exitLevel(seat, near) };
  return <Pointer from={from} to={to} seat={seat} />;
}

export function ClashScore({ effect, now, near, scene }: Clash & { near: number; scene: Scene }) {
  const square = now(effect.kind === "duel" ? effect.square : effect.squares[0]);
  const double = scene.values[square] ?? 0;
  const values: [number, number] =
    effect.kind === "duel" ? [effect.value, effect.winner_value] : [double, double];
  return <DuelScore square={square} near={near} values={values} />;
}
