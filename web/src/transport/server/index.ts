import type { Transport } from "../contract";
import { overHttp } from "./http";
import { TableSocket } from "./socket";

export const server: Transport = {
  request: overHttp,
  follow: (id, hello, listener) => new TableSocket(id, hello, listener),
  ownTables: async () => [],
};
