import { message } from "../../shell/i18n/format";
import { type Extras, Failure } from "../contract";
import { report, status } from "../status";
import type { Problem } from "../types";

const PATIENCE_MS = 8000;
const NO_CONTENT = 204;
const RETRY_MS = 2000;

export async function overHttp<T>(method: string, url: string, extras: Extras = {}): Promise<T> {
  const { token, body, download, patienceMs = PATIENCE_MS } = extras;
  const file = body instanceof Blob;
  const type = file ? "application/octet-stream" : "application/json";
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(url, {
      method,
      headers: {
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
        ...(body === undefined ? {} : { "Content-Type": type }),
      },
      body: body === undefined ? null : file ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    if (response.status === NO_CONTENT) return undefined as T;
    answer = await (download && response.ok ? response.blob() : response.json());
  } catch {
    throw new Failure(0, message("page.unreachable")); // A proxy's own error page lands here too.
  }
  if (response.ok) return answer as T;
  throw new Failure(response.status, (answer as Problem).reason ?? message("page.unreachable"));
}

/** A refusal is an answer too. */
export function isAnswering(): Promise<boolean> {
  return overHttp("GET", "/healthz").then(
    () => true,
    (error: Failure) => error.reason.key !== "page.unreachable",
  );
}

let checking = false;

/** One lost answer does not show that the server is away, so it is asked, and until it is back. */
export async function checkServer(): Promise<void> {
  if (checking) return;
  checking = true;
  while (!(await isAnswering())) {
    if (status.get().state !== "away") report({ state: "away" });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  report({ state: "ready" });
  checking = false;
}
