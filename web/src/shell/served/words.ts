import { chooseLanguage } from "../i18n/language";

type Words = Record<"title" | "help" | "close", string>;

/** By language. They are built in, since they are needed when nothing can be loaded. */
declare const AWAY: Record<string, Words>;

export function awayWords(wishes: readonly (string | null)[]): Words & { language: string } {
  const language = chooseLanguage(wishes, Object.keys(AWAY));
  return { language, ...(AWAY[language] as Words) };
}
