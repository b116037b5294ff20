import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import type { Requests } from "../table/useRequests";
import { counts, type Match, playEven, standingOf } from "./matches";
import { signed } from "./Progress";

interface Props {
  game: Game;
  id: string;
  match: Match;
  attempt: Requests["attempt"];
  busy: boolean;
}

/** On the result of an even match: what it did to the rating, and the way to the next. */
export function Verdict({ game, id, match, attempt, busy }: Props) {
  const { t } = useWords();
  const { counted, history, next } = standingOf(game, match.player);
  const at = counted.findIndex((each) => each.id === id);
  const [before = 0, rating = 0] = history.slice(at);
  const unnamed = t("core.player", { number: 1 });
  return (
    <>
      <p class="even-verdict">
        {counts(match) && (
          <strong>
            {t("page.even.now", { rating })}{" "}
            <span data-gain={rating >= before}>{signed(rating - before)}</span>
          </strong>
        )}
        {match.score !== null && !counts(match) && <span>{t("page.even.aided")}</span>}
        <a href={`/even/${game.name}`}>{t("page.even.progress")}</a>
      </p>
      <Button
        icon="play"
        look="primary"
        disabled={busy}
        onClick={() => attempt(() => playEven(game, match.player, unnamed))}
      >
        {t("page.even.next", { level: `core.level.${next.level}` })}
      </Button>
    </>
  );
}
