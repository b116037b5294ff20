import type { ComponentChildren } from "preact";
import { useWords } from "../../shell/i18n/words";
import { type Game, useSite, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { useAttempt } from "../../ui/useAttempt";
import { playOn } from "../study/playOn";

interface Props {
  game: Game;
  /** Whether no lesson has been skipped. */
  complete: boolean;
  /** The lessons, to go back to. */
  children: ComponentChildren;
}

/** Where the lessons lead: a game against the gentlest level. */
export function FirstGame({ game, complete, children }: Props) {
  const { t } = useWords();
  const [level = ""] = useSite().levels;
  const { attempt, busy, alert } = useAttempt();
  useTitle(t("page.learn.of", { game: `${game.name}.title` }));
  const name = t("core.player", { number: 1 });
  return (
    <Page kind="first-game">
      <section class="card padded first-game-call">
        <div class="cover felt">
          <game.Cover />
        </div>
        <h1>{t(complete ? "page.learn.ready" : "page.learn.ready.partly")}</h1>
        <p>{t("page.learn.ready.help")}</p>
        {alert}
        <Button
          look="primary large"
          disabled={busy}
          onClick={() => attempt(() => playOn(game, { level, name }))}
        >
          {t("page.learn.first_game")}
        </Button>
        <a href={`/rules/${game.name}`}>{t("page.rules.of", { game: `${game.name}.title` })}</a>
      </section>
      <section class="card padded">
        <h2>{t("page.learn.list")}</h2>
        {children}
      </section>
    </Page>
  );
}
