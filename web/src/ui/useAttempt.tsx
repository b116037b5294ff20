import { useState } from "preact/hooks";
import type { Message } from "../shell/i18n/format";
import { useWords } from "../shell/i18n/words";
import { reasonOf } from "../transport/request";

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
