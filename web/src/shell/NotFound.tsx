import { useWords } from "./i18n/words";
import { useTitle } from "./site";
import { Page } from "./TopBar";

interface Props {
  title?: string;
  help?: string;
  back?: { path: string; label: string };
}

export function NotFound({ back, ...words }: Props) {
  const { t } = useWords();
  const { title = t("page.not_found"), help = t("page.not_found.help") } = words;
  useTitle(title);
  return (
    <Page kind="narrow">
      <h1>{title}</h1>
      <p>{help}</p>
      <a class="button primary" href={back?.path ?? "/"}>
        {back?.label ?? t("page.choose_game")}
      </a>
    </Page>
  );
}
