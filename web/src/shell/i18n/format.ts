/** Turns a catalogue key and its values into a sentence, as `omino.core.messages` does. */

export type Values = Record<string, string | number>;
export type Sentences = Record<string, string | Record<string, string>>;

export interface Message {
  key: string;
  values: Values;
  /** The squares or cells that the sentence is about. */
  marks: string[];
  /** A second sentence that follows it. */
  cause?: Message | null;
}

const ELIDED = /(?:\[([^[\]|]*)\|([^[\]|]*)\])?\{(\w+)(?::(seat|word))?\}/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const VOWEL_FIRST = /^[aeiouæœ]/i;

export function message(key: string, values: Values = {}): Message {
  return { key, values, marks: [] };
}

export function format(
  sentences: Sentences,
  key: string,
  values: Values,
  name: (seat: number) => string,
  missing: (key: string) => void,
): string {
  const found = sentences[key];
  const sentence = typeof found === "object" ? (found[`${values.count}`] ?? found.other) : found;
  if (sentence === undefined) {
    missing(key);
    return "…";
  }
  const spell = (value: string | number, kind?: string) => {
    if (kind === "seat") return name(Number(value));
    return kind === "word" ? format(sentences, `${value}`, {}, name, missing) : `${value}`;
  };
  return sentence.replace(ELIDED, (_, whole = "", elided = "", field: string, kind?: string) => {
    const text = spell(values[field] ?? "", kind);
    return (VOWEL_FIRST.test(text.normalize("NFD")) ? elided : whole) + isolated(text);
  });
}

/** Keeps text that reads from the right from turning round the names and figures beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
