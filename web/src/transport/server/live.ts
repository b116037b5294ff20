/** A socket that finds its way back after a sleep, a restart or a lost network. */
import type { Link, Listener } from "../contract";
import { checkServer, isAnswering } from "./http";

const HEARTBEAT_MS = 15_000;
const ANSWER_MS = 6000;
const LONGEST_RETRY_MS = 5000;
const WRONG_TOKEN = 4401;
const UNKNOWN = 4404;
const TOO_MANY = 4429;

export abstract class LiveSocket<Hello extends { token: string | null }, Told> {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private readonly life = new AbortController();

  constructor(
    private readonly path: string,
    protected hello: Hello,
    private readonly watcher: Pick<Listener, "link" | "tokenRefused">,
  ) {
    const { signal } = this.life;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.retry("down"), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    // Left open in the back-forward cache, it would show the others a player who has gone.
    addEventListener("pagehide", () => this.drop(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.wake(), { signal });
  }

  protected abstract hear(told: Told): void;

  /** All that came on this connection is void. The next begins with the whole. */
  protected abstract forget(): void;

  /** A hello always gets an answer, so it is the heartbeat too. */
  greet(hello: Hello = this.hello): void {
    this.hello = hello;
    if (this.send(hello)) this.after(ANSWER_MS, () => this.retry("down"));
  }

  close(): void {
    this.life.abort();
    this.drop();
  }

  protected send(message: object): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  protected answered(): void {
    this.failures = 0;
    this.after(HEARTBEAT_MS, () => this.greet());
    this.watcher.link("up");
  }

  protected connect(): void {
    this.drop();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket = socket;
    this.after(ANSWER_MS, () => this.retry("down"));
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === UNKNOWN) {
        this.close();
        this.watcher.link("gone");
        return;
      }
      if (code === WRONG_TOKEN && this.hello.token) this.watcher.tokenRefused(this.hello.token);
      this.retry(code === TOO_MANY ? "crowded" : "down");
    };
  }

  private wake(): void {
    if (this.socket) this.greet();
    else this.reconnect();
  }

  private retry(link: Link): void {
    this.drop();
    if (link === "down") checkServer();
    this.watcher.link(link);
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
    this.forget();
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
