/** Follows one table, as the seat of whoever is at this screen sees it. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Keys } from "../../shell/keyring";
import type { Following, Link } from "../../transport/contract";
import { atTable, Failure, reasonOf, transport } from "../../transport/request";
import type { Played, Table } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { completeLog } from "./history";
import { checkKeys, learnRoles } from "./keys";
import { useHidden } from "./useHidden";

/** How long the socket has to bring another seat's view, before it is asked for. */
const VIEW_MS = 400;

export interface Snapshot {
  table: Table;
  log: Played[];
  /** When it came, by `performance.now()`. */
  at: number;
}

export interface LiveTable {
  snapshot: Snapshot | null;
  /** The seat whose view is wanted, which the snapshot may not show yet. */
  seat: number | null;
  link: Link;
  /** Takes in a table that came as the answer to a request. */
  receive(table: Table): Promise<void>;
  play: Following["play"];
}

/** `chooseSeat` says whose view is wanted, given the latest table. */
export function useLiveTable(
  id: string,
  keys: Keys,
  chooseSeat: (table: Table | null) => number | null,
): LiveTable {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [link, setLink] = useState<Link>("connecting");
  const seat = chooseSeat(snapshot?.table ?? null);
  const token = seat === null ? undefined : keys.seats[seat];
  const wanted = useRef({ seat, token });
  wanted.current = { seat, token };

  const newest = useRef(0);
  const receive = useMemo(() => {
    let known: Played[] = [];
    let queue = Promise.resolve();
    const isWanted = (table: Table) =>
      table.seat === wanted.current.seat && table.version >= newest.current;
    const takeIn = async (table: Table, at: number) => {
      if (!isWanted(table)) return; // A slow device skips what has been overtaken.
      try {
        const log = await completeLog(known, table, wanted.current.token);
        known = log;
        if (table.seat === wanted.current.seat) setSnapshot({ table, log, at });
      } catch (error) {
        if (!(error instanceof Failure)) throw error; // Else the next heartbeat tries again.
      }
    };
    return (table: Table) => {
      const at = performance.now();
      if (isWanted(table)) newest.current = table.version;
      queue = queue.then(() => takeIn(table, at));
      return queue;
    };
  }, []);

  const following = useRef<Following | null>(null);
  const present = [...Object.values(keys.seats), keys.host].join();
  // Someone who has left to send the link is not there for the clocks to start.
  const away = useHidden() && (snapshot?.table.gathering ?? true);
  useEffect(() => {
    const hello = { token: token ?? null, present: present.split(",").filter(Boolean), away };
    if (following.current) return following.current.greet(hello);
    const tokenRefused = (dead: string) => learnRoles(id, new Map([[dead, null]]));
    const link = (state: Link) => {
      if (state !== "up") newest.current = 0; // The server may come back from a backup.
      setLink(state);
    };
    following.current = transport.follow(id, hello, { table: receive, link, tokenRefused });
  }, [id, token, present, away, receive]);
  useEffect(() => () => following.current?.close(), []);

  const behind = snapshot !== null && snapshot.table.seat !== seat;
  useEffect(() => {
    if (!behind) return;
    const ask = () => atTable<Table>("GET", id, "", { token }).then(receive, reasonOf);
    const timer = setTimeout(ask, VIEW_MS);
    return () => clearTimeout(timer);
  }, [id, token, behind, receive]);
  useLoaded(snapshot && `${snapshot.table.seating}`, () => checkKeys(id));

  const play = following.current?.play?.bind(following.current);
  return { snapshot, seat, link, receive, play };
}
