/** The transport with no server: the application runs in a worker of this page. */
import { message } from "../../shell/i18n/format";
import { type Extras, Failure, type Hello, type Listener, type Transport } from "../contract";
import { report } from "../status";
import type { Table } from "../types";
import { allTables, open, troubleOf } from "./database";
import type { FromWorker } from "./messages";
import { PLACES, PythonWorker } from "./spawn";
import { prepareThinker, think } from "./thinkers";

const MOST_FAILED_STARTS = 3;
const RETRY_MS = 1000;
const WRONG_TOKEN = 401;
const UNKNOWN_TABLE = 404;

type Answer = Extract<FromWorker, { kind: "answer" }>;

const awaited = new Map<number, (answer: Answer | null) => void>();
const followed = new Map<number, { id: string; hello: Hello; listener: Listener }>();
let numbers = 0;
let failedStarts = 0;
let trouble: string | null = null;
let worker = start();

function start(): PythonWorker | null {
  if (failedStarts++ === MOST_FAILED_STARTS) {
    report({ state: "failed", reason: message("page.pocket.no_engine") });
    return null;
  }
  report({ state: "loading", share: 0 });
  trouble = null;
  const started = new PythonWorker(true, (told) => hear(started, told), restart);
  return started;
}

/** All that was shown had been stored, so another worker can take up where this one died. */
function restart(): void {
  worker = start();
  for (const resolve of awaited.values()) resolve(null);
  awaited.clear();
  for (const [number, { listener }] of followed) {
    listener.link("down");
    greet(number);
  }
}

async function hear(from: PythonWorker, told: FromWorker): Promise<void> {
  switch (told.kind) {
    case "loading":
      return report({ state: "loading", share: told.share });
    case "storage":
      trouble = told.trouble;
      return reportStorage();
    case "ready":
      failedStarts = 0;
      return reportStorage();
    case "answer":
      awaited.get(told.number)?.(told);
      awaited.delete(told.number);
      return;
    case "told":
      return tell(told.number, told.status, told.text);
    case "job":
      from.send({
        kind: "thought",
        number: told.number,
        answer: await think(told.queue, told.job),
      });
  }
}

function reportStorage(): void {
  report(trouble ? { state: "failed", reason: message(trouble) } : { state: "ready" });
}

function greet(number: number): void {
  const table = followed.get(number);
  if (!table) return;
  worker?.send({ kind: "greet", number, id: table.id, hello: JSON.stringify(table.hello) });
}

function tell(number: number, status: number, text: string): void {
  const table = followed.get(number);
  if (!table) return;
  const { hello, listener } = table;
  if (status === 200) {
    listener.link("up");
    const shown: Table = JSON.parse(text);
    listener.table(shown);
    if (!shown.outcome && shown.seats.some(({ kind }) => kind !== "human")) prepareThinker();
  } else if (status === UNKNOWN_TABLE) {
    followed.delete(number);
    listener.link("gone");
  } else {
    if (status === WRONG_TOKEN && hello.token) listener.tokenRefused(hello.token);
    listener.link("down");
    setTimeout(greet, RETRY_MS, number);
  }
}

async function request<T>(method: string, path: string, extras: Extras): Promise<T> {
  const { token, body: given, download } = extras;
  const body =
    given instanceof Blob
      ? new Uint8Array(await given.arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(given));
  if (!worker) throw new Failure(503, message("page.pocket.no_engine"));
  const number = numbers++;
  worker.send({ kind: "request", number, method, path, token: token ?? "", body });
  const answer = await new Promise<Answer | null>((resolve) => awaited.set(number, resolve));
  if (!answer) throw new Failure(0, message("page.pocket.unfinished"));
  const { status, data, type } = answer;
  if (download && status < 400) return new Blob([data], { type }) as T;
  const value = JSON.parse(new TextDecoder().decode(data));
  if (status >= 400) throw new Failure(status, value);
  return value;
}

export const pocket: Transport = {
  request,

  follow(id, hello, listener) {
    const number = numbers++;
    const table = { id, hello, listener };
    followed.set(number, table);
    greet(number);
    return {
      greet(next) {
        table.hello = next;
        greet(number);
      },
      close() {
        followed.delete(number);
        worker?.send({ kind: "leave", number });
      },
    };
  },

  async ownTables() {
    try {
      const database = await open(PLACES.tables);
      return await allTables(database).finally(() => database.close());
    } catch (error) {
      throw new Failure(503, message(troubleOf(error)));
    }
  },
};
