/** What the screens call, whichever transport the page was started with. */
import type { Message } from "../shell/i18n/format";
import { type Extras, Failure, type Transport } from "./contract";

export { Failure };

const RESENDS = 3;
const RESEND_MS = 700;

export let transport: Transport;

export function connect(chosen: Transport): void {
  transport = chosen;
}

export function reasonOf(error: unknown): Message {
  if (error instanceof Failure) return error.reason;
  throw error;
}

export function request<T>(method: string, path: string, extras: Extras = {}): Promise<T> {
  return transport.request<T>(method, path, extras);
}

/** For a request that is carried out once however often it comes. */
export async function persist<T>(ask: () => Promise<T>): Promise<T> {
  for (let resends = 0; ; resends += 1) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Failure && error.status === 0) || resends === RESENDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

export function atTable<T>(method: string, id: string, part = "", extras: Extras = {}): Promise<T> {
  return request<T>(method, `/api/tables/${encodeURIComponent(id)}${part}`, extras);
}
