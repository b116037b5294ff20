/** How the application behind the transport is doing, for the page to show. */
import type { Message } from "../shell/i18n/format";
import { observable } from "../shell/observable";

export type Status =
  | { state: "ready" }
  /** The server does not answer. */
  | { state: "away" }
  /** `share` goes from 0 to 1. Requests wait meanwhile. */
  | { state: "loading"; share: number }
  | { state: "failed"; reason: Message };

export const status = observable<Status>({ state: "ready" });
export const { set: report, use: useStatus } = status;
