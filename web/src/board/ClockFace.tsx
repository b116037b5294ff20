import { useEffect, useState } from "preact/hooks";
import { duration } from "../shell/i18n/duration";
import type { Player } from "./seating";

const LOW_SECONDS = 20;

/** Only counts down for the eye: the server keeps the time. */
export function ClockFace({ seconds, at, running }: NonNullable<Player["clock"]>) {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), 250);
    return () => clearInterval(timer);
  }, [running]);
  const left = Math.ceil(Math.max(0, seconds - (running ? (performance.now() - at) / 1000 : 0)));
  return (
    <span class="clock" role="timer" data-running={running} data-low={left <= LOW_SECONDS}>
      {left >= 3600
        ? duration(left).replace(/ (\d+) min$/, (_, minutes) => ` ${minutes.padStart(2, "0")}`)
        : `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`}
    </span>
  );
}
