import { useId, useState } from "preact/hooks";
import { useSite } from "../shell/site";
import { useAttempt } from "./useAttempt";

interface Props {
  label: string;
  /** The words on its button. */
  action: string;
  initial?: string;
  autocomplete?: "given-name" | "off";
  /** For a form that is not what its screen is for. */
  minor?: boolean;
  send(text: string): Promise<unknown>;
}

/** A name or a code, and the button that sends it. What is refused stays in the field. */
export function TextForm({
  label,
  action,
  initial = "",
  autocomplete = "off",
  minor,
  send,
}: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, busy, alert } = useAttempt();
  const text = typed ?? initial;
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(() => send(text).then(() => setTyped(null)));
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          class="input"
          required
          maxLength={useSite().longest_name}
          autocomplete={autocomplete}
          autocorrect="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class={minor ? "button" : "button primary"} disabled={busy}>
          {action}
        </button>
      </div>
      {alert}
    </form>
  );
}
