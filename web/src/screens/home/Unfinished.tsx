import { useWords } from "../../shell/i18n/words";
import {
  carryOver,
  changeKeys,
  heldSeats,
  type Keys,
  keyring,
  stopOffering,
} from "../../shell/keyring";
import { useSite } from "../../shell/site";
import { atTable, Failure } from "../../transport/request";
import type { Table } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { IconButton } from "../../ui/IconButton";
import { useUndo } from "../../ui/useUndo";
import { keepGame } from "../archive/archive";
import { seatNames } from "../table/players";
import { timeLeft } from "../table/Terms";

/** The games that this device has a part in, and that are still to be finished. */
export function Unfinished() {
  const { t } = useWords();
  const offered = Object.entries(keyring.use())
    .filter(([, keys]) => keys.offered)
    .sort(([, a], [, b]) => b.joined - a.joined);
  const undo = useUndo();
  const remove = (id: string) => {
    stopOffering(id);
    undo.offer(t("page.game_removed"), () => changeKeys(id, () => ({ offered: true })));
  };
  return (
    <>
      {offered.length > 0 && (
        <section class="unfinished">
          <h2>{t("page.unfinished")}</h2>
          <ul>
            {offered.map(([id, keys]) => (
              <Resume key={id} id={id} keys={keys} onRemove={() => remove(id)} />
            ))}
          </ul>
        </section>
      )}
      {undo.bar}
    </>
  );
}

function Resume({ id, keys, onRemove }: { id: string; keys: Keys; onRemove(): void }) {
  const { t, language } = useWords();
  const table = useLoaded(id, () => loadUnlessOver(id));
  const game = useSite().games.find((candidate) => candidate.name === table?.game);
  // With no server it comes only after the engine, and must not then push the page down.
  if (!game && !POCKET) return null;
  const yours = table?.status === "playing" && heldSeats(keys).includes(table.to_move ?? -1);
  const day = new Date(keys.joined).toLocaleDateString(language, { day: "numeric", month: "long" });
  return (
    <li class="card resume">
      <a href={`/t/${id}`}>
        <span class="cover felt">{game && <game.Cover />}</span>
        <span class="resume-text">
          <strong>{t(game ? `${game.name}.title` : "page.unfinished.game")}</strong>
          <span class="soft">{table ? seatNames(table, t).join(", ") : "…"}</span>
          <span class="soft">
            {yours && <b class="your-turn">{t("page.title.your_turn")} · </b>}
            {table?.status === "waiting" ? t("page.waiting") : (timeLeft(table, t) ?? day)}
          </span>
        </span>
      </a>
      <IconButton icon="close" label={t("page.unfinished.hide")} onClick={onRemove} />
    </li>
  );
}

async function loadUnlessOver(id: string): Promise<Table | null> {
  try {
    const table = await atTable<Table>("GET", id);
    if (table.status !== "over") return table;
    await keepGame(table);
    if (table.next) carryOver(id, table.next);
  } catch (error) {
    if (!(error instanceof Failure && error.status === 404)) throw error;
  }
  stopOffering(id);
  return null;
}
