/** The live board: the pieces, with the marks of what has happened and of what may. */
import { ExitStrip, Tray } from "../art/Frame";
import { Glide } from "../art/Glide";
import { DominoMark, DuelScore, Sign, SquareMark, Trail } from "../art/marks";
import { Marker, Pawn } from "../art/Pawn";
import { Pieces } from "../art/Pieces";
import { centre, exitLevel, markerPlace, SPAN, UNIT } from "../geometry";
import { effectOf } from "../types";
import type { ControlProps } from "./Controls";
import { placesFor } from "./choices";
import { type Clash, type Tidings, tidings } from "./news";

const WHOLE = `${-UNIT} ${-UNIT} ${SPAN + 2 * UNIT} ${SPAN + 2 * UNIT}`;

interface Props extends ControlProps {
  clash: Clash | undefined;
  /** Whether the scene shows a move that is not played yet, which old marks would not fit. */
  previewing: boolean;
}

export function Picture({ table, scene, near, intent, hand, targets, clash, previewing }: Props) {
  const { view, moves, recent } = table;
  const news = previewing ? [] : tidings(recent);
  const duel = previewing ? undefined : clash;
  const considered = moves[intent.staged ?? intent.hovered ?? ""];
  const ghost = targets.find(({ square }) => intent.moveTo(square) === intent.hovered);
  const theirs = view.retreating && !intent.pawn && duel?.effect.kind === "duel" && duel.effect;
  const inHand = previewing && !intent.sent && scene.lifted;
  const slid = previewing && !intent.sent && effectOf(considered, "shifted");

  return (
    <svg class="kx-art kx-picture" viewBox={WHOLE} aria-hidden="true">
      <Tray near={near} />
      {[0, 1].map((seat) => (
        <ExitStrip key={seat} seat={seat} near={near} needed={view.options.pawns_to_win} />
      ))}
      <Pieces scene={scene} near={near} picked={intent.pawn} heldAt={hand.heldAt}>
        {news.map((item) => (
          <Footprint key={JSON.stringify(item.effect)} {...item} near={near} />
        ))}
        {theirs && (
          <g data-seat={theirs.seat}>
            {theirs.retreats.map((square) => (
              <SquareMark key={square} square={square} near={near} tone="theirs" />
            ))}
          </g>
        )}
        {targets.map(({ square, omen }) => (
          <SquareMark
            key={square}
            square={square}
            near={near}
            tone={omen === "loses" ? omen : "target"}
          />
        ))}
        {!intent.staged &&
          placesFor(moves, intent.spare).map((squares) => (
            <DominoMark key={squares[0]} squares={squares} near={near} tone="target" />
          ))}
        {slid && <DominoMark squares={slid.slides.flat()} near={near} tone="target" />}
        {intent.refusal?.marks.map((square) => (
          <SquareMark key={square} square={square} near={near} tone="refused" />
        ))}
        {ghost && intent.hovered && !hand.heldAt && table.seat !== null && (
          <g class="kx-ghost">
            <Glide key={ghost.square} to={centre(ghost.square, near)}>
              <Pawn seat={table.seat} value={scene.values[ghost.square]} />
            </Glide>
          </g>
        )}
      </Pieces>
      {inHand && <DominoMark squares={[inHand]} near={near} tone="picked" />}
      {news.map((item) => (
        <Aftermath key={JSON.stringify(item.effect)} {...item} near={near} />
      ))}
      {duel && <ClashScore {...duel} near={near} values={scene.values} />}
      {targets.map(
        ({ square, omen }) =>
          omen !== "free" && <Sign key={square} square={square} near={near} sign={omen} />,
      )}
      <g data-lock={view.lock}>
        <Glide to={markerPlace(intent.sent ? scene.lock : view.lock, near)}>
          <Marker />
        </Glide>
      </g>
    </svg>
  );
}

/** The squares that a move touched. */
function Footprint({ effect, now, near }: Tidings & { near: number }) {
  if (effect.kind === "shifted") {
    return <DominoMark squares={effect.slides.flat()} near={near} tone="recent" />;
  }
  if (effect.kind === "swapped") {
    return <DominoMark squares={effect.squares.map(now)} near={near} tone="recent" />;
  }
  if (effect.kind === "duel" || effect.kind === "standoff") return null;
  return effect.message.marks.map((square) => (
    <SquareMark key={square} square={now(square)} near={near} tone="recent" />
  ));
}

/** Which way it went. */
function Aftermath({ effect, now, near }: Tidings & { near: number }) {
  if (effect.kind === "shifted") {
    const [from = "", to = ""] = effect.slides[2] ?? [];
    const [start, end] = [centre(from, near), centre(to, near)];
    const [dx, dy] = [Math.sign(end.x - start.x), Math.sign(end.y - start.y)];
    const middle = dx
      ? { x: SPAN / 2, y: end.y }
      : { x: (Math.floor(end.x / 200) + 0.5) * 200, y: SPAN / 2 };
    return [-1, 1].map((side) => {
      const at = { x: middle.x + dx * side * UNIT, y: middle.y + dy * side * UNIT };
      const along = (length: number) => ({ x: at.x + dx * length, y: at.y + dy * length });
      return <Trail key={side} from={along(-UNIT)} to={along(53)} seat={effect.seat} />;
    });
  }
  if (!("origin" in effect)) return null;
  const from = centre(now(effect.origin), near);
  const to =
    "target" in effect
      ? centre(now(effect.target), near)
      : { x: from.x, y: exitLevel(effect.seat, near) };
  return <Trail from={from} to={to} seat={effect.seat} retreat={effect.kind === "retreated"} />;
}

function ClashScore(props: Clash & { near: number; values: Record<string, number> }) {
  const { effect, now, near, values } = props;
  if (effect.kind === "duel") {
    return (
      <DuelScore
        square={now(effect.square)}
        near={near}
        values={[effect.value, effect.winner_value]}
      />
    );
  }
  const square = now(effect.squares[0]);
  return (
    <DuelScore square={square} near={near} values={[values[square] ?? 0, values[square] ?? 0]} />
  );
}
