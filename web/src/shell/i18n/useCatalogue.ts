import { useMemo, useRef, useState } from "preact/hooks";
import { readFile } from "../../transport/answers";
import { request } from "../../transport/request";
import { useLoaded } from "../../transport/useLoaded";
import type { Sentences } from "./format";
import type { Catalogue } from "./words";

/** A server upgraded under an open page sends new keys, and so each of those loads it again. */
export function useCatalogue(language: string | null): Catalogue | null {
  const lacking = useRef(new Set<string>()).current;
  const [round, setRound] = useState(0);
  const known = useRef<Record<string, Sentences>>({}).current;
  const loaded = useLoaded(language && `${language} ${round}`, async () => {
    const tag = language ?? "en";
    const wanted = [...lacking];
    const parts = await Promise.all([
      request<Sentences>("GET", `/api/messages/${tag}`),
      readFile<Sentences>(`words/${tag}.json`),
    ]);
    const sentences: Sentences = Object.assign({}, known[tag], ...parts);
    known[tag] = sentences;
    for (const key of wanted) if (!(key in sentences)) console.error(`No sentence for ${key}`);
    document.documentElement.lang = tag;
    return { language: tag, sentences };
  });
  return useMemo(() => {
    const missing = (key: string) => setRound(lacking.add(key).size);
    return loaded && { ...loaded, missing };
  }, [loaded, lacking]);
}
