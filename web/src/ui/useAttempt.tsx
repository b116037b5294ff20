import { useState } from "preact/hooks";
import { reasonOf } from "../api/request";
import type { Message } from "../i18n/format";
import { useWords } from "../i18n/words";

/** Runs requests on a user's behalf. `alert` is the reason why the last one failed, if it did. */
export function useAttempt() {
  const { say } = useWords();
  const [busy, setBusy] = useState(false);
  const [reason, setReason] = useState<Message | null>(null);

  const attempt = async (action: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    setReason(null);
    try {
      await action();
    } catch (error) {
      setReason(reasonOf(error));
    } finally {
      setBusy(false);
    }
  };
  const alert = reason && (
    <p class="problem" role="alert">
      {say(reason)}
    </p>
  );
  return { attempt, busy, alert, dismiss: () => setReason(null) };
}
