import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry, PanelProps } from "../../../screens/real/contract";
import type { Followed } from "../../../screens/real/judge";
import { type Rulings, useFollowed } from "../../../screens/real/useFollowed";
import { announce } from "../../../ui/announce";
import { type Books, booksOf, type Draft, drafting, undealt } from "./draft";
import { useEditorWords } from "./words";

export type Bookkeeping = ReturnType<typeof useBooks>;

/** Where the real game stands, by the server's count. A move that is told becomes the next draft. */
export function useBooks({ game, draft, onChange }: PanelProps<Draft>) {
  const { say } = useEditorWords();
  const [rulings] = useState<Rulings>(() => new Map());
  const entry = drafting.entryOf(draft, game);
  const moment = JSON.stringify(entry);
  const now = useFollowed(entry, rulings);
  const shown = useRef<Followed>(undefined);
  if (now.followed || now.refusal) shown.current = now.followed;

  const [told, setTold] = useState<{ moment: string; move: string }>();
  const move = told?.moment === moment ? told.move : null;
  const next = useFollowed(move ? { ...entry, move } : null, rulings);
  useLayoutEffect(() => setTold(undefined), [moment]);
  useLayoutEffect(() => {
    const { followed } = next;
    if (!followed) return;
    const after = { ...draft, ...booksOf(followed.view as unknown as Books) };
    rulings.set(JSON.stringify(drafting.entryOf(after, game)), { followed });
    announce(followed.effects.map(({ message }) => say(message)).join(" "));
    onChange(after);
  }, [next.followed]);

  const refusal = now.refusal ?? next.refusal;
  return {
    moment,
    /** The last answer, which stays until the next one comes. */
    followed: shown.current,
    books: shown.current?.view as Books | undefined,
    refusal: refusal && { ...refusal, key: drafting.rewording[refusal.key] ?? refusal.key },
    delayed: now.delayed || next.delayed,
    tell: (move: string) => setTold({ moment, move }),
    /** What the rules would make of a tile: now, or when only `table` had been laid. */
    trial: (move: string, table?: string[]): Entry => ({
      ...(table
        ? drafting.entryOf(
            { ...draft, ...undealt(draft.hand_sizes.length), table, seat: null, phase: "place" },
            game,
          )
        : entry),
      move,
    }),
    rulings,
  };
}
