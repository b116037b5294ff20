import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { changeSettings, settings } from "../../shell/settings";
import { persist } from "../../transport/request";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextForm } from "../../ui/TextForm";
import { checkMembership, claim, membershipOf, returnByCode } from "./membership";
import { Card } from "./parts";
import { type Club, followed } from "./session";

export function Join({ club }: { club: Club }) {
  const { t } = useWords();
  const { refused } = followed.use();
  const open = club.room.open || club.organiser;
  const join = async (name: string) => {
    await checkMembership(club.id);
    const { member: known, organiser } = membershipOf(club.id);
    const member = known ?? (await claim(club.id, "/members", organiser, { name }));
    changeSettings({ name: name.trim() });
    // So that his own link and code bring his role with him.
    if (organiser)
      await persist(() => club.organise("PATCH", `/members/${member}`, { organiser: true }));
  };
  return (
    <Card
      title={t(club.organiser ? "page.club.join.organiser" : "page.club.join.title")}
      kind="club-join"
    >
      {refused && (
        <p class="note" role="alert">
          {t("page.club.refused")}
        </p>
      )}
      {open ? (
        <TextForm
          label={t("page.sit.name")}
          action={t("page.club.join")}
          initial={refused ? "" : settings.get().name}
          autocomplete="given-name"
          send={join}
        />
      ) : (
        <p>{t("clubs.door_closed")}</p>
      )}
      <CodeButton club={club.id} />
    </Card>
  );
}

/** `club` is the one on screen, if any. The code itself says which club it is for. */
export function CodeButton({ club, ...look }: { club?: string; look?: "quiet" }) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const send = async (code: string) => {
    const id = await returnByCode(code);
    if (id !== club) navigate(`/c/${id}`);
  };
  return (
    <>
      <Button icon="key" {...look} onClick={() => setOpen(true)}>
        {t("page.club.return")}
      </Button>
      {open && (
        <Dialog title={t("page.club.return")} onClose={() => setOpen(false)}>
          <TextForm
            label={t("page.club.code.yours")}
            action={t("page.club.return.go")}
            send={send}
          />
          <p class="soft">{t("page.club.return.help")}</p>
        </Dialog>
      )}
    </>
  );
}
