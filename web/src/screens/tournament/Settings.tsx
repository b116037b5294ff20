import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { announce } from "../../ui/announce";
import { ConfirmedButton } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Choice, Toggle } from "../../ui/fields";
import { TextForm } from "../../ui/TextForm";
import { useAttempt } from "../../ui/useAttempt";
import type { Tournament } from "./tournament";

const MOST_ROUNDS = 20;

export function RoundsChoice(props: { least: number; value: number; onChange(to: number): void }) {
  const { least, ...controlled } = props;
  const counts = Array.from({ length: MOST_ROUNDS + 1 - least }, (_, more) => least + more);
  return (
    <Choice
      label={useWords().t("page.tournament.rounds")}
      choices={counts.map((count) => [count, `${count}`])}
      {...controlled}
    />
  );
}

export function Settings({ tournament, onClose }: { tournament: Tournament; onClose(): void }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const { club, title, round, closed, send } = tournament;
  const remove = async () => {
    await club.organise("DELETE", tournament.part);
    navigate(`/c/${club.id}/tournaments`);
  };
  return (
    <Dialog title={t("page.tournament.settings")} onClose={onClose}>
      <TextForm
        minor
        label={t("page.club.name")}
        action={t("page.club.rename")}
        initial={title}
        send={(name) => send("PATCH", "", { name }).then(() => announce(t("page.club.saved")))}
      />
      {round > 0 && (
        <Toggle
          label={t("page.tournament.close")}
          help={t("page.tournament.close.help")}
          value={closed}
          onChange={(closed) => attempt(() => send("PATCH", "", { closed }))}
        />
      )}
      {tournament.system === "swiss" && !closed && (
        <RoundsChoice
          least={Math.max(1, round)}
          value={tournament.length}
          onChange={(rounds) => attempt(() => send("PATCH", "", { rounds }))}
        />
      )}
      {alert}
      <ConfirmedButton icon="trash" action={t("page.tournament.delete")} perform={remove}>
        {t("page.tournament.delete.ask", { name: title })}
      </ConfirmedButton>
    </Dialog>
  );
}
