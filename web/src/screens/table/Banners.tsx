import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { isAbsent } from "./players";
import { agree, comeBack, decline, type Sitting } from "./sitting";
import { GRACE_MS, useLasted } from "./useLasted";
import type { Requests } from "./useRequests";

const NOTICE_MS = 6000;

interface Props {
  sitting: Sitting;
  requests: Requests;
}

/** What needs attention over the board: an offer, an absent player, news, a failed request. */
export function Banners({ sitting, requests }: Props) {
  const { t, name, language } = useWords();
  const { table, held } = sitting;
  const { offer, to_move: toMove } = table;
  const replaced = held.find((seat) => table.stand_ins[seat]);
  const missing = table.seats.flatMap((_, seat) => (isAbsent(table, seat, held) ? name(seat) : []));
  return (
    <>
      <OfferBanner sitting={sitting} requests={requests} />
      {offer?.kind !== "stand_in" && toMove !== null && (
        <Absence
          key={`${table.ply} ${toMove}`}
          sitting={sitting}
          requests={requests}
          seat={toMove}
        />
      )}
      {replaced !== undefined && (
        <div class="banner" role="alert">
          <p>{t("server.notice.stand_in", { seat: replaced })}</p>
          <Button
            look="primary"
            onClick={() => requests.attempt(() => comeBack(sitting, replaced))}
          >
            {t("page.stand_in.back")}
          </Button>
        </div>
      )}
      {table.gathering && missing.length > 0 && (
        <div class="banner" role="status">
          <p>
            {t("page.gathering", {
              names: new Intl.ListFormat(language).format(missing.map(isolated)),
            })}
          </p>
        </div>
      )}
      {table.paused && (
        <div class="banner" role="status">
          <p>{t("page.paused")}</p>
        </div>
      )}
      <News sitting={sitting} />
      {requests.alert && (
        <div class="banner">
          {requests.alert}
          <IconButton icon="close" label={t("page.close")} onClick={requests.dismiss} />
        </div>
      )}
    </>
  );
}

export function OfferBanner({ sitting, requests: { attempt } }: Props) {
  const { t, name, language } = useWords();
  const { table, held } = sitting;
  const { offer } = table;
  if (!offer) return null;
  const asked = offer.waiting.find((seat) => held.includes(seat));
  const names = new Intl.ListFormat(language).format(offer.waiting.map(name).map(isolated));
  const [own] = held;
  const deserted =
    offer.kind === "rematch" && !table.club && !offer.waiting.some((seat) => table.connected[seat]);
  const answer = (word: string, action: () => Promise<unknown>, first = false) => (
    <Button key={word} {...(first && { look: "primary" })} onClick={() => attempt(action)}>
      {t(word)}
    </Button>
  );
  const answers =
    asked !== undefined
      ? [
          answer("page.offer.decline", () => decline(sitting, asked)),
          answer("page.offer.accept", () => agree(sitting, asked, offer), true),
        ]
      : [
          held.includes(offer.by) &&
            answer("page.offer.withdraw", () => decline(sitting, offer.by)),
          held.includes(offer.seat ?? -1) &&
            answer("page.stand_in.here", () => comeBack(sitting, offer.seat ?? -1), true),
          deserted &&
            own !== undefined &&
            answer(
              "page.rematch.without",
              () => agree(sitting, own, { ...offer, without_absent: true }),
              true,
            ),
        ];
  const values = { seat: offer.by, absent: offer.seat ?? 0, count: table.undoes };
  return (
    // A new offer is a new element, so that a press meant for the last cannot answer it.
    <div key={`${offer.kind} ${offer.by}`} class="banner" role="alert">
      <p>
        {t(`page.offer.${offer.kind}`, values)}{" "}
        {asked === undefined && <span class="soft">{t("page.offer.waiting", { names })}</span>}
      </p>
      {answers.some(Boolean) && <div class="row">{answers}</div>}
    </div>
  );
}

function Absence({ sitting: { table, held }, requests, seat }: Props & { seat: number }) {
  const { t } = useWords();
  const [dismissed, setDismissed] = useState(false);
  const away = useLasted(isAbsent(table, seat, held), GRACE_MS);
  const standIn = !dismissed && (away || requests.idle === seat) && requests.standIn(seat);
  const sentence = t(away ? "page.absent" : "page.absent.idle", { seat });
  useAnnouncement(standIn ? sentence : null);
  // No bot may take over a rated game for two, and no clock will end this one.
  if (away && table.club?.rated && table.seats.length === 2 && !table.clock) {
    return (
      <div class="banner" role="status">
        <p>{`${sentence} ${t("page.absent.organiser")}`}</p>
      </div>
    );
  }
  if (!standIn) return null;
  return (
    <div class="banner">
      <p>{sentence}</p>
      <div class="row">
        <Button onClick={standIn}>{t("page.stand_in")}</Button>
        <IconButton icon="close" label={t("page.absent.wait")} onClick={() => setDismissed(true)} />
      </div>
    </div>
  );
}

/** The latest notice, for a few seconds. The move list keeps it. */
function News({ sitting: { table } }: { sitting: Sitting }) {
  const { say } = useWords();
  const notice = table.notices.at(-1);
  const version = notice?.version ?? 0;
  // That a seat may have changed hands is still news to someone who comes back before the next move.
  const fresh =
    notice?.message.key === "server.notice.reissued_in_club" && notice.ply === table.ply;
  const [read, setRead] = useState(fresh ? 0 : version);
  useEffect(() => {
    const timer = setTimeout(() => setRead(version), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [version]);
  useAnnouncement(notice && version > read ? say(notice.message) : null, version);
  if (!notice || version <= read) return null;
  return (
    <div class="banner news">
      <p>{say(notice.message)}</p>
    </div>
  );
}
