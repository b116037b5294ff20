import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { momentOf } from "../../board/moment";
import { useAdviceAsked } from "../../board/useAdviceAsked";
import type { Mover } from "../../board/useMove";
import { message } from "../../shell/i18n/format";
import type { HandTile } from "./handTiles";
import { ofKind, type Props } from "./types";

export const RESERVE = "reserve";

interface Gift {
  /** `RESERVE`, or the id of a tile of the hand. */
  source: string;
  move: string;
  receiver: number;
  /** Whether the player picked the source, or only let the usual one be taken. */
  picked: boolean;
}

interface Plan {
  gifts: Gift[];
  /** The length of the log when the first of them is due. */
  ply: number;
  confirmed: boolean;
}

export type Giving = ReturnType<typeof useGiving>;

/**
 * Gifts are planned first and sent one by one, so that quick clicks are all kept, and so that a
 * finger can hand out several and confirm them once.
 */
export function useGiving(props: Props, hand: HandTile[], mover: Mover) {
  const { view, moves, log, seat, advice } = props;
  const active = view.phase !== "place" && "pass" in moves;
  const opening = view.phase === "opening_gift";
  const [plan, setPlan] = useState<Plan | null>(null);
  const [wanted, setWanted] = useState<string | null>(null);
  const [doubting, setDoubting] = useState(false);
  const sent = useRef<number | null>(null);

  const forget = () => {
    setPlan(null);
    setWanted(null);
    setDoubting(false);
    sent.current = null;
  };
  // Not on `active`, which may blink while a move is on its way.
  useLayoutEffect(forget, [seat, view.turn, view.phase, view.table.length]);
  // Gifts that were only staged mean nothing once a typed move or a jump has changed the position.
  useLayoutEffect(
    () => setPlan((old) => (old?.confirmed ? old : null)),
    [momentOf({ seat, log, view })],
  );
  useAdviceAsked(advice, () => plan?.confirmed || forget());
  const done = plan ? log.length - plan.ply : 0;
  useLayoutEffect(() => {
    if (plan && (done < 0 || done >= plan.gifts.length)) {
      setPlan(null);
      sent.current = null;
    }
  });

  const planned = plan && done >= 0 ? plan.gifts.slice(done) : [];
  const due = active && plan?.confirmed ? planned[0] : undefined;
  useEffect(() => {
    if (!due || sent.current === log.length) return;
    sent.current = log.length;
    void mover.submit(due.move).then((accepted) => accepted || forget());
  }, [due, log.length]);

  const owed = ofKind("declined", moves.pass)[0]?.gifts ?? 0;
  const sources = Object.keys(moves).map((move) => move.split(":")[0]);
  /** What is left to give from, and to give, once these are planned. */
  const stock = (gifts: Gift[]) => {
    const tiles = hand.filter(({ name }) => sources.includes(name));
    let reserve = view.reserve_sizes[view.turn] ?? 0;
    for (const { source, move } of gifts) {
      if (source === RESERVE) reserve -= 1;
      else tiles.splice(placeOf(tiles, source, move), 1);
    }
    return { tiles, reserve, left: owed - gifts.length };
  };
  /** Unless told otherwise, the reserve. A tile of the hand only when all of them are to go. */
  const sourceAfter = (gifts: Gift[]) => {
    const { tiles, reserve, left } = stock(gifts);
    if (left <= 0) return null;
    if (tiles.some(({ id }) => id === wanted)) return wanted;
    return reserve > 0 ? RESERVE : left >= tiles.length ? (tiles[0]?.id ?? null) : null;
  };

  const { tiles, reserve, left } = stock(planned);
  const source = active ? sourceAfter(planned) : null;
  const staged = plan?.confirmed ? [] : planned;
  const complete = left <= 0 || tiles.length + reserve === 0;
  const giftOf = (from: string, receiver: number, picked: boolean): Gift => {
    const name = hand.find(({ id }) => id === from)?.name ?? RESERVE;
    return { source: from, move: `${name}:${receiver}`, receiver, picked };
  };

  return {
    active,
    opening,
    source,
    left,
    complete,
    planned,
    /** Planned, and waiting for Confirm. */
    staged,
    doubting,
    reserve,
    mayGive: (id: string) => tiles.some((tile) => tile.id === id),
    mayReceive: (receiver: number) =>
      active && !doubting && Object.keys(moves).some((move) => move.endsWith(`:${receiver}`)),
    choose(id: string) {
      // The player may be tapped before the tile as well as after it.
      const last = staged.at(-1);
      if (last && (complete || !last.picked)) {
        const gifts = [...staged.slice(0, -1), giftOf(id, last.receiver, true)];
        setPlan({ gifts, ply: log.length, confirmed: false });
      } else setWanted(id);
      setDoubting(false);
      mover.clear();
    },
    giveTo(receiver: number, confirmed: boolean) {
      // With every gift staged, another player takes the last one over.
      const last = complete ? staged.at(-1) : undefined;
      const from = last?.source ?? source;
      if (!from) return complete ? undefined : mover.refuse(message("page.kokagne.choose_first"));
      const gift = last
        ? { ...last, move: last.move.replace(/\d+$/, `${receiver}`), receiver }
        : giftOf(from, receiver, from === wanted);
      const gifts = [...(last ? planned.slice(0, -1) : planned), gift];
      setPlan({ gifts, ply: log.length, confirmed });
      setWanted(null);
      mover.clear();
    },
    confirm: () => setPlan(plan && { ...plan, confirmed: true }),
    undo: () => setPlan({ gifts: staged.slice(0, -1), ply: log.length, confirmed: false }),
    doubt: setDoubting,
    giveUp: () => void mover.submit("pass"),
  };
}

/** A duplicate takes over the id of its twin once that has been given. */
function placeOf(tiles: HandTile[], id: string, move: string): number {
  const exact = tiles.findIndex((tile) => tile.id === id);
  return exact >= 0 ? exact : tiles.findIndex(({ name }) => move.startsWith(`${name}:`));
}
