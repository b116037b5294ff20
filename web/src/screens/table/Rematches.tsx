import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { carryOver, changeKeys, heldSeats, keyring, keysOf } from "../../shell/keyring";
import { atTable, Failure } from "../../transport/request";
import type { Table } from "../../transport/types";
import { IconButton } from "../../ui/IconButton";
import "./rematches.css";

const POLL_MS = 3000;
/** After that, an offer is looked at once each time that the page is loaded. */
const WATCH_MS = 30 * 60_000;

/** Remembers whether this device has agreed to a rematch that others have yet to answer. */
export function noteRematch({ id, offer, next }: Table): void {
  const keys = keysOf(id);
  const held = heldSeats(keys);
  const awaits = offer?.kind === "rematch" && held.some((seat) => !offer.waiting.includes(seat));
  if (awaits !== Boolean(keys.awaits)) changeKeys(id, () => ({ awaits: awaits ? Date.now() : 0 }));
  if (next) carryOver(id, next);
}

/** Calls someone who has left a finished table, say for its review, to the rematch that he offered. */
export function Rematches({ shown }: { shown: string | null }) {
  const { t } = useWords();
  const [begun, setBegun] = useState<string | null>(null);
  const awaited = Object.entries(keyring.use())
    .flatMap(([id, keys]) => (keys.awaits && id !== shown ? id : []))
    .join();
  useEffect(() => {
    if (!awaited) return;
    const look = async (id: string) => {
      try {
        const table = await atTable<Table>("GET", id);
        if (table.next) setBegun(table.next.id);
        noteRematch(table);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.status === 404) changeKeys(id, () => ({ awaits: 0 }));
      }
    };
    const ids = awaited.split(",");
    const isFresh = (id: string) => Date.now() - (keysOf(id).awaits ?? 0) < WATCH_MS;
    const timer = setInterval(() => ids.filter(isFresh).forEach(look), POLL_MS);
    ids.forEach(look);
    return () => clearInterval(timer);
  }, [awaited]);
  useEffect(() => {
    if (shown === begun) setBegun(null);
  }, [shown, begun]);

  if (!begun) return null;
  return (
    <aside class="banner call">
      <p role="alert">{t("page.rematch.begun")}</p>
      <a class="button primary" href={`/t/${begun}`}>
        {t("page.rematch.go")}
      </a>
      <IconButton icon="close" label={t("page.close")} onClick={() => setBegun(null)} />
    </aside>
  );
}
