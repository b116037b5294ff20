import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../shell/i18n/format";
import { useWords } from "../shell/i18n/words";
import { shortened } from "./names";
import { Seating } from "./seating";

/** True in a lesson, whose own sentence says what to do and what has happened. */
export const Guided = createContext(false);

interface Props {
  /** What the person at the screen should do now, or null if it is not his move. */
  text: string | null;
  /** The text does not answer anything that he has chosen yet, and so a lesson replaces it. */
  general: boolean;
  refusal: Message | null;
  /** Buttons, such as Confirm. */
  children?: ComponentChildren;
}

/** The one sentence that says whose turn it is and what to do. */
export function Prompt({ text, general, refusal, children }: Props) {
  const { t, say, name } = useWords();
  const { idle, idleAction, seat, shared, players } = useContext(Seating);
  const guided = useContext(Guided);
  const actions = children || idleAction;
  const named = (seat: number) =>
    t("page.turn.named", { seat }).replace(name(seat), () => shortened(name(seat), players));
  const lead = shared && seat !== null ? named(seat) : t("page.turn.yours");
  return (
    <div class="prompt" data-mood={refusal ? "refused" : text ? "act" : "wait"}>
      <p role="status">
        {refusal ? (
          say(refusal)
        ) : text && general && guided ? (
          <strong>{t("page.words.your_move")}</strong>
        ) : text ? (
          <>
            <strong>{lead}</strong> {text}
          </>
        ) : (
          idle
        )}
      </p>
      {actions && <div class="prompt-actions">{actions}</div>}
    </div>
  );
}
