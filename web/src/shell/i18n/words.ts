import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Seating } from "../../board/seating";
import { format, type Message, type Sentences, type Values } from "./format";

export interface Catalogue {
  language: string;
  sentences: Sentences;
  /** Told of a key that it lacks. */
  missing(key: string): void;
}

export interface Words {
  language: string;
  /** With `otherwise`, a key may be missing. */
  t(key: string, values?: Values, otherwise?: string): string;
  say(message: Message): string;
  /** The name of whoever sits in a seat of the table being shown. */
  name(seat: number): string;
}

export const CatalogueContext = createContext<Catalogue>({
  language: "en",
  sentences: {},
  missing() {},
});

export function useWords(): Words {
  const { language, sentences, missing } = useContext(CatalogueContext);
  const { players } = useContext(Seating);
  return useMemo(() => {
    const t = (key: string, values: Values = {}, otherwise?: string): string =>
      otherwise === undefined || key in sentences
        ? format(sentences, key, values, name, missing)
        : otherwise;
    const name = (seat: number): string =>
      players[seat]?.name ?? t("core.player", { number: seat + 1 });
    const say = ({ key, values, cause }: Message): string =>
      cause ? `${t(key, values)} ${say(cause)}` : t(key, values);
    return { language, t, name, say };
  }, [language, sentences, missing, players]);
}
