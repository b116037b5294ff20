import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { type Message, message } from "../shell/i18n/format";
import type { BoardProps, Effect } from "./contract";
import { momentOf, type Sighted } from "./moment";

type Table = Pick<BoardProps<unknown, Effect>, "play" | "explain"> & Sighted;

/** The refusal of a move that got no answer. */
export const UNCONFIRMED = message("page.move_unconfirmed");
const NOT_PLAYED = message("page.move_not_played");
/** Whether the board may be out of date. Once it is not, an unanswered move was not played. */
export const Offline = createContext(false);

export interface Mover {
  refusal: Message | null;
  /** Shows a sentence of the board's own as a refusal. */
  refuse(reason: Message): void;
  /** Plays a move, and resolves to whether it was accepted. */
  submit(move: string): Promise<boolean>;
  /** Shows why a move would be refused. */
  why(move: string): Promise<void>;
  clear(): void;
}

/** Plays and explains moves. A refusal lasts until the position or the player's mind changes. */
export function useMove({ play, explain, ...sighted }: Table): Mover {
  const moment = momentOf(sighted);
  const [shown, setShown] = useState<{ moment: string; reason: Message | null } | null>(null);
  const asked = useRef(0);

  const show = (reason: Message | null) => {
    asked.current += 1;
    setShown(reason && { moment, reason });
  };
  const ask = async (question: Promise<Message | null>) => {
    const ticket = ++asked.current;
    const reason = await question;
    if (ticket === asked.current) show(reason); // A late answer is about an abandoned idea.
    return reason === null;
  };
  const reason = shown?.moment === moment ? shown.reason : null;
  const settled = !useContext(Offline) && reason === UNCONFIRMED;
  return {
    refusal: settled ? NOT_PLAYED : reason,
    refuse: show,
    submit: (move) => ask(play(move)),
    why: async (move) => void (await ask(explain(move))),
    clear: () => show(null),
  };
}
