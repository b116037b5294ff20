import { type Message, message } from "../shell/i18n/format";
import type { Problem } from "./types";

const PATIENCE_MS = 8000;
const RESENDS = 3;
const RESEND_MS = 700;

/** A request that failed. With `status` 0 no answer came, so it may or may not have been done. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
  ) {
    super(reason.key);
  }
}

export function reasonOf(error: unknown): Message {
  if (error instanceof Failure) return error.reason;
  throw error;
}

interface Extras {
  token?: string | null | undefined;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** How long to wait for the answer, for a request that the server must think about. */
  patienceMs?: number;
  /** A good answer is a file, and comes as a `Blob`. */
  download?: boolean;
}

export async function request<T>(method: string, path: string, extras: Extras = {}): Promise<T> {
  const { token, body, download, patienceMs = PATIENCE_MS } = extras;
  const file = body instanceof Blob;
  const type = file ? "application/octet-stream" : "application/json";
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: {
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
        ...(body === undefined ? {} : { "Content-Type": type }),
      },
      body: body === undefined ? null : file ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    answer = await (download && response.ok ? response.blob() : response.json());
  } catch {
    throw new Failure(0, message("page.unreachable")); // A proxy's own error page lands here too.
  }
  if (response.ok) return answer as T;
  throw new Failure(response.status, (answer as Problem).reason ?? message("page.unreachable"));
}

/** For a request that the server carries out once however often it comes. */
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
