import { useState } from "preact/hooks";
import type { Advice } from "../../board/contract";
import type { Message } from "../../shell/i18n/format";
import { atTable, reasonOf } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { useShortcuts } from "../../ui/shortcuts";
import { noteAid } from "../even/matches";
import { PATIENCE_MS } from "../study/line";
import type { Sitting } from "./sitting";

interface Asked {
  moment: string;
  hint?: Schemas["Hint"];
  failure?: Message;
  /** Whether it has gone on from where to look to the move itself. */
  told?: boolean;
}

export type Hinting = ReturnType<typeof useHint>;

/** A hint in its two stages. It lasts until it is closed, or the position or the viewer changes. */
export function useHint({ table, keys }: Sitting) {
  const [latest, setLatest] = useState<Asked | null>(null);
  const moment = `${table.seat} ${table.moves.join()}`;
  const possible = table.hints && table.legal_moves.length > 0;
  const asked = possible && latest?.moment === moment ? latest : null;
  const { hint, failure, told = false } = asked ?? {};

  const ask = async () => {
    const waiting = { moment };
    const settle = (answer: Partial<Asked>) =>
      setLatest((now) => (now === waiting ? { moment, ...answer } : now));
    const extras = { token: keys.seats[table.seat ?? -1], patienceMs: PATIENCE_MS };
    setLatest(waiting);
    try {
      settle({ hint: await atTable<Schemas["Hint"]>("POST", table.id, "/hint", extras) });
      noteAid(table.id);
    } catch (error) {
      settle({ failure: reasonOf(error) });
    }
  };
  const sentence = hint && (told ? hint.reason : hint.look);
  const advice: Advice | undefined = sentence && {
    marks: sentence.marks,
    move: told ? hint.move : null,
  };
  const next = () => {
    if (hint) setLatest({ moment, hint, told: true });
    else if (!asked || failure) ask();
  };
  useShortcuts({ h: possible ? next : null });
  return {
    possible,
    open: asked !== null,
    sentence: sentence ?? failure,
    advice,
    /** On to the next stage. */
    next,
    close: () => setLatest(null),
  };
}
