import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Failure } from "../../transport/request";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import type { Editor } from "./contract";
import { judgeWork, readText, viewOf } from "./judge";
import type { Work } from "./useDraft";

interface Props {
  game: Game;
  editor: Editor<unknown, unknown>;
  work: Work;
  onRead(work: Work): void;
  onClose(): void;
}

/** The position as JSON, to copy or to replace. */
export function TextDialog({ game, editor, work, onRead, onClose }: Props) {
  const { t } = useWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [own, setOwn] = useState<{ position: object; view: object | null }>();
  const [whole, setWhole] = useState(false);
  const [typed, setTyped] = useState<string | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const { attempt, busy, alert } = useAttempt();
  useEffect(() => {
    judgeWork(game, editor, work)
      .then(async ({ position, guessed, viewer }) => {
        if (position) setOwn({ position, view: guessed ? await viewOf(position, viewer) : null });
      })
      .catch((error) => {
        if (!(error instanceof Failure)) throw error; // An unfinished draft leaves the field empty.
      });
  }, []);

  const text = typed ?? (own ? JSON.stringify((!whole && own.view) || own.position) : "");
  const copy = async () => {
    field.current?.select();
    // Over plain HTTP there is no clipboard interface, and elsewhere it may be refused.
    const done = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (done || document.execCommand("copy")) setCopied(text);
  };
  const read = async () => {
    onRead(await readText(game, editor, text));
    onClose();
  };
  return (
    <Dialog title={t("page.real.text")} onClose={onClose}>
      <p class="soft">{t("page.real.text.help")}</p>
      <textarea
        ref={field}
        class="input real-text"
        aria-label={t("page.real.text.field")}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {own?.view && typed === null && (
        <Toggle label={t("page.real.text.whole")} value={whole} onChange={setWhole} />
      )}
      {alert}
      <div class="row end">
        <Button icon={copied === text ? "check" : "copy"} disabled={!text} onClick={copy}>
          {t(copied === text ? "page.invite.copied" : "page.invite.copy")}
        </Button>
        <Button look="primary" disabled={!typed} onClick={() => busy || attempt(read)}>
          {t("page.real.text.read")}
        </Button>
      </div>
    </Dialog>
  );
}
