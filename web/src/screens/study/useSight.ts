import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { Failure } from "../../transport/request";
import { type Line, type Sight, seeLine, type Viewer } from "./line";

const RETRY_MS = 2000;
const SIGHTS_KEPT = 100;

/** A sight, and the line that it shows. */
export interface Seen {
  line: Line;
  sight: Sight;
}

/** The end of a line. The last one seen stays until the next comes, and `fresh` tells them apart. */
export function useSight(line: Line | null, seat: Viewer) {
  const key = JSON.stringify([line, seat]);
  const [seen, setSeen] = useState<(Seen & { key: string }) | null>(null);
  const [failure, setFailure] = useState<Message | null>(null);
  const kept = useRef(new Map<string, Sight>()).current;
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (!wanted || !line) return;
      try {
        const sight = kept.get(key) ?? (await seeLine(line, seat));
        if (kept.size >= SIGHTS_KEPT) kept.clear();
        kept.set(key, sight);
        if (!wanted) return;
        setSeen((last) => ({ key, line, sight: last ? keepLog(last, line, sight) : sight }));
        setFailure(null);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (wanted) setFailure(error.reason);
        if (error.status === 0 || error.status >= 429) setTimeout(attempt, RETRY_MS);
      }
    };
    // One request at a time, so that a key held down skips lines and floods nothing.
    if (kept.has(key)) attempt();
    else queue.current = queue.current.then(attempt);
    return () => {
      wanted = false;
    };
  }, [key]);
  return { seen, fresh: seen?.key === key, failure };
}

/** Moves that both lines share keep their identity, so that none is drawn or announced again. */
function keepLog(last: Seen, line: Line, sight: Sight): Sight {
  if (JSON.stringify(last.line.start) !== JSON.stringify(line.start)) return sight;
  const fork = line.moves.findIndex((move, ply) => last.line.moves[ply] !== move);
  const shared = fork < 0 ? line.moves.length : fork;
  return { ...sight, log: [...last.sight.log.slice(0, shared), ...sight.log.slice(shared)] };
}
