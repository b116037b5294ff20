import { useWords } from "./i18n/words";
import { useTitle } from "./site";
import { Page } from "./TopBar";

export function NotFound(words: { title?: string; help?: string }) {
  const { t } = useWords();
  const { title = t("page.not_found"), help = t("page.not_found.help") } = words;
  useTitle(title);
  return (
    <Page kind="narrow">
      <h1>{title}</h1>
      <p>{help}</p>
      <a class="button primary" href="/">
        {t("page.choose_game")}
      </a>
    </Page>
  );
}
