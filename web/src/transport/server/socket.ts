/** A table's socket, which finds its way back after a sleep, a restart or a lost network. */
import type { Following, Hello, Link, Listener } from "../contract";
import { type Change, LeanReader } from "../lean";
import type { Problem, Schemas, Table } from "../types";
import { isAnswering } from "./http";

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 6000;
const MOVE_ANSWER_MS = 1500;
const LONGEST_RETRY_MS = 5000;
const WRONG_TOKEN = 4401;
const UNKNOWN_TABLE = 4404;
const TOO_MANY = 4429;

export class TableSocket implements Following {
  private socket: WebSocket | null = null;
  private reader = new LeanReader();
  /** Each move that awaits its answer is shown every table, and null once none will come. */
  private readonly awaited = new Set<(table: Table | null) => void>();
  private timer = 0;
  private failures = 0;
  private readonly life = new AbortController();

  constructor(
    private readonly id: string,
    private hello: Hello,
    private readonly listener: Listener,
  ) {
    const { signal } = this.life;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.retry("down"), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    // Left open in the back-forward cache, it would show the others a player who has gone.
    addEventListener("pagehide", () => this.drop(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.wake(), { signal });
    this.connect();
  }

  /** A hello always gets an answer, so it is the heartbeat too. */
  greet(hello = this.hello): void {
    if (hello.token !== this.hello.token) this.reader.expectAnother();
    this.hello = hello;
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ ...hello, lean: true }));
    this.after(ANSWER_MS, () => this.retry("down"));
  }

  /** A refusal gives null too, since it does not say which move it is about. */
  async play(token: string, sent: Schemas["NewMove"]): Promise<Table | null> {
    if (this.socket?.readyState !== WebSocket.OPEN || token !== this.hello.token) return null;
    this.socket.send(JSON.stringify(sent));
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

  close(): void {
    this.life.abort();
    this.drop();
  }

  private wake(): void {
    if (this.socket) this.greet();
    else this.reconnect();
  }

  private connect(): void {
    this.drop();
    const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${this.id}/live`;
    const socket = new WebSocket(address);
    this.socket = socket;
    this.reader = new LeanReader();
    this.after(ANSWER_MS, () => this.retry("down"));
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === UNKNOWN_TABLE) {
        this.close();
        this.listener.link("gone");
        return;
      }
      if (code === WRONG_TOKEN && this.hello.token) this.listener.tokenRefused(this.hello.token);
      this.retry(code === TOO_MANY ? "crowded" : "down");
    };
  }

  private hear(told: Table | Change | { error: Problem }): void {
    const table = "error" in told ? null : this.reader.read(told);
    if (table) {
      this.failures = 0;
      this.after(HEARTBEAT_MS, () => this.greet());
      this.listener.link("up");
      this.listener.table(table);
    } else if (!("error" in told)) this.connect(); // A new socket begins with the whole table.
    for (const hear of this.awaited) hear(table);
  }

  private retry(link: Link): void {
    this.drop();
    this.listener.link(link);
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.failures++);
    this.after(wait * (0.5 + Math.random() / 2), () => this.reconnect());
  }

  /** Firefox holds a socket back for up to a minute after failed handshakes, so none is risked. */
  private async reconnect(): Promise<void> {
    this.drop();
    const { timer } = this;
    const answers = await isAnswering();
    if (this.life.signal.aborted || this.socket || timer !== this.timer) return;
    if (answers) this.connect();
    else this.retry("down");
  }

  private drop(): void {
    clearTimeout(this.timer);
    for (const hear of this.awaited) hear(null);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
