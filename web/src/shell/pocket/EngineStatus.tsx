import { useStatus } from "../../transport/status";
import { Button } from "../../ui/Button";
import { useWords } from "../i18n/words";

/** The engine loads behind the page, which can be read meanwhile. */
export function EngineStatus() {
  const { t, say } = useWords();
  const status = useStatus();
  if (status.state === "loading") {
    return (
      <aside class="engine-loading" aria-label={t("page.engine.loading")}>
        <progress value={status.share} aria-label={t("page.engine.loading")} />
        <span>{t("page.engine.loading")}</span>
      </aside>
    );
  }
  if (status.state !== "failed") return null;
  return (
    <aside class="banner engine-failed">
      <p role="alert">{say(status.reason)}</p>
      <Button onClick={() => location.reload()}>{t("page.engine.reload")}</Button>
    </aside>
  );
}
