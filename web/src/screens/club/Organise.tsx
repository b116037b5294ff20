import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { drawToken } from "../../shell/keyring";
import { navigate } from "../../shell/router";
import { persist } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { ConfirmedButton } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { saveFile } from "../../ui/download";
import { Toggle } from "../../ui/fields";
import { TextForm } from "../../ui/TextForm";
import { useAttempt } from "../../ui/useAttempt";
import { today } from "../puzzles/notebook";
import { Invitation } from "../table/Invitation";
import { Frame } from "./Frame";
import { IssuedKeys } from "./Keys";
import { BACKUP_MS, forgetClub, keep, privatePath } from "./membership";
import { Card } from "./parts";
import type { Club } from "./session";

export function Organise({ club }: { club: Club }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [issued, setIssued] = useState<Schemas["Joined"] | null>(null);
  const add = async (name: string) => {
    const body = { name, token: drawToken() };
    setIssued(await persist(() => club.organise<Schemas["Joined"]>("POST", "/members", body)));
  };
  const remove = async () => {
    await club.organise("DELETE", "");
    forgetClub(club.id);
    navigate("/");
  };
  return (
    <Frame club={club} tab="organise" title={t("page.club.tab.organise")}>
      <div class="club-columns even">
        <div>
          <Card title={t("page.club.club")}>
            <NameClub club={club} />
            <Toggle
              label={t("page.club.door")}
              help={t("page.club.door.help")}
              value={club.room.open}
              onChange={(open) => attempt(() => club.organise("PATCH", "", { open }))}
            />
            {alert}
          </Card>
          <Card title={t("page.club.tab.members")}>
            <TextForm minor label={t("page.club.add")} action={t("page.club.add.go")} send={add} />
            <p class="soft">{t("page.club.add.help")}</p>
            <a class="button" href={`/c/${club.id}/members`}>
              {t("page.club.manage.all")}
            </a>
          </Card>
        </div>
        <div>
          <Backup club={club} />
          <OrganiserLink club={club} />
          <Card title={t("page.club.delete")}>
            <p class="soft">{t("page.club.delete.help")}</p>
            <ConfirmedButton icon="trash" action={t("page.club.delete")} perform={remove}>
              {t("page.club.delete.ask", { name: club.room.name })}
            </ConfirmedButton>
          </Card>
        </div>
      </div>
      {issued && <IssuedKeys club={club} issued={issued} onClose={() => setIssued(null)} />}
    </Frame>
  );
}

export function NameClub({ club }: { club: Club }) {
  const { t } = useWords();
  return (
    <TextForm
      minor
      label={t("page.club.own_name")}
      action={t("page.club.rename")}
      initial={club.room.name}
      send={(name) =>
        club.organise("PATCH", "", { name }).then(() => announce(t("page.club.saved")))
      }
    />
  );
}

function Backup({ club }: { club: Club }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const download = async () => {
    const extras = { download: true, patienceMs: BACKUP_MS };
    const file = await club.organise<Blob>("GET", "/backup", undefined, extras);
    saveFile(`omino-club-${club.id}-${today()}.jsonl.gz`, file);
  };
  return (
    <Card title={t("page.club.backup")}>
      <p class="soft">{t("page.club.backup.help")}</p>
      <Button icon="save" disabled={busy} onClick={() => attempt(download)}>
        {t("page.club.backup.go")}
      </Button>
      {alert}
    </Card>
  );
}

function OrganiserLink({ club }: { club: Club }) {
  const { t } = useWords();
  const [shown, setShown] = useState(false);
  const { organiser } = club.held;
  const replace = async () => {
    const token = drawToken();
    await persist(() => club.organise("POST", "/organiser", { token }));
    keep(club.id, { organiser: token });
  };
  const title = t("page.club.organiser_link");
  return (
    <Card title={title}>
      <p class="soft">{t("page.club.organiser_link.help")}</p>
      <div class="club-actions">
        {organiser && (
          <Button icon="key" onClick={() => setShown(true)}>
            {t("page.club.organiser_link.show")}
          </Button>
        )}
        <ConfirmedButton
          icon="rotate"
          action={t("page.club.organiser_link.replace")}
          perform={replace}
        >
          {t("page.club.organiser_link.ask")}
        </ConfirmedButton>
      </div>
      {shown && organiser && (
        <Dialog title={title} onClose={() => setShown(false)}>
          <p>{t("page.club.organiser_link.help")}</p>
          <Invitation path={privatePath(club.id, organiser)} label={title} />
        </Dialog>
      )}
    </Card>
  );
}
