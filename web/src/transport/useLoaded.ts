import { useEffect, useState } from "preact/hooks";
import { Failure } from "./request";

const RETRY_MS = 2000;

/**
 * What `load` gives, loaded again whenever `key` changes, and tried again while the server cannot
 * be reached. The old value stays until the new one comes.
 */
export function useLoaded<T>(key: string | null, load: () => Promise<T>): T | null {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    let wanted = key !== null;
    const attempt = async () => {
      if (!wanted) return;
      try {
        const loaded = await load();
        if (wanted) setValue(loaded);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.status === 0 || error.status >= 429) setTimeout(attempt, RETRY_MS);
      }
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return value;
}
