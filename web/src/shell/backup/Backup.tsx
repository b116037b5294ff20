import "./backup.css";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useAttempt } from "../../ui/useAttempt";
import type { Message } from "../i18n/format";
import { useWords } from "../i18n/words";
import { exportEverything, importEverything } from "./transfer";

export function Backup() {
  const { t, say } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const [share, setShare] = useState(0);
  const [problems, setProblems] = useState<Message[] | null>(null);
  const run = (work: () => Promise<void>) => {
    setShare(0);
    setProblems(null);
    attempt(work);
  };
  return (
    <section class="backup">
      <h3>{t("page.backup")}</h3>
      <p class="soft">{t("page.backup.help")}</p>
      <div class="row">
        <Button icon="save" disabled={busy} onClick={() => run(exportEverything)}>
          {t("page.backup.export")}
        </Button>
        <FileButton
          disabled={busy}
          onChoose={(file) => run(() => importEverything(file, setShare).then(setProblems))}
        >
          {t("page.backup.import")}
        </FileButton>
      </div>
      <div ref={(news) => void ((alert || problems) && news?.scrollIntoView({ block: "nearest" }))}>
        {busy && <progress value={share} aria-label={t("page.backup")} />}
        {alert}
        {problems && (
          <p class="note" role="status">
            {[
              ...problems.map(say),
              t(problems.length ? "page.backup.rest" : "page.backup.done"),
            ].join(" ")}
          </p>
        )}
      </div>
    </section>
  );
}
