import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../i18n/format";
import { useWords } from "../i18n/words";
import { Seating } from "./seating";

interface Props {
  /** What the person at the screen should do now, or null if it is not his move. */
  text: string | null;
  refusal: Message | null;
  /** Buttons, such as Confirm. */
  children?: ComponentChildren;
}

/** The one sentence that says whose turn it is and what to do. */
export function Prompt({ text, refusal, children }: Props) {
  const { t, say } = useWords();
  const { idle, idleAction, seat, shared } = useContext(Seating);
  const actions = children || idleAction;
  const lead = shared && seat !== null ? t("page.turn.named", { seat }) : t("page.turn.yours");
  return (
    <div class="prompt" data-mood={refusal ? "refused" : text ? "act" : "wait"}>
      <p role="status">
        {refusal ? (
          say(refusal)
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
