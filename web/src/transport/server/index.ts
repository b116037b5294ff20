import { Failure, type Transport } from "../contract";
import { checkServer, overHttp } from "./http";
import { TableSocket } from "./socket";

export const server: Transport = {
  request: (method, path, extras) =>
    overHttp<never>(method, path, extras).catch((error) => {
      if (error instanceof Failure && error.status === 0) checkServer();
      throw error;
    }),
  follow: (id, hello, listener) => new TableSocket(id, hello, listener),
  ownTables: async () => [],
};
