import type { Played } from "../api/types";
import { useArrivals } from "../board/useArrivals";
import { useWords } from "../i18n/words";

/** Reads out the effects of each new move to a screen reader. */
export function Announcer({ log }: { log: Played[] }) {
  const { say } = useWords();
  return (
    <div class="unseen" role="log">
      {useArrivals(log).map((played) => (
        <p key={played.ply}>{played.effects.map((effect) => say(effect.message)).join(" ")}</p>
      ))}
    </div>
  );
}
