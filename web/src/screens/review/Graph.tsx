import { ShortName } from "../../board/ShortName";
import { useWords } from "../../shell/i18n/words";
import { percent } from "../study/figures";
import { type Review, SIGNS } from "./useReview";

interface Props {
  review: Review;
  players: number;
  /** Whose move is shown. */
  mover: number | undefined;
  /** 0 is the start, then come the moves, and `last` is the end. */
  step: number;
  last: number;
  go(step: number): void;
}

/** Each seat's chances through the game. A slider lies over it, for fingers, keys and voices. */
export function Graph({ review, players, mover, step, last, go }: Props) {
  const { t, name, language } = useWords();
  const chances = review.done ? [...review.chances, ...review.chances.slice(-1)] : review.chances;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const x = (at: number) => (100 * at) / last;
  // An even share is half way up, or the lines of many players would lie in a heap.
  const y = (chance = 0) => 100 * (1 - chance ** (1 / Math.log2(players)));
  const faint = (seat: number) => players > 2 && mover !== undefined && seat !== mover;
  const points = (seat: number) => chances.map((each, at) => `${x(at)},${y(each[seat])}`).join(" ");
  const figure = (seat: number) => {
    const chance = chances[step]?.[seat];
    return chance === undefined ? "" : percent(chance, language);
  };
  const errors = review.moves.filter(({ verdict }) => ["mistake", "blunder"].includes(verdict));
  const moment =
    step === 0 || step === last
      ? t(step ? "page.study.last" : "page.study.first")
      : t("page.review.step", { step, count: last - 1 });
  return (
    <figure class="graph">
      <div class="graph-plot">
        <svg aria-hidden="true">
          <line class="graph-even" x2="100%" y1="50%" y2="50%" />
          {!review.done && (
            <rect
              x={`${x(review.moves.length)}%`}
              width={`${100 - x(review.moves.length)}%`}
              height="100%"
            />
          )}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {seats.map((seat) => (
              <polyline
                key={seat}
                class="trace"
                data-seat={seat}
                data-faint={faint(seat)}
                points={points(seat)}
              />
            ))}
          </svg>
          <line class="graph-now" x1={`${x(step)}%`} x2={`${x(step)}%`} y2="100%" />
          {errors.map(({ ply, seat, verdict, chances: after }) => (
            <svg
              key={ply}
              x={`${x(ply + 1)}%`}
              y={`${y(after[seat])}%`}
              data-verdict={verdict}
              aria-hidden="true"
            >
              <circle r="6" />
              <text>{SIGNS[verdict]}</text>
            </svg>
          ))}
        </svg>
        <input
          type="range"
          max={last}
          value={step}
          aria-label={t("page.review.graph")}
          aria-valuetext={[moment, ...seats.map((seat) => `${name(seat)} ${figure(seat)}`)].join(
            ", ",
          )}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption>
        {seats.map((seat) => (
          <span key={seat} data-faint={faint(seat)}>
            <svg width="20" height="8" aria-hidden="true">
              <line class="trace" data-seat={seat} x2="20" y1="4" y2="4" />
            </svg>
            <strong>{figure(seat)}</strong> <ShortName seat={seat} />
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
