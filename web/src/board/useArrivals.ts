import { useRef } from "preact/hooks";
import type { Effect, Played } from "./contract";

/**
 * The moves by which the log last grew, for one-off animations: none on first sight or after a
 * take-back. It is the same array until the log's length changes again.
 */
export function useArrivals<E extends Effect>(log: Played<E>[]): Played<E>[] {
  const seen = useRef({ length: log.length, arrivals: [] as Played<E>[] });
  if (log.length !== seen.current.length) {
    seen.current = { length: log.length, arrivals: log.slice(seen.current.length) };
  }
  return seen.current.arrivals;
}
