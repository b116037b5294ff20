/** What the people at this screen can ask for, beside moves. Each is null while it cannot be had. */

import { useSite } from "../../shell/site";
import type { Offer } from "../../transport/types";
import { useAttempt } from "../../ui/useAttempt";
import { isAbsent, isBot, playsElsewhere } from "./players";
import { agree, resign, type Sitting } from "./sitting";
import { heldMover } from "./useHotSeat";
import { useLasted } from "./useLasted";

export type Requests = ReturnType<typeof useRequests>;

export function useRequests(sitting: Sitting) {
  const { game, table, log, held } = sitting;
  const { attempt, busy, alert, dismiss } = useAttempt();
  const playing = table.status === "playing";
  const active = held.filter((seat) => !table.forfeits[seat]);
  const speaker =
    active.find((seat) => seat === table.seat) ?? heldMover(table, held) ?? active[0] ?? held[0];
  const shared = held.length > 1;

  const offer = (kind: Offer["kind"], by: number | undefined, seat: number | null = null) =>
    by === undefined || busy ? null : () => attempt(() => agree(sitting, by, { kind, seat }));
  const allowed = (kind: "draw" | "take_back") =>
    table.may_offer.includes(kind) ? speaker : undefined;
  // On a shared device the view has passed to the next player, but it is the last who takes back.
  const lastMover = log.filter((played) => held.includes(played.seat)).at(-1)?.seat;
  const inPlay = playing && speaker !== undefined && active.includes(speaker);
  const toMove = table.to_move ?? -1;
  const stopped = !table.clock?.per_move && (table.clock?.running ?? null) === null;
  const untimed = stopped && playsElsewhere(table, toMove, held);
  const still = untimed && `${table.ply} ${table.seating} ${table.stand_ins}`;
  const idle = useLasted(still, useSite().idle_seconds * 1000) ? toMove : null;

  const strict = Boolean(table.club?.rated || table.club?.tournament);
  const replaceable = inPlay && !(strict && table.seats.length === 2);

  return {
    attempt,
    busy,
    alert,
    dismiss,
    /** The seat to move, once it has kept the others waiting for too long. */
    idle,
    /** Whether this table has any use for the button. */
    offered: {
      takeBack: (inPlay && !strict) || table.may_offer.includes("take_back"),
      draw: inPlay && table.seats.length === 2 && !table.seats.some(isBot),
    },
    takeBack: offer("take_back", shared && !game.has_secrets ? lastMover : allowed("take_back")),
    draw: offer("draw", allowed("draw")),
    rematch: offer("rematch", speaker),
    standIn: (seat: number) =>
      replaceable && (seat === idle || isAbsent(table, seat, held))
        ? offer("stand_in", speaker, seat)
        : null,
    /** The seats of this device that can still resign. */
    contenders: playing ? active : [],
    resign: (seat: number) => attempt(() => resign(sitting, seat)),
  };
}
