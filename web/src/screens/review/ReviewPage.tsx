import { useState } from "preact/hooks";
import { message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { heldSeats, keyring, NO_KEYS } from "../../shell/keyring";
import { WayBack } from "../../shell/TopBar";
import { atTable, Failure } from "../../transport/request";
import type { Table } from "../../transport/types";
import { ownSeat, useClubOf } from "../club/atTable";
import { lastPlaced } from "../study/ending";
import { type Link, useLink } from "../study/link";
import { Doorstep, Opening } from "../study/Opening";
import { wholeGame } from "../table/links";
import { ReviewBoard } from "./ReviewBoard";

/** The review of a table's game, or else of the one in the address's link. */
export function ReviewPage({ table }: { table: string | null }) {
  const { t } = useWords();
  const title = t("page.review");
  const { key, link, failure } = useLink();
  const [played, setPlayed] = useState<Table | null>(null);
  const back = useClubOf(played);
  const find = table ? () => finishedGame(table, setPlayed) : link && (() => link);
  if (!find) return <Doorstep title={title} failure={failure} />;
  return (
    <WayBack.Provider value={back}>
      <Opening key={key} title={title} find={find}>
        {(opened) => <ReviewBoard {...opened} />}
      </Opening>
    </WayBack.Provider>
  );
}

async function finishedGame(id: string, onFound: (table: Table) => void): Promise<Link> {
  const table = await atTable<Table>("GET", id);
  onFound(table);
  if (table.status !== "over") throw new Failure(409, message("page.review.not_over"));
  const seat = ownSeat(table) ?? lastPlaced(heldSeats(keyring.get()[id] ?? NO_KEYS), table.outcome);
  return { ...(await wholeGame(table)), seat };
}
