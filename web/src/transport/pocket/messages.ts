/** What the page and its workers say to each other. */

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Places {
  /** The folders of Pyodide with the libraries, and of Omino. */
  runtime: string;
  engine: string;
  /** The names of the databases of the tables, and of the snapshot. */
  tables: string;
  snapshot: string;
}

export type ToWorker =
  | { kind: "start"; places: Places; holdsTables: boolean; lock: string }
  | { kind: "request"; number: number; method: string; path: string; token: string; body: Bytes }
  | { kind: "greet"; number: number; id: string; hello: string }
  | { kind: "leave"; number: number }
  | { kind: "think"; job: Bytes }
  /** With no answer, its thinker has died. */
  | { kind: "thought"; number: number; answer: Bytes | undefined };

export type FromWorker =
  | { kind: "alive" }
  | { kind: "loading"; share: number }
  | { kind: "ready" }
  | { kind: "broken" }
  /** The key of a sentence, or null once the storage works again. */
  | { kind: "storage"; trouble: string | null }
  | { kind: "answer"; number: number; status: number; data: Bytes; type: string }
  | { kind: "told"; number: number; status: number; text: string }
  | { kind: "job"; number: number; queue: string; job: Bytes }
  | { kind: "done"; answer: Bytes };
