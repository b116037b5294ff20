import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { useAttempt } from "../../ui/useAttempt";
import { playOn } from "../study/playOn";
import type { PastGame } from "./archive";
import { RESULTS, tallies } from "./tallies";

/** Results against each level, and the level to try next. */
export function Results({ game, played }: { game: Game; played: PastGame[] }) {
  const { t } = useWords();
  const met = new Set(played.flatMap(({ seats }) => seats.map(({ kind }) => kind)));
  const levels = game.ladder.flatMap(({ level, name }) => name ?? (met.has(level) ? level : []));
  const { attempt, busy, alert } = useAttempt();
  const counted = tallies(played, levels);
  if (!counted.some((tally) => RESULTS.some((result) => tally[result]))) return null;
  const best = counted.map(({ won }) => won > 0).lastIndexOf(true);
  const level = levels[best + 1] ?? levels[best] ?? "";
  const nudge = best < 0 ? "first" : best + 1 < levels.length ? "next" : "top";
  const name = t("core.player", { number: 1 });
  return (
    <section class="card padded results">
      <h2>{t(`${game.name}.title`)}</h2>
      <table aria-label={t("page.games.results", { game: `${game.name}.title` })}>
        <thead>
          <tr>
            {["level", ...RESULTS].map((column) => (
              <th key={column} scope="col">
                {t(`page.games.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {counted.map((tally, at) => (
            <tr key={levels[at]}>
              <th scope="row">{t(`core.level.${levels[at]}`)}</th>
              {RESULTS.map((result) => (
                <td key={result} data-none={tally[result] === 0}>
                  {tally[result]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t(`page.games.nudge.${nudge}`, { level: `core.level.${levels[best] ?? level}` })}</p>
      {alert}
      <Button
        look="primary"
        disabled={busy}
        onClick={() => attempt(() => playOn(game, { level, name }))}
      >
        {t("page.games.nudge.play", { level: `core.level.${level}` })}
      </Button>
      <a class="button" href={`/even/${game.name}`}>
        {t("page.even.title")}
      </a>
    </section>
  );
}
