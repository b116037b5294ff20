/** Calls a player back to the table: the tab's title, and sounds. */
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useTitle } from "../../shell/site";
import { playSound } from "../../shell/sound";
import type { Sitting } from "./sitting";
import { heldMover } from "./useHotSeat";

export function useAlerts({ game, table, held }: Sitting): void {
  const { t } = useWords();
  const { ply, status } = table;
  const yours = heldMover(table, held) !== null;
  const title = t(`${game.name}.title`);
  useTitle(yours ? `● ${t("page.title.your_turn")} · ${title}` : title);

  const before = useRef({ ply, status, yours: yours && ply > 0 });
  useEffect(() => {
    const was = before.current;
    before.current = { ply, status, yours };
    if (status === "over" && was.status !== "over") playSound("end");
    else if (yours && !was.yours) playSound("turn");
    else if (ply > was.ply) playSound("move");
  }, [ply, status, yours]);
}
