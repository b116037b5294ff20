/** The page's one way to the application, whether a server or a worker runs it. */
import type { Message } from "../shell/i18n/format";
import type { Schemas, Table } from "./types";

export interface Transport {
  /** Performs one operation of the application, or throws a `Failure`. */
  request<T>(method: string, path: string, extras: Extras): Promise<T>;
  follow(id: string, hello: Hello, listener: Listener): Following;
  /** The tables that this device itself stores, each as `POST /api/tables/import` takes it. */
  ownTables(): Promise<OwnTable[]>;
}

export interface Extras {
  token?: string | null | undefined;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** How long to wait for the answer, for a request that takes thought. */
  patienceMs?: number;
  /** A good answer is a file, and comes as a `Blob`. */
  download?: boolean;
}

/** A request that failed. With `status` 0 no answer came, so it may or may not have been done. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
  ) {
    super(reason.key);
  }
}

export type Link = "connecting" | "up" | "down" | "crowded" | "gone";

export interface Hello {
  token: string | null;
  present: string[];
  away: boolean;
}

export interface Listener {
  /** The whole table, after each hello and each change. Its log may lack the first moves. */
  table(table: Table): void;
  link(link: Link): void;
  tokenRefused(token: string): void;
}

export interface Following {
  /** Says who is watching now. */
  greet(hello: Hello): void;
  /** A quicker way for a move than a request. After null, the same move is sent as a request. */
  play?(token: string, move: Schemas["NewMove"]): Promise<Table | null>;
  close(): void;
}

export interface OwnTable {
  id: string;
  setup: object;
  /** Each with the seconds since the table was made. */
  events: [event: object, seconds: number][];
}
