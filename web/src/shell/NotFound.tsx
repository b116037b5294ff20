import { useWords } from "./i18n/words";
import { useTitle } from "./site";
import { Page } from "./TopBar";

export function NotFound() {
  const { t } = useWords();
  useTitle(t("page.not_found"));
  return (
    <Page kind="narrow">
      <h1>{t("page.not_found")}</h1>
      <p>{t("page.not_found.help")}</p>
      <a class="button primary" href="/">
        {t("page.choose_game")}
      </a>
    </Page>
  );
}
