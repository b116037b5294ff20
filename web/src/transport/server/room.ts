import type { Listener } from "../contract";
import type { Problem, Room, Schemas } from "../types";
import { LiveSocket } from "./live";

type Hello = Required<Schemas["RoomHello"]>;
type Told = Partial<Room> | { error: Problem };

interface RoomListener extends Pick<Listener, "link" | "tokenRefused"> {
  room(room: Room): void;
}

export class RoomSocket extends LiveSocket<Hello, Told> {
  private known: Partial<Room> = {};

  constructor(
    id: string,
    hello: Hello,
    private readonly listener: RoomListener,
  ) {
    super(`/api/clubs/${encodeURIComponent(id)}/live`, hello, listener);
    this.connect();
  }

  protected hear(told: Told): void {
    if ("error" in told) return; // The socket then closes, with a code that says as much.
    this.known = { ...this.known, ...told };
    this.answered();
    if (Object.keys(told).length > 0) this.listener.room(this.known as Room);
  }

  protected forget(): void {
    this.known = {};
  }
}
