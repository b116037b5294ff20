import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";
import { useAttempt } from "./useAttempt";

interface Props {
  /** The dialog's title, and the words on the button that does it. */
  action: string;
  /** What will follow. */
  children: ComponentChildren;
  perform(): Promise<unknown>;
}

/** Asks before what cannot be undone. It stays open, with the reason, if that is refused. */
export function Confirm({ action, children, perform, onClose }: Props & { onClose(): void }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  return (
    <Dialog title={action} onClose={onClose}>
      <p>{children}</p>
      {alert}
      <div class="row end">
        <Button onClick={onClose}>{t("page.cancel")}</Button>
        <Button
          look="danger"
          disabled={busy}
          onClick={() => attempt(() => perform().then(onClose))}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

export function ConfirmedButton({ icon, ...asked }: Props & { icon: IconName }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={icon} onClick={() => setOpen(true)}>
        {asked.action}
      </Button>
      {open && <Confirm {...asked} onClose={() => setOpen(false)} />}
    </>
  );
}
