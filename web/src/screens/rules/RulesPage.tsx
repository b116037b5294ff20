import { useWords } from "../../shell/i18n/words";
import { type Game, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { Icon } from "../../ui/Icon";
import { useChosenOptions } from "../setup/usePlan";
import { inWords } from "./options";
import { type Choosing, ChoosingContext } from "./parts";

export function RulesPage({ game }: { game: Game }) {
  const { t } = useWords();
  const title = t("page.rules.of", { game: `${game.name}.title` });
  const choosing = useChosenOptions(game);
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
      <RulesText {...choosing} />
      <a class="button primary large" href={`/new/${game.name}`}>
        {t("page.play")}
      </a>
    </Page>
  );
}

export function RulesText(choosing: Choosing) {
  const { game, values, onChange } = choosing;
  const { t } = useWords();
  const { onChange: choose } = useChosenOptions(game);
  const terms = onChange ? "" : inWords(game, values, t).join(" · ");
  return (
    <article class="rules" translate>
      <p class="soft">
        {t(`${game.name}.credit`)} {t("page.rules.ours")} {onChange && t("page.rules.switches")}
      </p>
      {terms && <p class="note">{t("page.rules.terms", { terms })}</p>}
      <ChoosingContext.Provider value={choosing}>
        <game.Rules />
      </ChoosingContext.Provider>
      {game.parts.includes("kit") && (
        <p>
          <a href={`/print/${game.name}`} onClick={() => choose(values)}>
            {t("page.rules.print")}
          </a>
        </p>
      )}
    </article>
  );
}
