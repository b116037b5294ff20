import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LinkDialog } from "../study/LinkDialog";
import { linkTo } from "../study/link";
import { QrCode, useAddress } from "./Invitation";
import { keepsSecrets, presentLink } from "./links";
import { MoveList } from "./MoveList";
import { People } from "./People";
import { hasGuests } from "./players";
import type { Sitting } from "./sitting";
import { Terms } from "./Terms";
import type { Requests } from "./useRequests";

interface Props {
  sitting: Sitting;
  requests: Requests;
  /** Called once something has been asked for, so that a panel that hides the board can close. */
  onDone(): void;
}

/** The move list and the table's buttons. */
export function Panel({ sitting, requests, onDone }: Props) {
  const { t } = useWords();
  const { table, held } = sitting;
  const [open, setOpen] = useState<"resign" | "people" | null>(null);
  const [link, setLink] = useState<string | null>(null);
  const { url } = useAddress(`/t/${table.id}`);
  const close = () => setOpen(null);
  const share = () =>
    requests.attempt(async () => setLink(linkTo("analysis", await presentLink(sitting, t))));
  const ask = (request: (() => void) | null) => ({
    disabled: !request,
    onClick() {
      request?.();
      close();
      onDone();
    },
  });
  // Each forfeit ranks above those before it.
  const rank = table.forfeits.filter((forfeit) => !forfeit).length;
  const fate =
    table.seats.length === 2 ? "loses" : rank === table.seats.length ? "ranks_last" : "ranks";
  const stake = (seat: number) => t(`page.resign.${fate}`, { seat, count: rank });
  return (
    <div class="panel">
      <Terms sitting={sitting} />
      <MoveList sitting={sitting} />
      {!POCKET && held.length === 0 && hasGuests(table, held) && (
        <figure class="watch-code">
          <QrCode text={url} />
          <figcaption class="soft">{t("page.invite.scan")}</figcaption>
        </figure>
      )}
      <div class="panel-actions">
        {requests.offered.takeBack && (
          <Button icon="undo" {...ask(requests.takeBack)}>
            {t("page.take_back")}
          </Button>
        )}
        {requests.offered.draw && (
          <Button icon="draw" {...ask(requests.draw)}>
            {t("page.draw")}
          </Button>
        )}
        {requests.contenders.length > 0 && (
          <Button icon="flag" onClick={() => setOpen("resign")}>
            {t("page.resign")}
          </Button>
        )}
        <Button icon="people" onClick={() => setOpen("people")}>
          {t("page.people.button")}
        </Button>
      </div>
      <div class="panel-links">
        <Button icon="link" onClick={share}>
          {t("page.study.link")}
        </Button>
        {table.status === "over" && table.ply > 0 && (
          <a class="button" href={`/t/${table.id}/review`}>
            <Icon name="graph" />
            {t("page.review.go")}
          </a>
        )}
      </div>
      {link && (
        <LinkDialog path={link} onClose={() => setLink(null)}>
          {t(keepsSecrets(sitting) ? "page.study.link.view" : "page.study.link.line")}
        </LinkDialog>
      )}
      {open === "people" && <People sitting={sitting} requests={requests} onClose={close} />}
      {open === "resign" && (
        <Dialog title={t("page.resign.ask")} onClose={close}>
          {requests.contenders.length === 1 && <p>{stake(requests.contenders[0] ?? 0)}</p>}
          {requests.contenders.length > 1 && <p>{t("page.resign.who")}</p>}
          <div class="panel-actions">
            <Button onClick={close}>{t("page.resign.no")}</Button>
            {requests.contenders.map((seat, _, all) => (
              <Button key={seat} icon="flag" look="danger" {...ask(() => requests.resign(seat))}>
                {t(all.length > 1 ? "page.resign.named" : "page.resign", { seat })}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
