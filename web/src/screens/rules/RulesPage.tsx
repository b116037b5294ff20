import { useWords } from "../../shell/i18n/words";
import { type Game, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { Icon } from "../../ui/Icon";

export function RulesPage({ game }: { game: Game }) {
  const { t } = useWords();
  const title = t("page.rules.of", { game: `${game.name}.title` });
  useTitle(title);
  return (
    <Page kind="reading">
      <h1>{title}</h1>
      {game.parts.includes("lessons") && (
        <aside class="card lessons-call">
          <p>{t("page.learn.instead.help")}</p>
          <a class="button primary" href={`/learn/${game.name}`}>
            <Icon name="cap" />
            {t("page.learn.instead")}
          </a>
        </aside>
      )}
      <RulesText game={game} />
      <a class="button primary large" href={`/new/${game.name}`}>
        {t("page.play")}
      </a>
    </Page>
  );
}

export function RulesText({ game }: { game: Game }) {
  const { t } = useWords();
  return (
    <article class="rules" translate>
      <p class="soft">
        {t(`${game.name}.credit`)} {t("page.rules.ours")}
      </p>
      <game.Rules />
    </article>
  );
}
