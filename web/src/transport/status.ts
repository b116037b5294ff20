/** How the application behind the transport is doing, for the page to show. */
import { useEffect, useState } from "preact/hooks";
import type { Message } from "../shell/i18n/format";

export type Status =
  | { state: "ready" }
  /** `share` goes from 0 to 1. Requests wait meanwhile. */
  | { state: "loading"; share: number }
  | { state: "failed"; reason: Message };

let status: Status = { state: "ready" };
const listeners = new Set<(status: Status) => void>();

export function report(next: Status): void {
  status = next;
  for (const listener of listeners) listener(status);
}

export function useStatus(): Status {
  const [, setSeen] = useState(status);
  useEffect(() => {
    setSeen(status);
    listeners.add(setSeen);
    return () => listeners.delete(setSeen);
  }, []);
  return status;
}
