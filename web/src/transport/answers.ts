import { folderUrl } from "../shell/addresses";
import type { Transport } from "./contract";
import { overHttp } from "./server/http";

/** What never changes was answered when the site was built, and so needs no engine. */
export function withReadyAnswers(transport: Transport): Transport {
  return {
    request: (method, path, extras) =>
      method === "GET" && ANSWERS.includes(path)
        ? readFile(`answers${path}.json`)
        : transport.request(method, path, extras),
    follow: (id, hello, listener) => transport.follow(id, hello, listener),
    ownTables: () => transport.ownTables(),
  };
}

/** A JSON file that was built with the page. */
export function readFile<T>(name: string): Promise<T> {
  return overHttp("GET", folderUrl("page") + name, { patienceMs: 60_000 });
}
