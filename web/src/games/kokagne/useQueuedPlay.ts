import { useRef } from "preact/hooks";
import type { Props } from "./types";

/**
 * A turn holds several moves, and the socket can show one as played before its request has been
 * answered. The next then waits for that answer. A second move for the same moment is dropped.
 */
export function useQueuedPlay(props: Props): Props["play"] {
  const latest = useRef(props);
  latest.current = props;
  const pending = useRef<{ ply: number; answer: ReturnType<Props["play"]> } | null>(null);

  return (move) => {
    const ply = latest.current.log.length;
    if (pending.current?.ply === ply) return pending.current.answer;
    const send = async () => (latest.current.log.length === ply ? latest.current.play(move) : null);
    const answer = (pending.current?.answer.then(send) ?? send()).finally(() => {
      if (pending.current?.answer === answer) pending.current = null;
    });
    pending.current = { ply, answer };
    return answer;
  };
}
