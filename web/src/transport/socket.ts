/** A table's socket, which finds its way back after a sleep, a restart or a lost network. */
import { reasonOf, request } from "./request";
import type { Table } from "./types";

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 6000;
const LONGEST_RETRY_MS = 5000;
const WRONG_TOKEN = 4401;
const UNKNOWN_TABLE = 4404;
const TOO_MANY = 4429;

export type Link = "connecting" | "up" | "down" | "crowded" | "gone";

export interface Hello {
  token: string | null;
  present: string[];
  away: boolean;
}

interface Listener {
  table(table: Table): void;
  link(link: Link): void;
  tokenRefused(token: string): void;
}

export class TableSocket {
  private socket: WebSocket | null = null;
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

  /** Says who is watching. A hello always gets the table in answer, so it is the heartbeat too. */
  greet(hello = this.hello): void {
    this.hello = hello;
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(hello));
    this.after(ANSWER_MS, () => this.retry("down"));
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
    this.after(ANSWER_MS, () => this.retry("down"));
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.after(HEARTBEAT_MS, () => this.greet());
      this.listener.link("up");
      this.listener.table(JSON.parse(data));
    };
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
    const answers = await request("GET", "/healthz", { patienceMs: ANSWER_MS }).then(
      () => true,
      (error) => reasonOf(error).key !== "page.unreachable",
    );
    if (this.life.signal.aborted || this.socket || timer !== this.timer) return;
    if (answers) this.connect();
    else this.retry("down");
  }

  private drop(): void {
    clearTimeout(this.timer);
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
