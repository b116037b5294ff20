import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { dayOf } from "./parts";

const STEP = 50;

/** A rating after each game. The line is dotted while it is provisional. */
export function History({ points }: { points: Schemas["RatingPoint"][] }) {
  const { t, language } = useWords();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const ratings = points.map(({ rating }) => rating);
  const [least, best] = [Math.min(...ratings), Math.max(...ratings)];
  const [low, high] = [Math.floor(least / STEP) * STEP, Math.floor(best / STEP + 1) * STEP];
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = ratings.map((rating, at) => `${(100 * at) / (points.length - 1)},${y(rating)}`);
  const unsettled = points.filter(({ provisional }) => provisional).length;
  const summary = t("page.club.history", { first: first.rating, last: last.rating, least, best });
  return (
    <div class="history soft" role="img" aria-label={summary}>
      <div>
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line.join(" ")} 100,100`} />
        <path d="M0 0h100M0 50h100M0 100h100" />
        <polyline class="unsettled" points={line.slice(0, unsettled + 1).join(" ")} />
        <polyline points={line.slice(unsettled).join(" ")} />
      </svg>
      <p>
        <span>{dayOf(first.ended, language)}</span>
        <span>{dayOf(last.ended, language)}</span>
      </p>
    </div>
  );
}
