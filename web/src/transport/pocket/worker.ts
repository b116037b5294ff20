/** A worker with Python in it. It either holds the tables of its tab, or thinks. */
import { open, transactions, troubleOf, WRITES } from "./database";
import type { Bytes, FromWorker, Places, ToWorker } from "./messages";
import { startPython } from "./python";

const post = (message: FromWorker) => postMessage(message);

/** What `omino.pocket.bridge.Tab` asks of the browser. */
class Host {
  readonly thoughts = new Map<number, (answer: Bytes | undefined) => void>();
  readonly otherTabs: BroadcastChannel;
  private database: ReturnType<typeof open> | null = null;
  private jobs = 0;
  private failed: string | null = null;

  constructor(private readonly places: Places) {
    this.otherTabs = new BroadcastChannel(places.tables);
  }

  async transact(name: keyof typeof transactions, given: string): Promise<string> {
    const run = transactions[name] as (...all: unknown[]) => Promise<unknown>;
    try {
      this.database ??= open(this.places.tables);
      const value = await run(await this.database, ...JSON.parse(given));
      // A full storage can still be read, so only a write shows that it has room again.
      if (this.failed === name || (this.failed && WRITES.includes(name))) {
        this.failed = null;
        post({ kind: "storage", trouble: null });
      }
      return JSON.stringify({ value });
    } catch (error) {
      // A browser may drop the connection while the page sleeps, so the next try opens another.
      this.database?.then((database) => database.close()).catch(() => {});
      this.database = null;
      this.failed = name;
      const trouble = troubleOf(error);
      post({ kind: "storage", trouble });
      return JSON.stringify({ trouble });
    }
  }

  think(queue: string, job: Bytes): Promise<Bytes | undefined> {
    const number = this.jobs++;
    post({ kind: "job", number, queue, job });
    return new Promise((resolve) => this.thoughts.set(number, resolve));
  }

  tell(number: number, status: number, text: string): void {
    post({ kind: "told", number, status, text });
  }

  announce(id: string, version: number): void {
    this.otherTabs.postMessage([id, version]);
  }
}

type Handler = (message: ToWorker) => unknown;

async function start(places: Places, holdsTables: boolean): Promise<Handler> {
  const bridge = await startPython(places, (share) => post({ kind: "loading", share }));
  if (!holdsTables) {
    return (message) =>
      "job" in message && post({ kind: "done", answer: bridge.think(message.job) });
  }
  const host = new Host(places);
  const tab = bridge.Tab(host);
  await tab.start();
  host.otherTabs.onmessage = ({ data }) => tab.learn(...data);
  return async (message) => {
    if (message.kind === "request") {
      const { number, method, path, token, body } = message;
      const [status, data, type] = await tab.request(method, path, token, body);
      post({ kind: "answer", number, status, data, type });
    } else if (message.kind === "greet") tab.greet(message.number, message.id, message.hello);
    else if (message.kind === "leave") tab.leave(message.number);
    else if (message.kind === "thought") {
      host.thoughts.get(message.number)?.(message.answer);
      host.thoughts.delete(message.number);
    }
  };
}

let handler: Promise<Handler>;

// Python answers every fault of its own, so one that gets here has left it unusable.
addEventListener("unhandledrejection", () => post({ kind: "broken" }));

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind !== "start") return (await handler)(data);
  navigator.locks?.request(data.lock, () => new Promise(() => post({ kind: "alive" })));
  handler = start(data.places, data.holdsTables);
  await handler;
  post({ kind: "ready" });
});
