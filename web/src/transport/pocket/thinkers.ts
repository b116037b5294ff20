/** The workers that search. Each queue has one job in hand at a time, so none waits for another. */
import type { Bytes } from "./messages";
import { PythonWorker } from "./spawn";

const LONGEST_JOB_MS = 120_000;
/** A spare thinker holds much memory, and another starts quickly. */
const SPARE_MS = 15_000;

class Thinker {
  private finish: (answer?: Bytes) => void = () => {};
  private timer = 0;
  readonly worker = new PythonWorker(
    false,
    (message) => message.kind === "done" && this.finish(message.answer),
    () => {
      idle.delete(this);
      this.finish();
    },
  );

  constructor() {
    begun = true;
  }

  think(job: Bytes): Promise<Bytes | undefined> {
    idle.delete(this);
    this.after(LONGEST_JOB_MS, () => this.worker.end());
    this.worker.send({ kind: "think", job });
    return new Promise((resolve) => {
      this.finish = (answer) => {
        if (answer) idle.add(this);
        this.after(SPARE_MS, () => idle.size > 1 && this.worker.end());
        resolve(answer);
      };
    });
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}

let begun = false;
const idle = new Set<Thinker>();
const lastInQueue = new Map<string, Promise<unknown>>();

/** Starts the first thinker before it is needed, since that takes a phone a few seconds. */
export function prepareThinker(): void {
  if (!begun) idle.add(new Thinker());
}

/** Gives no answer if the worker dies or hangs. */
export function think(queue: string, job: Bytes): Promise<Bytes | undefined> {
  const answer = Promise.resolve(lastInQueue.get(queue)).then(() =>
    ([...idle][0] ?? new Thinker()).think(job),
  );
  // The page itself asks for one short analysis and one long one at most, and neither should wait.
  if (queue !== "analysis") lastInQueue.set(queue, answer);
  return answer;
}
