import { ShortName } from "../../board/ShortName";
import { useWords } from "../../shell/i18n/words";
import { percent } from "../study/figures";
import type { Opened } from "../study/Opening";
import { useFollowed } from "../study/useFollowed";
import { type Review, SIGNS, type Verdict } from "./useReview";
import { VerdictSign } from "./VerdictSign";

interface Props extends Pick<Opened, "game" | "end"> {
  review: Review;
  /** The move shown is that of the ply before. */
  step: number;
  go(step: number): void;
}

export function TurningPoints(props: Props) {
  const { t } = useWords();
  const { done, turning_points: plies } = props.review;
  if (!done) return null;
  return (
    <section class="turning-points">
      <h2>{t("page.review.turning")}</h2>
      {plies.length === 0 && <p class="soft">{t("page.review.turning.none")}</p>}
      {plies.map((ply) => (
        <Moment key={ply} {...props} ply={ply} />
      ))}
    </section>
  );
}

/** A move for each player who did not win, unless the turning points already hold it. */
export function KeyMoves(props: Props & { won(seat: number): boolean }) {
  const { t } = useWords();
  const { done, key_moves, turning_points } = props.review;
  const plies = key_moves.flatMap((ply, seat) =>
    ply === null || props.won(seat) || turning_points.includes(ply) ? [] : ply,
  );
  if (!done || plies.length === 0) return null;
  return (
    <section class="turning-points">
      <h2>{t("page.review.key")}</h2>
      {plies.map((ply) => (
        <Moment key={ply} {...props} ply={ply} />
      ))}
    </section>
  );
}

/** Its figures are the graph's own, on either side of the move. */
function Moment({ review, step, go, ply }: Props & { ply: number }) {
  const { t, language } = useWords();
  const judged = review.moves[ply];
  if (!judged) return null;
  const { seat, verdict, swing } = judged;
  const figure = (at: number) => percent(review.chances[at]?.[seat] ?? 0, language);
  const values = { step: ply + 1, seat, before: figure(ply), after: figure(ply + 1) };
  const fell = swing > 0 && values.before !== values.after;
  return (
    <button
      type="button"
      class="moment"
      aria-current={step === ply + 1}
      onClick={() => go(ply + 1)}
    >
      <VerdictSign verdict={verdict} />
      {t(fell ? "page.review.turning.point" : "page.review.key.move", values)}
    </button>
  );
}

/** How many moves of each kind each seat played. A count leads to the next of them. */
export function Tally({ end, review, step, go }: Props) {
  const { t } = useWords();
  const verdicts = Object.keys(SIGNS) as Verdict[];
  const count = (seat: number, verdict: Verdict) => {
    const moves = review.moves.filter((move) => move.seat === seat && move.verdict === verdict);
    const next = moves.find(({ ply }) => ply >= step) ?? moves[0];
    if (!next) return 0;
    const values = { seat, verdict: `coach.verdict.${verdict}`, count: moves.length };
    return (
      <button
        type="button"
        class="moment"
        aria-label={t("page.review.tally.next", values)}
        onClick={() => go(next.ply + 1)}
      >
        {moves.length}
      </button>
    );
  };
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">
            <h2>{t("page.review.tally")}</h2>
          </th>
          {verdicts.map((verdict) => (
            <th key={verdict} scope="col">
              <VerdictSign verdict={verdict} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {end.scores.map((_, seat) => (
          <tr key={seat} data-seat={seat}>
            <th scope="row">
              <span class="mover">
                <ShortName seat={seat} />
              </span>
            </th>
            {verdicts.map((verdict) => (
              <td key={verdict}>{count(seat, verdict)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function JudgedMoves({ game, end, review, step, go }: Props) {
  const { t } = useWords();
  const { list } = useFollowed(step);
  return (
    <div ref={list} class="move-list judged-moves">
      <h2 class="unseen">{t("page.moves")}</h2>
      {end.log.map((played) => {
        const { ply, seat } = played;
        const verdict = review.moves[ply]?.verdict;
        return (
          <button
            key={ply}
            type="button"
            class="moment"
            data-seat={seat}
            aria-current={step === ply + 1}
            tabIndex={Math.min(Math.max(step, 1), end.log.length) === ply + 1 ? 0 : -1}
            onClick={() => go(ply + 1)}
          >
            <span class="moment-number">{ply + 1}</span>
            <ShortName seat={seat} />
            <span>
              <game.MoveLabel played={played} />
            </span>
            {verdict && <VerdictSign verdict={verdict} />}
          </button>
        );
      })}
    </div>
  );
}
