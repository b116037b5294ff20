import { Fragment } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ShortName } from "../../board/ShortName";
import { useWords } from "../../shell/i18n/words";
import type { Played } from "../../transport/types";
import type { Sitting } from "./sitting";

export function MoveList({ sitting: { game, table, log } }: { sitting: Sitting }) {
  const { t, say } = useWords();
  const list = useRef<HTMLElement>(null);
  const turns = useMemo(() => byPlayer(log), [log]);
  const notice = table.notices.at(-1)?.version;
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    // It reports at once, and again when a tablet is turned.
    const observer = new ResizeObserver(() => element.scrollTo(0, element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [log.length, notice]);
  const noticesAfter = (count: number) =>
    table.notices
      .filter(({ ply }) => ply === count)
      .map(({ version, message }) => (
        <li key={`${version}${message.key}`} class="notice soft">
          {say(message)}
        </li>
      ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={list} class="move-list" aria-label={t("page.moves")} tabIndex={0}>
      {log.length === 0 && <p class="soft">{t("page.moves.none")}</p>}
      <ol>
        {noticesAfter(0)}
        {turns.map((moves) => (
          <Fragment key={moves[0].ply}>
            <li data-seat={moves[0].seat}>
              <span class="mover">
                <ShortName seat={moves[0].seat} />
              </span>
              <span class="moves">
                {moves.map((played) => (
                  <span
                    key={played.ply}
                    title={played.effects.map((effect) => say(effect.message)).join(" ")}
                  >
                    <game.MoveLabel played={played} />
                  </span>
                ))}
              </span>
            </li>
            {moves.flatMap(({ ply }) => noticesAfter(ply + 1))}
          </Fragment>
        ))}
      </ol>
    </section>
  );
}

/** The log, cut wherever another seat moves. */
function byPlayer(log: Played[]): [Played, ...Played[]][] {
  const turns: [Played, ...Played[]][] = [];
  for (const played of log) {
    const last = turns.at(-1);
    if (last?.[0].seat === played.seat) last.push(played);
    else turns.push([played]);
  }
  return turns;
}
