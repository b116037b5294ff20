import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { Failure } from "../../transport/request";
import type { Entry } from "./contract";
import { type Followed, follow } from "./judge";

const RETRY_MS = 2000;

/** What the rules have said of each entry, by its JSON. */
export type Rulings = Map<string, { followed?: Followed; refusal?: Message }>;

/** A server that does not answer has refused nothing: the entry is `delayed`, and is sent again. */
export function useFollowed(entry: Entry | null, rulings: Rulings) {
  const key = JSON.stringify(entry);
  const [last, setLast] = useState<{ key: string }>();
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      if (!wanted || !entry || rulings.has(key)) return;
      try {
        rulings.set(key, { followed: await follow(entry) });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.status === 0 || error.status >= 429) setTimeout(ask, RETRY_MS);
        else rulings.set(key, { refusal: error.reason });
      }
      if (wanted) setLast({ key });
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...rulings.get(key), delayed: !rulings.has(key) && last?.key === key };
}
