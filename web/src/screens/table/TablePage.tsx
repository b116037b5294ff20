import { useEffect, useMemo, useRef } from "preact/hooks";
import { Seating } from "../../board/seating";
import { Offline } from "../../board/useMove";
import { useWords } from "../../shell/i18n/words";
import { heldSeats, useKeys } from "../../shell/keyring";
import { NotFound } from "../../shell/NotFound";
import { useSite } from "../../shell/site";
import { Page, WayBack } from "../../shell/TopBar";
import type { Link } from "../../transport/contract";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { useAttempt } from "../../ui/useAttempt";
import { useClubOf } from "../club/atTable";
import { CalledOff } from "../club/parts";
import { followSeatLink } from "./keys";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { playersOf } from "./players";
import { Standing } from "./Standing";
import { useHotSeat } from "./useHotSeat";
import { useLiveTable } from "./useLiveTable";

/** With `screen`, the table is shown for all to see, whatever seats this device holds. */
export function TablePage({ id, screen }: { id: string; screen: boolean }) {
  const { t } = useWords();
  const owned = useKeys(id);
  const keys = useMemo(() => (screen ? { ...owned, seats: {} } : owned), [owned, screen]);
  const held = useMemo(() => heldSeats(keys), [keys]);
  const hotSeat = useHotSeat(held);
  const { snapshot, seat, link, receive, play } = useLiveTable(id, keys, hotSeat.chooseSeat);
  const offline = link !== "up";
  const game = useSite().games.find((candidate) => candidate.name === snapshot?.table.game);
  const players = useMemo(
    () => (snapshot ? playersOf(snapshot.table, snapshot.at, offline, held, t) : []),
    [snapshot, offline, held, t],
  );
  // The last holder's hand goes at once, whether or not the server can be reached.
  const shown = snapshot?.table.seat ?? null;
  const veiled = Boolean(game?.has_secrets) && shown !== null && shown !== seat;
  const claim = useSeatLink(id);
  const back = useClubOf(snapshot?.table ?? null, screen);

  const club = snapshot?.table.club;
  if (link === "gone" && club) return <CalledOff club={club.id} word="page.club.called_off" />;
  if (link === "gone" || (snapshot && !game)) return <NotFound />;
  if (!snapshot || !game) {
    return (
      <Page kind="narrow">
        <LinkBanner link={link} />
      </Page>
    );
  }
  const table = veiled
    ? { ...snapshot.table, seat: null, legal_moves: [], may_offer: [] }
    : snapshot.table;
  const sitting = { game, table, log: snapshot.log, keys, held, receive, play };
  const seating = { players, seat: table.seat, toMove: table.to_move, shared: held.length > 1 };
  const banners = (
    <>
      <LinkBanner link={link} />
      {!screen && <Standing sitting={sitting} />}
      {claim.alert && (
        <div class="banner">
          {claim.alert}
          <Button onClick={claim.dismiss}>{t("page.close")}</Button>
        </div>
      )}
    </>
  );
  return (
    <Seating.Provider value={{ ...seating, idle: "" }}>
      {table.status === "waiting" ? (
        <Lobby sitting={sitting} screen={screen} banners={banners} />
      ) : (
        <Offline.Provider value={offline}>
          <WayBack.Provider value={back}>
            <Playing {...{ sitting, screen, banners, hotSeat, veiled }} />
          </WayBack.Provider>
        </Offline.Provider>
      )}
    </Seating.Provider>
  );
}

function useSeatLink(id: string) {
  const claim = useAttempt();
  useEffect(() => {
    const follow = () => claim.attempt(() => followSeatLink(id));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [id]);
  return claim;
}

export function LinkBanner({ link }: { link: Link }) {
  const { t } = useWords();
  const lost = link === "down" || link === "crowded";
  const missed = useRef(false);
  useEffect(() => {
    if (link === "up" && missed.current) announce(t("page.link.back"));
    missed.current = lost || (missed.current && link !== "up");
  }, [link]);
  if (!lost) return null;
  return (
    <div class="banner link-banner" role="alert">
      <p>{t(`page.link.${link}`)}</p>
    </div>
  );
}
