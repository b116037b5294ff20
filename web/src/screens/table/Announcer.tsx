import { useContext, useEffect, useRef } from "preact/hooks";
import { Seating } from "../../board/seating";
import { useWords } from "../../shell/i18n/words";
import { announce } from "../../ui/announce";

const WARNING_SECONDS = [60, 20];
/** A timer of several weeks overflows, and fires at once. The table is heard from far sooner. */
const LONGEST_WAIT_SECONDS = 86_400;

/** Tells a screen reader who comes and goes, and when time runs short. A board tells its moves. */
export function Announcer() {
  const { t } = useWords();
  const { players, seat } = useContext(Seating);
  const before = useRef(players);
  useEffect(() => {
    players.forEach(({ connected }, at) => {
      const was = before.current[at]?.connected ?? null;
      if (at === seat || was === null || connected === null || connected === was) return;
      announce(t(connected ? "page.words.arrived" : "page.words.left", { seat: at }));
    });
    before.current = players;
  }, [players]);

  const clock = seat === null ? null : players[seat]?.clock;
  useEffect(() => {
    if (!clock?.running) return;
    const left = clock.seconds - (performance.now() - clock.at) / 1000;
    if (left > LONGEST_WAIT_SECONDS) return;
    const timers = WARNING_SECONDS.filter((count) => count < left).map((count) =>
      setTimeout(() => announce(t("page.words.hurry", { count })), (left - count) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [clock]);
  return null;
}
