/** Whose view a device shows when it holds several seats. */
import { useEffect, useRef, useState } from "preact/hooks";
import { useSite } from "../../shell/site";
import type { Table } from "../../transport/types";
import { useHidden } from "./useHidden";

export type HotSeat = ReturnType<typeof useHotSeat>;

export function useHotSeat(held: number[]) {
  const { games } = useSite();
  const [, redraw] = useState({});
  const holder = useRef<number | null>(null);
  // When the others have moved to phones, one of them may still have this device in hand.
  const passed = useRef(false);
  passed.current ||= held.length > 1;

  const hasSecrets = (table: Table | null) =>
    games.find((game) => game.name === table?.game)?.has_secrets ?? true;
  /** Whose hand the curtain stands for, while it is down. */
  const curtained = (table: Table | null): number | null => {
    if (!passed.current || !hasSecrets(table) || table?.status !== "playing") return null;
    return held.length === 1 ? (held[0] ?? null) : heldMover(table, held);
  };
  const chooseSeat = (table: Table | null): number | null => {
    if (held.length <= 1) return curtained(table) === null ? (held[0] ?? null) : null;
    const mover = heldMover(table, held);
    if (hasSecrets(table)) {
      if (holder.current !== mover) holder.current = null; // The curtain falls as the turn ends.
    } else {
      holder.current = mover ?? held.find((seat) => seat === holder.current) ?? held[0] ?? null;
    }
    return holder.current;
  };
  /** With null, the curtain comes back. */
  const show = (seat: number | null) => {
    holder.current = seat;
    passed.current = held.length > 1;
    redraw({});
  };
  const hidden = useHidden();
  useEffect(() => {
    if (hidden && held.length > 1) show(null);
  }, [hidden]);
  return { chooseSeat, curtained, show };
}

/** The seat to move, if a person on this device plays it. */
export function heldMover(table: Table | null, held: number[]): number | null {
  const seat = table?.status === "playing" ? table.to_move : null;
  const plays = seat !== null && !table?.forfeits[seat] && !table?.stand_ins[seat];
  return plays && held.includes(seat) ? seat : null;
}
