import "./words.css";
import { createPortal } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { announce, useAnnouncement } from "../ui/announce";
import { Icon } from "../ui/Icon";
import { useShortcuts } from "../ui/shortcuts";
import type { BoardProps, Effect } from "./contract";
import { MoveDialog } from "./MoveDialog";
import { momentOf } from "./moment";
import type { Narrator } from "./narrator";
import { Seating } from "./seating";
import { useArrivals } from "./useArrivals";

export interface Narrated<E extends Effect> {
  table: BoardProps<unknown, E>;
  narrator: Narrator<E>;
}

/** A board's other face: its news and its position for a screen reader, and a button to type moves. */
export function InWords<E extends Effect>({ table, narrator }: Narrated<E>) {
  const { t } = useWords();
  const { idle } = useContext(Seating);
  const [open, setOpen] = useState<"moves" | "keys" | null>(null);
  const advice = useAdvice({ table, narrator });
  const acting = Object.keys(table.moves).length > 0;
  const summary = [...narrator.summary(), ...advice];
  const rows = useMemo(narrator.rows, [momentOf(table), t]);
  useNews({ table, narrator });
  useAnnouncement(advice.join(" "));
  useShortcuts({
    m: () => setOpen("moves"),
    "?": () => setOpen("keys"),
    s: () => announce([acting ? t("page.words.your_move") : idle, ...summary].join(" ")),
  });

  return (
    <>
      <button
        type="button"
        class="icon-button in-words"
        aria-label={t("page.words.open")}
        title={t("page.words.open")}
        aria-haspopup="dialog"
        onClick={() => setOpen("moves")}
      >
        <Icon name="keyboard" />
      </button>
      <section class="unseen" aria-label={t("page.words.position")}>
        <ul>
          {[...summary, ...rows].map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
        </ul>
      </section>
      {open &&
        createPortal(
          <MoveDialog
            {...{ table, narrator }}
            help={open === "keys"}
            onClose={() => setOpen(null)}
          />,
          document.body,
        )}
    </>
  );
}

function useAdvice<E extends Effect>({ table: { advice }, narrator }: Narrated<E>): string[] {
  const { t } = useWords();
  if (advice?.move) return [t("page.words.advice.move", { move: narrator.offer(advice.move, []) })];
  const places = advice?.marks.map(narrator.mark).join(t("page.words.separator"));
  return places ? [t("page.words.advice.marks", { places })] : [];
}

function useNews<E extends Effect>({ table: { log, seat }, narrator }: Narrated<E>): void {
  const { t } = useWords();
  const arrivals = useArrivals(log, seat);
  const length = useRef(log.length);
  useLayoutEffect(() => {
    if (log.length !== length.current + arrivals.length) {
      announce(t("page.words.jumped", { count: log.length }));
    }
    length.current = log.length;
    for (const played of arrivals) announce(narrator.report(played));
  }, [arrivals]);
}
