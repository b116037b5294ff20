import { useWords } from "../i18n/words";
import { type Game, useTitle } from "../site";
import { Page } from "./TopBar";

export function RulesPage({ game }: { game: Game }) {
  const { t } = useWords();
  const title = t("page.rules.of", { game: `${game.name}.title` });
  useTitle(title);
  return (
    <Page kind="reading">
      <h1>{title}</h1>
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
    <article class="rules">
      <p class="soft">
        {t(`${game.name}.credit`)} {t("page.rules.ours")}
      </p>
      <game.Rules />
    </article>
  );
}
