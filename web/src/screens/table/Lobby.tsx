import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { changeSettings, settings } from "../../shell/settings";
import { useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { atTable } from "../../transport/request";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { IconButton } from "../../ui/IconButton";
import { TextForm } from "../../ui/TextForm";
import { useAttempt } from "../../ui/useAttempt";
import { Announcer } from "./Announcer";
import { Invitation } from "./Invitation";
import { rename, sitDown } from "./keys";
import { botsOf, kindName } from "./players";
import { SeatRow } from "./SeatRow";
import type { Sitting } from "./sitting";
import { RulesButton, Terms } from "./Terms";
import { GRACE_MS, useLasted } from "./useLasted";

interface Props {
  sitting: Sitting;
  screen: boolean;
  banners: ComponentChildren;
}

export function Lobby({ sitting, screen, banners }: Props) {
  const { t } = useWords();
  const { game, table, keys, held } = sitting;
  const { attempt, alert } = useAttempt();
  const count = table.seats.filter((seat) => seat.name === null).length;
  const guest = held.length === 0 && !keys.host && !screen;
  useTitle(t("page.waiting"));

  const [renamed, setRenamed] = useState<number | null>(null);
  const renamedToken = keys.seats[renamed ?? -1];
  const hostless = useLasted(table.host_away && !keys.host && held.length > 0, GRACE_MS);
  const assign = (seat: number, kind: string) => {
    const token = keys.host ?? keys.seats[seat] ?? keys.seats[held[0] ?? -1];
    attempt(() => atTable("PUT", table.id, `/seats/${seat}`, { token, body: { kind } }));
  };
  const sit = (
    <NameForm
      initial={settings.get().name}
      action="page.sit"
      send={(name) => sitDown(table.id, name)}
    >
      <p class="soft">{t("page.sit.watch")}</p>
    </NameForm>
  );

  return (
    <Page kind="waiting">
      <header>
        <h1>{t(`${game.name}.title`)}</h1>
        <p role="status">{t("page.waiting.for", { count })}</p>
        <Terms sitting={sitting} />
        <RulesButton sitting={sitting} />
      </header>
      {banners}
      {guest && sit}
      {renamedToken && (
        <NameForm
          key={renamed}
          initial={table.seats[renamed ?? -1]?.name ?? ""}
          action="page.sit.rename.done"
          send={(name) => rename(table.id, renamedToken, name).then(() => setRenamed(null))}
        />
      )}
      {POCKET && <p class="note">{t("page.needs_server")}</p>}
      {!POCKET && !guest && (
        <section class="card padded">
          <h2>{t("page.invite")}</h2>
          <p class="soft">{t("page.invite.help")}</p>
          <Invitation path={`/t/${table.id}`} label={t("page.invite.link")} />
        </section>
      )}
      <section class="card padded">
        <h2>{t("page.people")}</h2>
        {hostless && (
          <p class="note" role="status">
            {t("page.waiting.hostless")}
          </p>
        )}
        <ol class="seats">
          {table.seats.map(({ name }, seat) => (
            <SeatRow key={seat} sitting={sitting} seat={seat}>
              {(keys.host || hostless) && name === null && (
                <Select
                  aria-label={t("page.seat.fill.label", { number: seat + 1 })}
                  value=""
                  choices={[
                    ["", t("page.seat.fill")],
                    ...botsOf(game).map((kind) => [kind, kindName(kind, t)] as const),
                  ]}
                  onChange={(level) => assign(seat, level)}
                />
              )}
              {keys.host && name !== null && !held.includes(seat) && (
                <Button onClick={() => assign(seat, "human")}>{t("page.seat.release")}</Button>
              )}
              {held.includes(seat) && (
                <>
                  <IconButton
                    icon="pencil"
                    label={t("page.sit.rename")}
                    onClick={() => setRenamed(seat)}
                  />
                  <Button onClick={() => assign(seat, "human")}>{t("page.sit.leave")}</Button>
                </>
              )}
            </SeatRow>
          ))}
        </ol>
        {alert}
        {keys.host && (POCKET || held.length === 0) && !screen && (
          <details>
            <summary>{t("page.sit.here")}</summary>
            {sit}
          </details>
        )}
      </section>
      <Announcer />
    </Page>
  );
}

interface NameFormProps {
  initial: string;
  /** The catalogue key of its button. */
  action: string;
  send(name: string): Promise<void>;
  children?: ComponentChildren;
}

function NameForm({ initial, action, send, children }: NameFormProps) {
  const { t } = useWords();
  const sit = (name: string) => send(name).then(() => changeSettings({ name: name.trim() }));
  return (
    <div class="card padded sit">
      <TextForm
        label={t("page.sit.name")}
        action={t(action)}
        initial={initial}
        autocomplete="given-name"
        send={sit}
      />
      {children}
    </div>
  );
}
