import type { Following, Hello, Listener } from "../contract";
import { type Change, LeanReader } from "../lean";
import type { Problem, Schemas, Table } from "../types";
import { LiveSocket } from "./live";

const MOVE_ANSWER_MS = 1500;

type Told = Table | Change | { error: Problem };

const lean = (hello: Hello) => ({ ...hello, lean: true });

export class TableSocket extends LiveSocket<Hello, Told> implements Following {
  private reader = new LeanReader();
  /** Each move that awaits its answer is shown every table, and null once none will come. */
  private readonly awaited = new Set<(table: Table | null) => void>();

  constructor(
    id: string,
    hello: Hello,
    private readonly listener: Listener,
  ) {
    super(`/api/tables/${id}/live`, lean(hello), listener);
    this.connect();
  }

  override greet(hello: Hello = this.hello): void {
    if (hello.token !== this.hello.token) this.reader.expectAnother();
    super.greet(lean(hello));
  }

  /** A refusal gives null too, since it does not say which move it is about. */
  async play(token: string, sent: Schemas["NewMove"]): Promise<Table | null> {
    if (token !== this.hello.token || !this.send(sent)) return null;
    return new Promise((resolve) => {
      const hear = (table: Table | null) => {
        if (table && table.ply <= sent.ply) return;
        clearTimeout(timer);
        this.awaited.delete(hear);
        resolve(table?.moves[sent.ply] === sent.move ? table : null);
      };
      const timer = setTimeout(hear, MOVE_ANSWER_MS, null);
      this.awaited.add(hear);
    });
  }

  protected hear(told: Told): void {
    const table = "error" in told ? null : this.reader.read(told);
    if (table) {
      this.answered();
      this.listener.table(table);
    } else if (!("error" in told)) this.connect();
    for (const hear of this.awaited) hear(table);
  }

  protected forget(): void {
    this.reader = new LeanReader();
    for (const hear of this.awaited) hear(null);
  }
}
