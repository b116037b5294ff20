/** A member's short code and private link. They show only when asked for, as a screen may be shared. */
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useAttempt } from "../../ui/useAttempt";
import { Invitation } from "../table/Invitation";
import { checkCode, keep, privatePath } from "./membership";
import type { Club } from "./session";

function Keys({ club, code, token }: { club: Club; code: string | null; token: string }) {
  const { t } = useWords();
  return (
    <>
      {code && (
        <p class="short-code">
          <span class="soft">{t("page.club.code")}</span> <strong>{code}</strong>
        </p>
      )}
      <Invitation path={privatePath(club.id, token)} label={t("page.club.private_link")} />
    </>
  );
}

export function OwnKeysButton({ club }: { club: Club }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="key" onClick={() => setOpen(true)}>
        {useWords().t("page.club.keys")}
      </Button>
      {open && <OwnKeys club={club} onClose={() => setOpen(false)} />}
    </>
  );
}

export function OwnKeys({ club, onClose }: { club: Club; onClose(): void }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const { code, token } = club.held;
  useLoaded(club.id, () => checkCode(club.id));
  if (!token) return null;
  const close = () => {
    onClose();
    keep(club.id, { told: true });
  };
  const renew = async () => keep(club.id, await club.ask<Schemas["ShortCode"]>("POST", "/code"));
  return (
    <Dialog title={t("page.club.keys")} onClose={close}>
      <p>{t("page.club.keys.help")}</p>
      {!code && (
        <>
          <p class="soft">{t("page.club.code.unknown")}</p>
          <Button disabled={busy} onClick={() => attempt(renew)}>
            {t("page.club.code.new")}
          </Button>
        </>
      )}
      {alert}
      <Keys {...{ club, code, token }} />
    </Dialog>
  );
}

/** For the organiser to pass on. */
export function IssuedKeys(props: { club: Club; issued: Schemas["Joined"]; onClose(): void }) {
  const { t } = useWords();
  const { club, issued, onClose } = props;
  const name = club.name(issued.member);
  return (
    <Dialog title={t("page.club.issued", { name })} onClose={onClose}>
      <p>{t("page.club.issued.help", { name })}</p>
      <Keys club={club} {...issued} />
    </Dialog>
  );
}
