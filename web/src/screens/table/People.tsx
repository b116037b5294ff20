import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { keepSeat } from "../../shell/keyring";
import { atTable } from "../../transport/request";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import { Invitation } from "./Invitation";
import { seatPath, type Taken } from "./keys";
import { isBot } from "./players";
import { SeatRow } from "./SeatRow";
import type { Sitting } from "./sitting";
import type { Requests } from "./useRequests";

interface Props {
  sitting: Sitting;
  requests: Requests;
  onClose(): void;
}

/** Who is at the table, the link for watchers, and the ways to move or recover a seat. */
export function People({ sitting, requests, onClose }: Props) {
  const { t } = useWords();
  const { table, keys, held } = sitting;
  const { attempt, alert } = useAttempt();
  const [shown, setShown] = useState<(Taken & { lost: boolean }) | null>(null);
  const [withHost, setWithHost] = useState(held.length === 1);
  const [doubted, setDoubted] = useState<number | null>(null);

  const reissue = (seat: number) =>
    attempt(async () => {
      setDoubted(null);
      const path = `/seats/${seat}/token`;
      setShown({
        ...(await atTable<Taken>("POST", table.id, path, { token: keys.host })),
        lost: true,
      });
    });

  if (shown && (shown.lost || keys.seats[shown.seat] === shown.token)) {
    return (
      <Dialog title={t("page.seat_link", { seat: shown.seat })} onClose={onClose}>
        <p>{t(shown.lost ? "page.seat_link.lost" : "page.seat_link.own", { seat: shown.seat })}</p>
        {keys.host && !shown.lost && (
          <Toggle
            label={t("page.seat_link.host")}
            help={t("page.seat_link.host.help")}
            value={withHost}
            onChange={setWithHost}
          />
        )}
        <Invitation
          path={seatPath(table.id, shown, withHost && !shown.lost ? keys.host : null)}
          label={t("page.seat_link.label")}
        />
        {shown.lost && (
          <Button
            onClick={() => {
              keepSeat(table.id, shown);
              onClose();
            }}
          >
            {t("page.seat_link.here")}
          </Button>
        )}
      </Dialog>
    );
  }
  if (doubted !== null) {
    return (
      <Dialog title={t("page.reissue")} onClose={onClose}>
        <p>{t("page.reissue.ask", { seat: doubted })}</p>
        <div class="row end">
          <Button onClick={() => setDoubted(null)}>{t("page.cancel")}</Button>
          <Button look="primary" onClick={() => reissue(doubted)}>
            {t("page.reissue.yes")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("page.people")} onClose={onClose}>
      <ol class="seats wrapping">
        {table.seats.map((occupant, seat) => {
          const token = keys.seats[seat];
          const standIn = requests.standIn(seat);
          return (
            <SeatRow key={seat} sitting={sitting} seat={seat}>
              {token && !POCKET && !table.club && (
                <Button onClick={() => setShown({ seat, token, lost: false })}>
                  {t("page.seat_link.move")}
                </Button>
              )}
              {standIn && <Button onClick={standIn}>{t("page.stand_in")}</Button>}
              {keys.host && !token && !isBot(occupant) && (
                <Button onClick={() => setDoubted(seat)}>{t("page.reissue")}</Button>
              )}
            </SeatRow>
          );
        })}
      </ol>
      {alert}
      {POCKET ? <p class="soft">{t("page.needs_server")}</p> : <Watching sitting={sitting} />}
    </Dialog>
  );
}

function Watching({ sitting: { table, held } }: { sitting: Sitting }) {
  const { t } = useWords();
  return (
    <>
      <h3>{t("page.invite.watch")}</h3>
      <p class="soft">{t("page.invite.watch.help")}</p>
      <Invitation path={`/t/${table.id}`} label={t("page.invite.link")} />
      {held.length > 0 && (
        <a class="button" href={`/t/${table.id}/screen`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {t("page.invite.screen")}
        </a>
      )}
    </>
  );
}
