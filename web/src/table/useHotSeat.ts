/** Whose view a device shows when it holds several seats. */
import { useRef, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { useSite } from "../site";

export function useHotSeat(held: number[]) {
  const { games } = useSite();
  const [, redraw] = useState({});
  const holder = useRef<number | null>(null);

  const chooseSeat = (table: Table | null): number | null => {
    if (held.length <= 1) return held[0] ?? null;
    const mover = heldMover(table, held);
    if (games.find((game) => game.name === table?.game)?.has_secrets ?? true) {
      if (holder.current !== mover) holder.current = null; // The curtain falls as the turn ends.
    } else {
      holder.current = mover ?? held.find((seat) => seat === holder.current) ?? held[0] ?? null;
    }
    return holder.current;
  };
  const liftCurtain = (seat: number) => {
    holder.current = seat;
    redraw({});
  };
  return { chooseSeat, liftCurtain };
}

/** The seat to move, if a person on this device plays it. */
export function heldMover(table: Table | null, held: number[]): number | null {
  const seat = table?.status === "playing" ? table.to_move : null;
  return seat !== null && held.includes(seat) && !table?.forfeits[seat] ? seat : null;
}
