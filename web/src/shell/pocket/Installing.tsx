import { useState } from "preact/hooks";
import { useStatus } from "../../transport/status";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useWords } from "../i18n/words";
import { installed, installPrompt, keeping, update } from "./offline";

/** Whether the site works offline, and the way to install or update it. It is shown between games. */
export function Installing() {
  const { t } = useWords();
  const state = keeping.use();
  const loading = useStatus().state === "loading" && state === "fetching";
  const offered = !installed.use() && state === "ready";
  const outdated = state === "update" || state === "other_tabs";
  const [explaining, setExplaining] = useState(false);
  const install = () => {
    const own = installPrompt.get();
    installPrompt.set(null); // It works once.
    if (own) own.prompt();
    else setExplaining(true);
  };
  return (
    <div class={`installing ${state === "ready" ? "offline-ready" : ""}`}>
      {state === "ready" && <Icon name="check" />}
      <p role="status">{t(loading ? "page.engine.loading" : `page.offline.${state}`)}</p>
      {offered && (
        <Button icon="save" onClick={install}>
          {t("page.install")}
        </Button>
      )}
      {outdated && <Button onClick={update}>{t("page.offline.update.now")}</Button>}
      {state === "failed" && (
        <Button onClick={() => location.reload()}>{t("page.engine.reload")}</Button>
      )}
      {explaining && (
        <Dialog title={t("page.install.title")} onClose={() => setExplaining(false)}>
          <h3>{t("page.install.apple")}</h3>
          <p>{t("page.install.apple.how")}</p>
          <p class="soft">{t("page.install.apple.apart")}</p>
          <h3>{t("page.install.other")}</h3>
          <p>{t("page.install.other.how")}</p>
        </Dialog>
      )}
    </div>
  );
}
