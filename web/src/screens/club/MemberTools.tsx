import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { drawToken } from "../../shell/keyring";
import { persist } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { announce } from "../../ui/announce";
import { ConfirmedButton } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/fields";
import { TextForm } from "../../ui/TextForm";
import { useAttempt } from "../../ui/useAttempt";
import { IssuedKeys } from "./Keys";
import type { Club } from "./session";

/** What an organiser can do about one member. His own link and his leaving are on his own page. */
export function MemberTools({
  club,
  member,
  onClose,
}: {
  club: Club;
  member: string;
  onClose(): void;
}) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [issued, setIssued] = useState<Schemas["Joined"] | null>(null);
  const found = club.member(member);
  if (!found || !club.organiser) return null;
  if (issued) return <IssuedKeys {...{ club, issued, onClose }} />;
  const { name } = found;
  const part = `/members/${member}`;
  const own = found === club.me;
  const rename = async (name: string) => {
    await club.organise("PATCH", part, { name });
    announce(t("page.club.saved"));
    onClose();
  };
  const reissue = async () => {
    const body = { token: drawToken() };
    setIssued(await persist(() => club.organise<Schemas["Joined"]>("POST", `${part}/token`, body)));
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <TextForm
        minor
        label={t("page.club.name")}
        action={t("page.club.rename")}
        initial={name}
        send={rename}
      />
      {!own && (
        <>
          <Toggle
            label={t("page.club.organiser")}
            help={t("page.club.organiser.help")}
            value={found.organiser}
            onChange={(organiser) => attempt(() => club.organise("PATCH", part, { organiser }))}
          />
          {alert}
          <ConfirmedButton icon="key" action={t("page.club.reissue")} perform={reissue}>
            {t("page.club.reissue.ask", { name })}
          </ConfirmedButton>
          <ConfirmedButton
            icon="trash"
            action={t("page.club.remove")}
            perform={() => club.organise("DELETE", part).then(onClose)}
          >
            {t("page.club.remove.ask", { name })}
          </ConfirmedButton>
        </>
      )}
    </Dialog>
  );
}
