import { useWords, type Words } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { Standing } from "./matches";

type Step = Game["ladder"][number];

const GAMES_DRAWN = 50;
const GAMES_LISTED = 5;
/** In points, above and below the line. */
const MARGIN = 80;

/** Its rating, after its other name if it has one. */
export function stepName({ name, rating }: Step, t: Words["t"]): string {
  const rated = t("page.even.rated", { rating });
  return name ? `${t(`core.level.${name}`)} · ${rated}` : rated;
}

export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

export function Stairs({ ladder, current }: { ladder: Step[]; current: Step }) {
  const { t } = useWords();
  const [reached, count] = [ladder.indexOf(current), ladder.length];
  return (
    <div class="stairs" role="img" aria-label={t("page.even.step", { step: reached + 1, count })}>
      {ladder.map(({ level }, at) => (
        <span
          key={level}
          data-step={at < reached ? "passed" : at === reached ? "current" : "ahead"}
          style={{ height: `${12 + (88 * at) / (count - 1)}%` }}
        >
          {(at === reached || at === count - 1) && <b>{at + 1}</b>}
        </span>
      ))}
    </div>
  );
}

/** The rating game by game against the named levels, and the latest games in words. */
export function Progress({ game, standing }: { game: Game; standing: Standing }) {
  const { t } = useWords();
  const { counted, history } = standing;
  const drawn = history.slice(-GAMES_DRAWN - 1);
  const [low, high] = [Math.min(...drawn) - MARGIN, Math.max(...drawn) + MARGIN];
  const x = (at: number) => (100 * at) / (drawn.length - 1);
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const inSight = game.ladder.filter(({ rating }) => low < rating && rating < high);
  const marked = inSight.length > 5 ? inSight.filter(({ name }) => name) : inSight;
  const latest = counted
    .map((match, at) => ({ ...match, before: history[at] ?? 0, after: history[at + 1] ?? 0 }))
    .slice(-GAMES_LISTED)
    .reverse();
  return (
    <>
      <svg class="even-graph" aria-hidden="true">
        {marked.map(({ level, name, rating }) => (
          <svg key={level} y={`${y(rating)}%`} aria-hidden="true">
            <line x2="100%" />
            <text x="-8">{t(`core.level.${name ?? level}`)}</text>
          </svg>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={drawn.map((rating, at) => `${x(at)},${y(rating)}`).join(" ")} />
        </svg>
        <circle cx="100%" cy={`${y(standing.rating)}%`} r="5" />
      </svg>
      <table class="even-games" aria-label={t("page.even.latest")}>
        <thead>
          <tr>
            <th scope="col">{t("page.games.level")}</th>
            <th scope="col">{t("page.result")}</th>
            <th scope="col">{t("page.even.rating")}</th>
          </tr>
        </thead>
        <tbody>
          {latest.map(({ id, level, score, before, after }) => (
            <tr key={id}>
              <th scope="row">{t(`core.level.${level}`)}</th>
              <td>{t(`page.games.result.${score === 1 ? "won" : score ? "drawn" : "lost"}`)}</td>
              <td>
                {after} <span data-gain={after >= before}>{signed(after - before)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
