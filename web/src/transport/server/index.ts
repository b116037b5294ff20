import { Failure, type Transport } from "../contract";
import { report, status } from "../status";
import { isAnswering, overHttp } from "./http";
import { TableSocket } from "./socket";

const RETRY_MS = 2000;

let checking = false;

/** One lost answer does not show that the server is away, so it is asked, and until it is back. */
async function checkServer(): Promise<void> {
  if (checking) return;
  checking = true;
  while (!(await isAnswering())) {
    if (status.get().state !== "away") report({ state: "away" });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  report({ state: "ready" });
  checking = false;
}

export const server: Transport = {
  request: (method, path, extras) =>
    overHttp<never>(method, path, extras).catch((error) => {
      if (error instanceof Failure && error.status === 0) checkServer();
      throw error;
    }),
  follow: (id, hello, listener) =>
    new TableSocket(id, hello, {
      ...listener,
      link(link) {
        if (link === "down") checkServer();
        listener.link(link);
      },
    }),
  ownTables: async () => [],
};
