import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { reasonOf } from "../../transport/request";
import { loadPreview, type Order, type Preview } from "./order";

/** Long enough to type a number without asking about each of its digits. */
const PAUSE_MS = 400;

/**
 * The last kit that could be made, and why this order cannot, if it cannot. It is asked for again
 * once `downloaded`, which shows that a server that did not answer is back.
 */
export function usePreview(game: string, order: Order | null, downloaded: boolean) {
  const [preview, setPreview] = useState<Preview | null>(null);
  const [refusal, setRefusal] = useState<Message | null>(null);
  useEffect(() => {
    setRefusal(null);
    if (!order) return;
    let wanted = true;
    const load = async () => {
      try {
        const loaded = await loadPreview(game, order);
        if (wanted) setPreview(loaded);
      } catch (error) {
        if (wanted) setRefusal(reasonOf(error));
      }
    };
    const timer = setTimeout(load, preview ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, JSON.stringify(order), downloaded]);
  return { preview, refusal };
}
