import { folderUrl, storageName } from "../../shell/addresses";
import type { FromWorker, Places, ToWorker } from "./messages";

export const PLACES: Places = {
  runtime: folderUrl("runtime"),
  engine: folderUrl("engine"),
  tables: storageName("omino.events"),
  snapshot: storageName("omino.snapshot"),
};

/** A worker with Python in it. What it is sent waits until that has started. */
export class PythonWorker {
  private readonly worker = new Worker(`${PLACES.engine}worker.js`, { type: "module" });
  private ended = false;

  constructor(
    holdsTables: boolean,
    hear: (message: FromWorker) => void,
    private readonly died: () => void,
  ) {
    const lock = `omino.worker.${Math.random()}`;
    this.worker.onerror = () => this.end();
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      // No event tells of a worker that the browser ends, but the lock that it held comes free.
      if (data.kind === "alive") navigator.locks.request(lock, () => this.end());
      else if (data.kind === "broken") this.end();
      else if (!this.ended) hear(data);
    };
    this.send({ kind: "start", places: PLACES, holdsTables, lock });
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    this.worker.terminate();
    this.died();
  }
}
